/* The options of `render` that apply to the Balls scene. */

#pragma once

#include "scenes/scene.h"

/* As typed; NULL if absent. */
typedef struct
{
  char *word, *density, *font, *colors;
  gboolean transparent;
} TcBallsOptions;

void tc_balls_options_clear (TcBallsOptions *self);

/* Sets a usage error if a value is invalid, or if any is given and @scene is another scene. */
gboolean tc_balls_options_apply (const TcBallsOptions *self, TcScene *scene, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TcBallsOptions, tc_balls_options_clear)

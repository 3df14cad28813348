/* Every scene, in the order of the menu. */

#pragma once

#include "scenes/scene.h"

/* The scene that has the action "show-example". */
#define TC_LESSON_SCENE_ID "basics"

typedef enum
{
  TC_GROUP_GAMES,
  TC_GROUP_DEMOS,
} TcSceneGroup;

typedef struct
{
  const char *accelerator; /* as GtkShortcutLabel takes it: "Left Right" shows both */
  const char *title;
  const char *action;        /* if set, the window binds the accelerator to this action */
  const char *repeat_action; /* the action while the key repeats; by default, none */
} TcShortcut;

/* Defined in the scene's own file. The texts are marked with N_ (). */
typedef struct
{
  const char *id;
  GType (*get_type) (void);
  TcSceneGroup group;
  const char *title;
  const char *how_to_play;
  const char *technique;
  const char *lesson; /* the example of TC_LESSON_SCENE_ID that teaches the technique, or NULL */
  const TcShortcut *shortcuts; /* ends with an empty one */
  int thumbnail_ms;            /* the moment that the menu shows */
  const char *credits;         /* for About; may be NULL */

  /* Set by the one scene that takes the command line's files and --board. Its page then has the
   * actions "open-uri" (s), "open-text" (s) and "deal" (a seed, and the board or ""). */
  gboolean (*check_board) (const char *text, GError **error);
} TcSceneInfo;

/* Ends with NULL. */
extern const TcSceneInfo *const tc_registry[];

const TcSceneInfo *tc_registry_find (const char *id, GError **error);
TcScene *tc_scene_new (const TcSceneInfo *info, guint64 seed);

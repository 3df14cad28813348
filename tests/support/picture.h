/* Drawings in device pixels, on a transparent ground. */

#pragma once

#include "scenes/scene.h"

#define TC_TEST_N_THEMES 4

typedef struct
{
  int width, height;
  guint32 *pixels; /* rows of 0xAARRGGBB */
  cairo_t *cr;
} TcPicture;

/* The sides are in logical units. */
TcPicture *tc_picture_new (double width, double height, double scale);

/* Stops the test if Cairo reports an error. */
TcPicture *tc_picture_of_scene (TcScene *scene);
void tc_picture_free (TcPicture *self);

gboolean tc_picture_equal (const TcPicture *a, const TcPicture *b);

/* The smallest rectangle around the pixels that are not `ground`; 0 wide if there are none. */
TcRect tc_picture_find_ink (const TcPicture *self, guint32 ground);

static inline const TcTheme *
tc_test_theme (guint index)
{
  return tc_theme_get (index % 2, index / 2 % 2);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcPicture, tc_picture_free)

/* Where balls must lie to form a picture. */

#pragma once

#include <glib.h>

#define TC_STENCIL_BLANK 0xff

typedef struct
{
  float x, y;
} TcPoint;

/* A picture with a colour's number, or TC_STENCIL_BLANK, for each pixel, row by row. */
typedef struct
{
  int width, height;
  guint8 *pixels;
} TcStencil;

typedef struct
{
  TcPoint center;
  guint8 color;
} TcParticleTarget;

/* In the stencil's units. Spots of one colour are neighbours in the array, so that they can be
 * drawn together. A blank stencil gives none. */
typedef struct
{
  double width, height;
  double radius;
  GArray *spots;
} TcPattern;

/* Touching balls, strung along every stroke that is thinner than they are. */
TcPattern *tc_pattern_new_beads (const TcStencil *stencil, double radius);

/* Exactly `count` balls in a honeycomb, as large as the ink has room for. */
TcPattern *tc_pattern_new_honeycomb (const TcStencil *stencil, guint count);

void tc_pattern_free (TcPattern *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcPattern, tc_pattern_free)

/* Reduces the colours of one frame to a palette, without dithering. Colours that fill an area are
 * kept exactly, so they are identical in every frame; only antialiased edges are approximated.
 * A colour is 0xRRGGBB. */

#pragma once

#include <glib.h>

/* One less than a GIF allows, which leaves an index for transparency. */
#define TC_QUANTIZER_MAX_COLORS 255

typedef struct _TcQuantizer TcQuantizer;

TcQuantizer *tc_quantizer_new (void);
void tc_quantizer_free (TcQuantizer *self);

/* Counts a horizontal run of @length pixels of @color. @is_flat: it is part of an area or a line of
 * that colour. */
void tc_quantizer_add_run (TcQuantizer *self, guint32 color, guint length, gboolean is_flat);

/* Fills @palette from the runs added since the previous call, and returns its length. */
guint tc_quantizer_build_palette (TcQuantizer *self, guint32 palette[TC_QUANTIZER_MAX_COLORS]);

/* @color must be that of a run in the latest palette. Valid until the next run is added. */
guint8 tc_quantizer_get_index (const TcQuantizer *self, guint32 color);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcQuantizer, tc_quantizer_free)

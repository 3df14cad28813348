/* A frame as a sequence of items, back to front. The window records each item once, keeps the
 * recording while later frames contain an equal item, and repaints only the bounds of the items
 * that were added, removed or moved. An export draws the same items directly.
 *
 * An item is consumed before tc_display_list_add () returns, so it and its data can be on the
 * stack. */

#pragma once

#include <cairo.h>

#include "paint/color.h"
#include "paint/geometry.h"

/* Called with a context in its default state, which it need not restore. */
typedef void (*TcItemDrawFunc) (gconstpointer data, cairo_t *cr);

/* Items with the same `draw`, `bounds` and `revision` are equal, and must draw the same pixels
 * until the scene's viewport changes. */
typedef struct
{
  TcItemDrawFunc draw;
  gconstpointer data;
  TcRect bounds;    /* contains all that `draw` paints */
  guint64 revision; /* a digest of every other value that `draw` reads: see TC_REVISION () */
  double
      chunk_size; /* optional: the pitch of a grid-like drawing, whose cells repaint separately */
} TcDisplayItem;

/* The revision of an item that differs in every frame, and so equals no other. */
#define TC_REVISION_UNCACHED G_MAXUINT64

/* A digest of any count of numbers. */
#define TC_REVISION(...)                                                                           \
  tc_revision_add_bytes (0, (const double[]){ __VA_ARGS__ },                                       \
                         sizeof ((const double[]){ __VA_ARGS__ }))

guint64 tc_revision_add_bytes (guint64 revision, gconstpointer bytes, gsize size);

/* @text: (nullable) */
guint64 tc_revision_add_text (guint64 revision, const char *text);

/* For a GHashTable of TcDisplayItem. Neither reads `data`. */
guint tc_display_item_hash (gconstpointer item);
gboolean tc_display_item_equal (gconstpointer a, gconstpointer b);

/* Scales an item about its origin, and moves that origin to (x, y). */
typedef struct
{
  double x, y;
  double scale;
  double opacity;
} TcTransform;

typedef void (*TcItemConsumer) (gpointer target, const TcDisplayItem *item,
                                const TcTransform *transform);

typedef struct
{
  TcItemConsumer consume;
  gpointer target;
  double offset_x, offset_y;
} TcDisplayList;

/* A list that draws each item on `cr` as it is added. */
TcDisplayList tc_display_list_new_for_context (cairo_t *cr);

void tc_display_list_add (TcDisplayList *self, const TcDisplayItem *item);

/* An item whose scale or opacity is 0 is omitted. */
void tc_display_list_add_transformed (TcDisplayList *self, const TcDisplayItem *item,
                                      TcTransform transform);

void tc_display_list_add_rectangle (TcDisplayList *self, TcRect rect, TcColor color);

/* Offsets every item that is added afterwards. */
void tc_display_list_translate (TcDisplayList *self, double dx, double dy);

#include "paint/display-list.h"

#include <string.h>

#include "paint/shapes.h"

#define GOLDEN_RATIO_64 G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* Below this, an item covers no pixel, and its matrix may not be invertible. */
#define MIN_SCALE 1e-3

static guint64
mix_word (guint64 hash, guint64 word)
{
  hash = (hash ^ word ^ GOLDEN_RATIO_64) * GOLDEN_RATIO_64;
  return hash ^ hash >> 29;
}

guint64
tc_revision_add_bytes (guint64 revision, gconstpointer bytes, gsize size)
{
  const guint8 *next = bytes;
  guint64 word;

  revision = mix_word (revision, size);
  for (; size >= sizeof word; size -= sizeof word, next += sizeof word)
    {
      memcpy (&word, next, sizeof word);
      revision = mix_word (revision, word);
    }
  for (word = 0; size > 0; size--)
    word = word << 8 | *next++;
  return mix_word (revision, word);
}

guint64
tc_revision_add_text (guint64 revision, const char *text)
{
  return tc_revision_add_bytes (revision, text, text != NULL ? strlen (text) + 1 : 0);
}

guint
tc_display_item_hash (gconstpointer item)
{
  const TcDisplayItem *self = item;

  return g_int64_hash (&self->revision) + 31 * (guint) (int) (self->bounds.x + 61 * self->bounds.y);
}

gboolean
tc_display_item_equal (gconstpointer a, gconstpointer b)
{
  const TcDisplayItem *first = a, *second = b;

  return first->draw == second->draw && first->revision == second->revision
         && tc_rect_equal (first->bounds, second->bounds);
}

static void
draw_item_cb (gpointer target, const TcDisplayItem *item, const TcTransform *transform)
{
  cairo_t *cr = target;

  cairo_save (cr);
  cairo_translate (cr, transform->x, transform->y);
  cairo_scale (cr, transform->scale, transform->scale);
  if (transform->opacity < 1)
    {
      /* The clip limits the size of the group's surface. */
      tc_path_rectangle (cr, tc_rect_round_outwards (item->bounds));
      cairo_clip (cr);
      cairo_push_group (cr);
    }

  item->draw (item->data, cr);
  cairo_new_path (cr);

  if (transform->opacity < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, transform->opacity);
    }
  cairo_restore (cr);
}

TcDisplayList
tc_display_list_new_for_context (cairo_t *cr)
{
  return (TcDisplayList){ .consume = draw_item_cb, .target = cr };
}

void
tc_display_list_add (TcDisplayList *self, const TcDisplayItem *item)
{
  tc_display_list_add_transformed (self, item, (TcTransform){ .scale = 1, .opacity = 1 });
}

void
tc_display_list_add_transformed (TcDisplayList *self, const TcDisplayItem *item,
                                 TcTransform transform)
{
  g_return_if_fail (item->draw != NULL);

  if (transform.scale < MIN_SCALE || transform.opacity <= 0 || item->bounds.width <= 0
      || item->bounds.height <= 0)
    return;

  transform.x += self->offset_x;
  transform.y += self->offset_y;
  self->consume (self->target, item, &transform);
}

typedef struct
{
  TcRect rect;
  TcColor color;
} FilledRectangle;

static void
draw_rectangle_cb (gconstpointer data, cairo_t *cr)
{
  const FilledRectangle *rectangle = data;

  tc_path_rectangle (cr, rectangle->rect);
  tc_set_color (cr, rectangle->color);
  cairo_fill (cr);
}

void
tc_display_list_add_rectangle (TcDisplayList *self, TcRect rect, TcColor color)
{
  tc_display_list_add (self,
                       &(TcDisplayItem){ draw_rectangle_cb, &(FilledRectangle){ rect, color }, rect,
                                         tc_revision_add_bytes (0, &color, sizeof color) });
}

void
tc_display_list_translate (TcDisplayList *self, double dx, double dy)
{
  self->offset_x += dx;
  self->offset_y += dy;
}

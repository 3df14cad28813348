#include "paint/overlay.h"

#include "paint/color.h"
#include "paint/shapes.h"
#include "paint/text.h"

#define WASH_OPACITY 0.31

static const TcColor wash = TC_RGB (0x542169);
static const TcColor paper = TC_RGB (0xfbf8ff);
static const TcColor ink = TC_RGB (0x241031);

typedef struct
{
  const char *text;
  double size;
  TcColor ground, color;
} Plate;

/* Returns the plate's height. With `draws` false it only measures. */
static double
place_plate (cairo_t *cr, const Plate *plate, TcRect room, double opacity, gboolean draws)
{
  const TcTextFlags flags = TC_TEXT_BOLD | TC_TEXT_WRAP;
  const double padding = plate->size * 0.4;
  TcRect rect = tc_text_measure (plate->text, room.width - 4 * padding, plate->size, flags);

  rect.width = MIN (rect.width + 4 * padding + 2, room.width);
  rect.height = MIN (rect.height + 2 * padding, room.height);
  rect.x = room.x + (room.width - rect.width) / 2;
  rect.y = room.y;

  if (draws)
    {
      tc_path_rounded_rectangle (cr, rect, plate->size * 0.5);
      tc_set_color (cr, tc_color_fade (plate->ground, opacity));
      cairo_fill (cr);
      tc_set_color (cr, tc_color_fade (plate->color, opacity));
      tc_text_draw (cr, plate->text, tc_rect_inset (rect, padding * 0.9), plate->size, flags);
    }
  return rect.height;
}

static void
draw_overlay (const TcOverlay *self, cairo_t *cr, TcRect field)
{
  const double opacity = tc_ease_out (self->entrance);
  const int size = CLAMP (MIN (field.width, field.height * 1.3) / 12, 16, 64) * self->text_scale;
  const Plate title = { self->title, size, paper, ink };
  const Plate detail = { self->detail, MAX (size * 0.5, 12), ink, paper };
  const double gap = size * 0.2;
  TcRect room = tc_rect_inset (field, 6);
  double title_height, height;

  tc_path_rounded_rectangle (cr, field, self->radius);
  tc_set_color (cr, tc_color_fade (wash, WASH_OPACITY * opacity));
  cairo_fill (cr);

  room.height = MAX (room.height - 2 * gap, 0) * (self->raised ? 0.25 : 0.45);
  height = title_height = place_plate (cr, &title, room, 0, FALSE);
  if (self->detail != NULL)
    height += gap + place_plate (cr, &detail, room, 0, FALSE);

  room.y = field.y + field.height / 2 - (self->raised ? height : height / 2) + (1 - opacity) * gap;
  if (self->shift != 0)
    room.y = CLAMP (room.y + self->shift * field.height, field.y, field.y + field.height - height);
  place_plate (cr, &title, room, opacity, TRUE);
  room.y += title_height + gap;
  if (self->detail != NULL)
    place_plate (cr, &detail, room, opacity, TRUE);
}

typedef struct
{
  const TcOverlay *overlay;
  TcRect field;
} OverlayItem;

static void
draw_overlay_cb (gconstpointer data, cairo_t *cr)
{
  const OverlayItem *item = data;

  draw_overlay (item->overlay, cr, item->field);
}

void
tc_display_list_add_overlay (TcDisplayList *list, const TcOverlay *overlay, TcRect field)
{
  guint64 revision =
      TC_REVISION (overlay->radius, overlay->entrance, overlay->raised, overlay->shift);

  revision = tc_revision_add_text (revision, overlay->title);
  revision = tc_revision_add_text (revision, overlay->detail);
  if (overlay->entrance > 0)
    tc_display_list_add (list, &(TcDisplayItem){ draw_overlay_cb, &(OverlayItem){ overlay, field },
                                                 field, revision });
}

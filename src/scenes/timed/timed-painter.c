#include "scenes/timed/timed-painter.h"

#include <math.h>

#include "paint/field.h"
#include "paint/shapes.h"
#include "paint/text.h"
#include "scenes/timed/timed-graph.h"

#define MARGIN 12
#define DOT_RADIUS 6
#define TEXT_SIZE 13
#define CLEARING_OPACITY 0.1

TcTimedLayout
tc_timed_layout (const TcViewport *viewport)
{
  const double width = MAX (floor (viewport->width) - 2 * MARGIN, 1);
  const double height = MAX (floor (viewport->height) - MARGIN, 4);
  const double formula = floor (MIN (44 * viewport->text_scale, height / 7));
  const double graph = floor (MIN (height * 0.34, 240));
  const double field = height - formula - graph, top = MARGIN / 2.0;

  return (TcTimedLayout){
    .field = { MARGIN, top, width, field },
    .formula = { MARGIN, top + field, width, formula },
    .graph = { MARGIN, top + field + formula, width, graph },
  };
}

static TcColor
get_field_color (const TcTheme *theme)
{
  return theme->high_contrast ? theme->field
                              : tc_color_from_rgb (theme->dark ? 0x383838 : 0xdcdcdc);
}

static TcMotionPoint
locate (const TcTimedPicture *self, TcRect field, double time)
{
  const TcMotionPoint point = tc_timeline_locate (self->timeline, time, field.width, field.height);

  return (TcMotionPoint){ field.x + point.x, field.y + point.y };
}

/* The bounds of a dot at `point`. */
static TcRect
get_dot_bounds (TcMotionPoint point, double radius)
{
  return (TcRect){ point.x - radius, point.y - radius, 2 * radius, 2 * radius };
}

static void
stroke_line (cairo_t *cr, TcMotionPoint from, TcMotionPoint to, double width)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

/* How It Works: oscillation distance chain */
static void
fill_dot (cairo_t *cr, TcMotionPoint center, double radius)
{
  tc_path_circle (cr, center.x, center.y, radius);
  cairo_fill (cr);
}

/* Beside the middle of the leg, on the side that faces the middle of the field. */
static void
draw_duration (const TcTimedPicture *self, cairo_t *cr, TcRect field, TcMotionSegment leg)
{
  const TcMotionPoint from = locate (self, field, leg.start);
  const TcMotionPoint to = locate (self, field, leg.start + leg.duration);
  const TcMotionPoint at = { (from.x + to.x) / 2, (from.y + to.y) / 2 };
  const double size = TEXT_SIZE * self->viewport->text_scale, gap = 2 * DOT_RADIUS;
  const double width = field.width / 4, height = MIN (1.5 * size, field.height / 5);
  const double across = at.x - field.x - field.width / 2, down = at.y - field.y - field.height / 2;
  g_autofree char *text = tc_format_milliseconds (leg.duration, 0);

  if (across < -1)
    tc_text_draw (cr, text, (TcRect){ at.x + gap, at.y - height / 2, width, height }, size,
                  TC_TEXT_LEFT);
  else if (across > 1)
    tc_text_draw (cr, text, (TcRect){ at.x - gap - width, at.y - height / 2, width, height }, size,
                  TC_TEXT_RIGHT);
  else
    tc_text_draw (
        cr, text,
        (TcRect){ at.x - width / 2, at.y + (down > 1 ? -gap - height : gap), width, height }, size,
        0);
}

/* The marks are equal times apart, so they crowd where the dot is slow. */
static void
draw_leg (const TcTimedPicture *self, cairo_t *cr, TcRect field, TcMotionSegment leg)
{
  const TcMotionPoint from = locate (self, field, leg.start);
  const TcMotionPoint to = locate (self, field, leg.start + leg.duration);
  const TcColor ink = self->viewport->theme->muted;

  tc_set_color (cr, tc_color_mix (get_field_color (self->viewport->theme), ink, 0.45));
  stroke_line (cr, from, to, 2);

  tc_set_color (cr, ink);
  fill_dot (cr, from, 4);
  fill_dot (cr, to, 4);
  for (int mark = 1; mark < round (leg.duration / self->mark_interval); mark++)
    fill_dot (cr, locate (self, field, leg.start + mark * self->mark_interval), 2.5);
  draw_duration (self, cr, field, leg);
}

static void
draw_field_cb (gconstpointer data, cairo_t *cr)
{
  const TcTimedPicture *self = data;
  const TcMotion *motion = self->timeline->motion;
  const TcRect field = tc_timed_layout (self->viewport).field;

  tc_field_draw_panel (cr, self->viewport->theme, field, get_field_color (self->viewport->theme));
  for (TcMotionSegment leg = { 0 }; leg.index < motion->n_legs;
       leg.index++, leg.start += leg.duration)
    {
      leg.duration = motion->legs[leg.index];
      draw_leg (self, cr, field, leg);
    }
}

typedef struct
{
  TcMotionPoint from, to;
  TcColor color;
} Line;

static void
draw_line_cb (gconstpointer data, cairo_t *cr)
{
  const Line *line = data;

  tc_set_color (cr, line->color);
  stroke_line (cr, line->from, line->to, 5);
}

/* Highlights the current leg, from its start to the dot. */
static void
add_highlight (const TcTimedPicture *self, TcDisplayList *list, TcRect field)
{
  const double now = tc_timeline_get_elapsed (self->timeline);
  /* A leg stays highlighted at the time that it ends. */
  const TcMotionSegment leg = tc_motion_find_segment (self->timeline->motion, nextafter (now, 0));
  const Line line = { locate (self, field, leg.start), locate (self, field, now),
                      self->viewport->theme->accent };
  const TcRect bounds =
      tc_rect_union (get_dot_bounds (line.from, DOT_RADIUS), get_dot_bounds (line.to, DOT_RADIUS));

  tc_display_list_add (list,
                       &(TcDisplayItem){ draw_line_cb, &line, bounds,
                                         TC_REVISION (leg.start, now, self->timeline->easing) });
}

static int
get_dot_count (const TcTimedPicture *self)
{
  return self->trail ? (int) self->timeline->n_frames : 1;
}

/* How It Works: oscillation distance chain */
/* Clearing with a translucent colour leaves the same share of every older frame. Drawing that share
 * directly gives the same picture, at any size and with no bitmap to keep. */
static void
draw_dots_cb (gconstpointer data, cairo_t *cr)
{
  const TcTimedPicture *self = data;
  const TcRect field = tc_timed_layout (self->viewport).field;
  const TcColor color = tc_color_from_rgb (self->viewport->theme->dark ? 0xffffff : 0x000000);

  for (int age = get_dot_count (self) - 1; age >= 0; age--)
    {
      tc_set_color (cr, tc_color_fade (color, pow (1 - CLEARING_OPACITY, age)));
      fill_dot (cr, locate (self, field, self->timeline->frames[age]), DOT_RADIUS);
    }
}

static void
add_dots (const TcTimedPicture *self, TcDisplayList *list, TcRect field)
{
  const double *times = self->timeline->frames;
  TcDisplayItem item = { draw_dots_cb, self,
                         .revision = tc_revision_add_bytes (self->timeline->easing, times,
                                                            get_dot_count (self) * sizeof *times) };

  for (int age = 0; age < get_dot_count (self); age++)
    item.bounds =
        tc_rect_union (item.bounds, get_dot_bounds (locate (self, field, times[age]), DOT_RADIUS));
  tc_display_list_add (list, &item);
}

static void
draw_ring_cb (gconstpointer data, cairo_t *cr)
{
  const TcTimedPicture *self = data;

  cairo_arc (cr, 0, 0, DOT_RADIUS + 4, 0, 2 * G_PI);
  tc_set_color (cr, self->viewport->theme->warning);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
add_drifting_ring (const TcTimedPicture *self, TcDisplayList *list, TcRect field)
{
  const TcMotionPoint dot = locate (self, field, tc_timeline_get_elapsed (self->timeline));
  const double x = dot.x + self->timeline->drift.x * field.width;
  const double y = dot.y + self->timeline->drift.y * field.height;

  tc_display_list_add_transformed (
      list,
      &(TcDisplayItem){ draw_ring_cb, self, get_dot_bounds ((TcMotionPoint){ 0 }, DOT_RADIUS + 6) },
      (TcTransform){ CLAMP (x, field.x, field.x + field.width),
                     CLAMP (y, field.y, field.y + field.height), .scale = 1, .opacity = 1 });
}

void
tc_timed_add_items (const TcTimedPicture *self, TcDisplayList *list)
{
  const TcViewport *viewport = self->viewport;
  const TcTimedLayout layout = tc_timed_layout (viewport);

  /* A path can end on the field's edge, and the labels of a tiny field can leave it. */
  tc_display_list_add (list, &(TcDisplayItem){ draw_field_cb, self,
                                               tc_rect_inset (layout.field, -2 * MARGIN),
                                               self->timeline->easing });
  /* The highlight would hide a trail. */
  if (!self->trail)
    add_highlight (self, list, layout.field);
  add_dots (self, list, layout.field);
  if (self->drift_bug)
    add_drifting_ring (self, list, layout.field);

  tc_display_list_add_text (list, self->caption, layout.formula, 17 * viewport->text_scale, 0,
                            viewport->theme->foreground);
  tc_timed_graph_add_items (&(TcTimedGraph){ viewport, self->timeline, layout.field, layout.graph },
                            list);
}

#include "scenes/timed/timed-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "paint/field.h"
#include "paint/shapes.h"
#include "paint/text.h"

#define PADDING 10
#define DOT_RADIUS 4.5
#define LABEL_SIZE 12
#define SAMPLE_INTERVAL 25 /* milliseconds; every corner of a curve falls on a multiple */
#define SEGMENT_COUNT 32
#define MAX_TICK_COUNT 5

typedef enum
{
  AXIS_X,
  AXIS_Y,
} Axis;

/* The curves between two times. */
typedef struct
{
  const TcTimedGraph *graph;
  double start, end;
} Segment;

/* Only a motion of several segments leaves the horizontal. */
static int
get_last_axis (const TcTimedGraph *self)
{
  return self->timeline->motion->n_legs > 1 ? AXIS_Y : AXIS_X;
}

static double
get_label_height (const TcTimedGraph *self)
{
  return floor (MIN (1.5 * LABEL_SIZE * self->viewport->text_scale, self->panel.height / 5));
}

/* Inside the labels: x on the left, y on the right, and time below. */
static TcRect
get_plot_area (const TcTimedGraph *self)
{
  const double margin = floor (MIN (36 * self->viewport->text_scale, self->panel.width / 8));
  const TcRect area = tc_rect_inset (self->panel, PADDING);

  return (TcRect){ area.x + margin, area.y, MAX (area.width - 2 * margin, 0),
                   MAX (area.height - get_label_height (self), 0) };
}

static double
map_time_to_x (const TcTimedGraph *self, double time)
{
  const TcRect plot = get_plot_area (self);

  return plot.x + plot.width * time / self->timeline->motion->duration;
}

static TcMotionPoint
locate_point (const TcTimedGraph *self, Axis axis, double time)
{
  const TcRect plot = get_plot_area (self), field = self->field;
  const TcMotionPoint point = tc_timeline_locate (self->timeline, time, field.width, field.height);
  const double fraction = axis == AXIS_X ? point.x / field.width : point.y / field.height;

  return (TcMotionPoint){ map_time_to_x (self, time), plot.y + plot.height * (1 - fraction) };
}

/* The curve of y is orange, or teal if the accent is itself a warm colour. */
static TcColor
get_curve_color (const TcTheme *theme, Axis axis)
{
  if (axis == AXIS_X)
    return theme->accent;
  if (theme->accent.red > theme->accent.blue)
    return tc_color_from_rgb (theme->dark ? 0x5fcfdd : 0x0a6c7d);
  return tc_color_from_rgb (theme->dark ? 0xf4a261 : 0xa84a00);
}

/* Strokes past the segment's ends and clips to its pixel columns. Where the caps of two segments
 * overlapped, their antialiased edges would show. */
static void
stroke_curve (const Segment *segment, cairo_t *cr, Axis axis, double line_width)
{
  const TcTimedGraph *graph = segment->graph;
  const double left = tc_viewport_snap (graph->viewport, map_time_to_x (graph, segment->start));
  const double right = tc_viewport_snap (graph->viewport, map_time_to_x (graph, segment->end));
  const double margin = (segment->end - segment->start) * line_width / MAX (right - left, 1);
  const double start = MAX (segment->start - margin, 0);
  const double end = MIN (segment->end + margin, graph->timeline->motion->duration);

  cairo_save (cr);
  tc_path_rectangle (cr, (TcRect){ left, 0, right - left, graph->viewport->height });
  cairo_clip (cr);
  for (int sample = floor (start / SAMPLE_INTERVAL); sample <= ceil (end / SAMPLE_INTERVAL);
       sample++)
    {
      const TcMotionPoint point =
          locate_point (graph, axis, CLAMP (sample * SAMPLE_INTERVAL, start, end));

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_set_line_width (cr, line_width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* A vertical line through the plot. */
static TcRect
get_rule (const TcTimedGraph *self, double time)
{
  const TcRect plot = get_plot_area (self);

  return (TcRect){ tc_viewport_snap (self->viewport, map_time_to_x (self, time)), plot.y,
                   tc_viewport_snap (self->viewport, 1), plot.height };
}

static Segment
get_segment (const TcTimedGraph *self, int index)
{
  const double duration = (double) self->timeline->motion->duration / SEGMENT_COUNT;

  return (Segment){ self, index * duration, (index + 1) * duration };
}

static TcRect
get_segment_bounds (const Segment *segment)
{
  const TcRect plot = get_plot_area (segment->graph);
  const double left = map_time_to_x (segment->graph, segment->start);
  const double right = map_time_to_x (segment->graph, segment->end);

  return tc_rect_inset ((TcRect){ left, plot.y, right - left, plot.height }, -DOT_RADIUS);
}

static void
draw_label (const TcTimedGraph *self, cairo_t *cr, const char *text, TcRect box, TcTextFlags flags)
{
  tc_text_draw (cr, text, tc_rect_intersect (box, self->panel),
                LABEL_SIZE * self->viewport->text_scale, flags);
}

static void
draw_time_axis (const TcTimedGraph *self, cairo_t *cr)
{
  const int duration = self->timeline->motion->duration;
  const TcRect plot = get_plot_area (self);
  int interval = 500;

  while (duration > MAX_TICK_COUNT * interval)
    interval *= 2;
  for (int time = 0; time <= duration; time += interval)
    {
      const double width = plot.width * interval / duration;
      g_autofree char *number = tc_format_count (time);
      g_autofree char *text = g_strdup_printf (time == duration ? _ ("%s ms") : "%s", number);

      tc_path_rectangle (cr, get_rule (self, time));
      tc_set_color (cr, self->viewport->theme->line);
      cairo_fill (cr);
      tc_set_color (cr, self->viewport->theme->muted);
      draw_label (self, cr, text,
                  (TcRect){ map_time_to_x (self, time) - width / 2,
                            plot.y + plot.height + PADDING / 2.0, width, get_label_height (self) },
                  0);
    }
}

/* Its name stands between the values at its middle and its top. */
static void
draw_position_axis (const TcTimedGraph *self, cairo_t *cr, Axis axis)
{
  const TcRect plot = get_plot_area (self);
  const double length = axis == AXIS_X ? self->field.width : self->field.height;
  const double height = MIN (get_label_height (self), plot.height / 4), gap = 1.5 * DOT_RADIUS;
  const TcTextFlags alignment = axis == AXIS_X ? TC_TEXT_RIGHT : TC_TEXT_LEFT;
  TcRect box = { axis == AXIS_X ? self->panel.x : plot.x + plot.width + gap, 0,
                 MAX (plot.x - self->panel.x - gap, 0), height };

  for (int half = 0; half <= 2; half++)
    {
      const double y = plot.y + plot.height * (1 - half / 2.0);
      g_autofree char *text = g_strdup_printf ("%g", length * half / 2);

      cairo_rectangle (cr, plot.x, tc_viewport_snap (self->viewport, y), plot.width,
                       tc_viewport_snap (self->viewport, 1));
      tc_set_color (cr, self->viewport->theme->line);
      cairo_fill (cr);
      box.y = y - height / 2;
      tc_set_color (cr, get_curve_color (self->viewport->theme, axis));
      draw_label (self, cr, text, box, alignment);
    }
  box.y = plot.y + plot.height / 4 - height / 2;
  draw_label (self, cr, axis == AXIS_X ? "x(t)" : "y(t)", box, alignment | TC_TEXT_BOLD);
}

static void
draw_panel_cb (gconstpointer data, cairo_t *cr)
{
  const TcTimedGraph *self = data;
  const TcTheme *theme = self->viewport->theme;

  tc_field_draw_panel (cr, theme, self->panel, theme->field);
  draw_time_axis (self, cr);
  for (int axis = AXIS_X; axis <= get_last_axis (self); axis++)
    draw_position_axis (self, cr, axis);

  for (int axis = get_last_axis (self); axis >= AXIS_X; axis--)
    {
      const TcColor color = get_curve_color (theme, axis);

      /* In segments, so that a partial repaint strokes only those that it intersects. */
      tc_set_color (cr, tc_color_mix (theme->field, color, theme->high_contrast ? 0.7 : 0.4));
      for (int index = 0; index < SEGMENT_COUNT; index++)
        {
          const Segment segment = get_segment (self, index);

          stroke_curve (&segment, cr, axis, 2);
        }
    }
}

static void
draw_elapsed_segment_cb (gconstpointer data, cairo_t *cr)
{
  const Segment *segment = data;

  for (int axis = get_last_axis (segment->graph); axis >= AXIS_X; axis--)
    {
      tc_set_color (cr, get_curve_color (segment->graph->viewport->theme, axis));
      stroke_curve (segment, cr, axis, 3);
    }
}

static void
draw_dots_cb (gconstpointer data, cairo_t *cr)
{
  const Segment *segment = data;

  for (int axis = get_last_axis (segment->graph); axis >= AXIS_X; axis--)
    {
      const TcMotionPoint center = locate_point (segment->graph, axis, segment->end);

      tc_path_circle (cr, center.x, center.y, DOT_RADIUS);
      tc_set_color (cr, get_curve_color (segment->graph->viewport->theme, axis));
      cairo_fill (cr);
    }
}

void
tc_timed_graph_add_items (const TcTimedGraph *self, TcDisplayList *list)
{
  const double position = tc_timeline_get_position (self->timeline);
  const Segment playhead = { self, position, position };

  /* The curves of a panel too low for its padding overhang it. */
  tc_display_list_add (list, &(TcDisplayItem){ draw_panel_cb, self, tc_rect_inset (self->panel, -2),
                                               self->timeline->easing });
  tc_display_list_add_rectangle (list, get_rule (self, position), self->viewport->theme->muted);

  /* The curves are bold up to `position`. Only the last segment differs from the previous frame. */
  for (int index = 0; index < SEGMENT_COUNT; index++)
    {
      Segment segment = get_segment (self, index);

      segment.end = MIN (segment.end, position);
      if (segment.start < segment.end)
        tc_display_list_add (list,
                             &(TcDisplayItem){ draw_elapsed_segment_cb, &segment,
                                               get_segment_bounds (&segment),
                                               TC_REVISION (segment.end, self->timeline->easing) });
    }
  tc_display_list_add (list,
                       &(TcDisplayItem){ draw_dots_cb, &playhead, get_segment_bounds (&playhead),
                                         TC_REVISION (position, self->timeline->easing) });
}

#include "scenes/basics/handles.h"

#include <math.h>

#define ANGLE_STEP 15
#define POINT_STEP 5
#define ROTATION_RADIUS 100
#define RADIANS(degrees) ((degrees) *G_PI / 180)

static void
add_handle (TcHandles *self, TcHandle handle, TcHandleKind kind, guint arg, double x, double y)
{
  cairo_matrix_transform_point (&handle.to_page, &x, &y);
  self->items[self->count++] = (TcHandle){ kind, handle.step, arg, x, y, handle.to_page };
}

static void
add_polar_handle (TcHandles *self, TcHandle handle, TcHandleKind kind, guint arg,
                  const double *center, double radius, double degrees)
{
  add_handle (self, handle, kind, arg, center[0] + radius * cos (RADIANS (degrees)),
              center[1] + radius * sin (RADIANS (degrees)));
}

static void
add_step_handles (TcHandles *self, TcHandle handle, const TcStep *step)
{
  static const TcCallTraits points[] = { TC_TRAIT_POINT, TC_TRAIT_SECOND_POINT,
                                         TC_TRAIT_THIRD_POINT };
  const TcCallTraits traits = tc_calls[step->call].traits;
  const double *a = step->args;

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    if (traits & points[i])
      add_handle (self, handle, TC_HANDLE_POINT, 2 * i, a[2 * i], a[2 * i + 1]);

  if (traits & TC_TRAIT_SIZE)
    add_handle (self, handle, TC_HANDLE_CORNER, 2, a[0] + a[2], a[1] + a[3]);
  if (traits & TC_TRAIT_ARC)
    add_polar_handle (self, handle, TC_HANDLE_RADIUS, 2, a, a[2], a[3]);
  if (traits & TC_TRAIT_ARC && fabs (a[4] - a[3]) < 360)
    add_polar_handle (self, handle, TC_HANDLE_ANGLE, 4, a, a[2], a[4]);

  if (step->call == TC_CALL_ELLIPSE)
    {
      add_polar_handle (self, handle, TC_HANDLE_RADIUS, 2, a, a[2], a[4]);
      add_polar_handle (self, handle, TC_HANDLE_RADIUS, 3, a, a[3], a[4] + 90);
    }
  else if (step->call == TC_CALL_ROTATE)
    add_polar_handle (self, handle, TC_HANDLE_ROTATION, 0, (double[]){ 0, 0 }, ROTATION_RADIUS,
                      a[0]);
}

void
tc_handles_init (TcHandles *self, const TcExample *example, guint last_step,
                 const TcDrawingState *state)
{
  guint count_before_bitmap = 0;

  self->count = 0;
  for (guint step = 0; step <= last_step; step++)
    {
      const TcCall call = example->steps[step].call;

      /* A bitmap that is tiled or cropped is no longer where its points were shown. */
      if (call == TC_CALL_BITMAP)
        count_before_bitmap = self->count;
      else if ((call == TC_CALL_FILL_PATTERN || call == TC_CALL_DRAW_IMAGE)
               && tc_example_find_bitmap (example, step - 1) != NULL)
        self->count = count_before_bitmap;

      /* The origin that setTransform() takes is in the page's own space. */
      add_step_handles (
          self,
          (TcHandle){ .step = step,
                      .to_page = state->to_page[call == TC_CALL_SET_TRANSFORM ? 0 : step] },
          &example->steps[step]);
    }
}

int
tc_handles_find_nearest (const TcHandles *self, double x, double y, double max_distance)
{
  int nearest = -1;

  for (guint i = 0; i < self->count; i++)
    {
      const double distance = hypot (self->items[i].x - x, self->items[i].y - y);

      if (distance <= max_distance)
        {
          max_distance = distance;
          nearest = i;
        }
    }
  return nearest;
}

/* Adding 0 turns -0 into 0. */
double
tc_snap_coordinate (const cairo_matrix_t *to_page, double value)
{
  const double divisions = to_page->xx > 1 ? 2 : 1;

  return round (value * divisions) / divisions + 0.0;
}

/* In [0, 360). */
static double
snap_angle (double dx, double dy)
{
  return fmod (round (atan2 (dy, dx) / RADIANS (ANGLE_STEP)) * ANGLE_STEP + 360, 360);
}

static void
move_point (const TcHandle *self, TcStep *step, double x, double y)
{
  const double *other = step->args + (self->arg == 0 ? 2 : 0);

  /* Canvas paints nothing with a gradient between equal points, and Cairo a solid colour. */
  if (step->call == TC_CALL_LINEAR_GRADIENT && x == other[0] && y == other[1])
    return;

  /* putImageData() takes whole pixels. */
  step->args[self->arg] = step->call == TC_CALL_PUT_IMAGE_DATA ? floor (x) : x;
  step->args[self->arg + 1] = step->call == TC_CALL_PUT_IMAGE_DATA ? floor (y) : y;
}

void
tc_handle_move (const TcHandle *self, TcExample *example, double x, double y)
{
  TcStep *step = &example->steps[self->step];
  double *a = step->args;
  cairo_matrix_t to_user = self->to_page;

  x = CLAMP (x, 0, example->width);
  y = CLAMP (y, 0, example->height);
  cairo_matrix_invert (&to_user);
  cairo_matrix_transform_point (&to_user, &x, &y);

  switch (self->kind)
    {
    case TC_HANDLE_POINT:
      move_point (self, step, tc_snap_coordinate (&self->to_page, x),
                  tc_snap_coordinate (&self->to_page, y));
      break;
    case TC_HANDLE_CORNER:
      a[2] = fmax (tc_snap_coordinate (&self->to_page, x - a[0]), 1);
      a[3] = fmax (tc_snap_coordinate (&self->to_page, y - a[1]), 1);
      break;
    case TC_HANDLE_RADIUS:
      a[self->arg] = fmax (tc_snap_coordinate (&self->to_page, hypot (x - a[0], y - a[1])), 1);
      break;
    case TC_HANDLE_ANGLE:
      a[4] = snap_angle (x - a[0], y - a[1]);
      break;
    case TC_HANDLE_ROTATION:
      a[0] = snap_angle (x, y);
      break;
    }
}

double
tc_handle_get_key_step (const TcHandle *self, const TcExample *example)
{
  if (self->kind == TC_HANDLE_ROTATION)
    return ROTATION_RADIUS * RADIANS (ANGLE_STEP);
  if (self->kind == TC_HANDLE_ANGLE)
    return example->steps[self->step].args[2] * self->to_page.xx * RADIANS (ANGLE_STEP);
  return MAX (POINT_STEP, self->to_page.xx);
}

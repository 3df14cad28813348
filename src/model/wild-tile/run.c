#include "model/wild-tile/run.h"

#include <string.h>

#include "model/random.h"

#define TARGETS_LEVEL_TIME ((gint64) 12 * G_USEC_PER_SEC)
#define MIN_TARGET_DISTANCE 4

/* A new target finds the tile committed to a step that may lead away from it (2 steps lost), facing
 * the wrong way (2), and it counts one step after the tile enters its cell (1). */
#define WORST_DETOUR_STEPS 5

/* The time allowed on top of the worst case shrinks with each target. The minimum covers a reaction
 * time of 250 ms spent moving away from the target, and the way back. */
#define FIRST_SLACK_MS 2000
#define SLACK_DECREMENT_MS 50
#define MIN_SLACK_MS 700

static const char letters[TC_N_DIRECTIONS] = {
  [TC_DIRECTION_LEFT] = 'L',
  [TC_DIRECTION_RIGHT] = 'R',
  [TC_DIRECTION_UP] = 'U',
  [TC_DIRECTION_DOWN] = 'D',
};

static TcDirection
parse_direction (char letter, TcDirection fallback)
{
  const char *found = memchr (letters, letter, sizeof letters);

  return found != NULL ? (TcDirection) (found - letters) : fallback;
}

static TcRunCell
move_cell (TcRunCell cell, TcDirection direction, int distance)
{
  return (TcRunCell){ cell.column + tc_direction_get_dx (direction) * distance,
                      cell.row + tc_direction_get_dy (direction) * distance };
}

static gboolean
is_on_field (TcRunCell cell)
{
  return cell.column >= 0 && cell.column < TC_RUN_COLUMNS && cell.row >= 0
         && cell.row < TC_RUN_ROWS;
}

/* Each speed lasts a whole number of steps, so no rounding is carried from one to the next. */
static gint64
get_step_time (const TcRun *self, gint64 step)
{
  const gint64 level_time = tc_run_get_level_time (self);
  gint64 time = 0;

  for (gint64 speed = TC_RUN_FIRST_SPEED;; speed++)
    {
      const gint64 steps_at_speed = speed * level_time / G_USEC_PER_SEC;

      if (step <= steps_at_speed)
        return time + step * G_USEC_PER_SEC / speed;
      step -= steps_at_speed;
      time += level_time;
    }
}

static int
get_distance (TcRunCell a, TcRunCell b)
{
  return ABS (a.column - b.column) + ABS (a.row - b.row);
}

/* The tile is on the previous target, or in the first cell. No target touches the edge. */
static void
spawn_target (TcRun *self)
{
  TcRandom random = tc_random_new (self->seed, self->score);
  const int slack_ms = MAX (FIRST_SLACK_MS - SLACK_DECREMENT_MS * (int) self->score, MIN_SLACK_MS);
  TcRunCell cell;
  gint64 last_step;

  do
    {
      cell.column = 1 + tc_random_next_below (&random, TC_RUN_COLUMNS - 2);
      cell.row = 1 + tc_random_next_below (&random, TC_RUN_ROWS - 2);
    }
  while (get_distance (cell, self->cell) < MIN_TARGET_DISTANCE);

  last_step = self->n_steps + 1 + get_distance (cell, self->cell) + WORST_DETOUR_STEPS;
  self->previous_target = self->cell;
  self->target =
      (TcRunTarget){ cell, self->time, get_step_time (self, last_step) + (gint64) slack_ms * 1000 };
}

TcRun *
tc_run_new (TcRunMode mode, guint64 seed, const char *script)
{
  TcRun *self = g_new (TcRun, 1);

  *self = (TcRun){ mode, seed, .heading = TC_DIRECTION_RIGHT, .route = g_string_new (NULL),
                   .script = g_string_new (script) };
  if (mode == TC_RUN_MODE_TARGETS)
    spawn_target (self);
  return self;
}

void
tc_run_free (TcRun *self)
{
  g_string_free (self->route, TRUE);
  g_string_free (self->script, TRUE);
  g_free (self);
}

void
tc_run_steer (TcRun *self, TcDirection direction)
{
  const gboolean was_horizontal = tc_direction_get_dy (tc_run_get_final_heading (self)) == 0;
  const gboolean is_horizontal = tc_direction_get_dy (direction) == 0;

  if (!tc_run_is_over (self) && is_horizontal != was_horizontal && self->n_turns < TC_RUN_MAX_TURNS)
    self->turns[self->n_turns++] = direction;
}

/* How It Works: wild-tile */
static void
take_step (TcRun *self)
{
  TcRunCell next;

  /* The drawn tile arrives in its cell only now, as it leaves it. */
  if (self->mode == TC_RUN_MODE_TARGETS && get_distance (self->cell, self->target.cell) == 0)
    {
      self->score++;
      spawn_target (self);
    }

  if (self->n_steps < self->script->len)
    tc_run_steer (self, parse_direction (self->script->str[self->n_steps], self->heading));

  self->heading = tc_run_get_next_heading (self);
  if (self->n_turns > 0)
    memmove (self->turns, self->turns + 1, --self->n_turns * sizeof self->turns[0]);
  g_string_append_c (self->route, letters[self->heading]);

  next = move_cell (self->cell, self->heading, 1);
  if (is_on_field (next))
    {
      self->cell = next;
      self->n_steps++;
    }
  else
    {
      self->crashed = TRUE;
      self->n_turns = 0;
    }
}

/* How It Works: wild-tile */
void
tc_run_advance (TcRun *self, gint64 microseconds)
{
  const gint64 end = self->time + microseconds;

  while (!tc_run_is_over (self) && self->time < end)
    {
      const gint64 due = get_step_time (self, self->n_steps + 1);
      const gint64 deadline =
          self->mode == TC_RUN_MODE_TARGETS ? self->target.deadline : G_MAXINT64;

      self->time = MIN (MIN (due, deadline), end);
      if (self->time == due)
        take_step (self);
      self->timed_out = self->mode == TC_RUN_MODE_TARGETS && !self->crashed
                        && self->time == self->target.deadline;
    }
}

gboolean
tc_run_is_over (const TcRun *self)
{
  return self->crashed || self->timed_out;
}

gint64
tc_run_get_level_time (const TcRun *self)
{
  return self->mode == TC_RUN_MODE_TARGETS ? TARGETS_LEVEL_TIME : TC_RUN_LEVEL_TIME;
}

guint
tc_run_get_speed (const TcRun *self)
{
  return TC_RUN_FIRST_SPEED + self->time / tc_run_get_level_time (self);
}

TcDirection
tc_run_get_next_heading (const TcRun *self)
{
  return self->n_turns > 0 ? self->turns[0] : self->heading;
}

TcDirection
tc_run_get_final_heading (const TcRun *self)
{
  return self->n_turns > 0 ? self->turns[self->n_turns - 1] : self->heading;
}

double
tc_run_get_progress (const TcRun *self)
{
  const gint64 last = get_step_time (self, self->n_steps);

  return (double) (self->time - last) / (get_step_time (self, self->n_steps + 1) - last);
}

TcRunCell
tc_run_get_past_cell (const TcRun *self, guint steps_ago)
{
  TcRunCell cell = self->cell;

  for (guint i = 1; i <= MIN (steps_ago, self->n_steps); i++)
    cell = move_cell (cell, parse_direction (self->route->str[self->n_steps - i], 0), -1);
  return cell;
}

double
tc_run_get_seconds_to_edge (const TcRun *self)
{
  int steps = 1;

  while (is_on_field (move_cell (self->cell, tc_run_get_next_heading (self), steps)))
    steps++;
  return (steps - tc_run_get_progress (self)) / tc_run_get_speed (self);
}

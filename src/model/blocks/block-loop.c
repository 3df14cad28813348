#include "model/blocks/block-loop.h"

TcBlockLoop *
tc_block_loop_new (void)
{
  TcBlockLoop *self = g_new0 (TcBlockLoop, 1);

  self->births = g_array_new (FALSE, FALSE, sizeof (gint64));
  return self;
}

void
tc_block_loop_free (TcBlockLoop *self)
{
  g_array_unref (self->births);
  g_free (self);
}

void
tc_block_loop_add (TcBlockLoop *self)
{
  g_array_append_val (self->births, self->time);
}

/* How It Works: blocks */
gboolean
tc_block_loop_advance (TcBlockLoop *self, gint64 microseconds)
{
  guint gone = 0;

  self->time += microseconds;
  while (gone < self->births->len && tc_block_loop_get_x (self, gone, FALSE) >= TC_BLOCKS_WIDTH)
    gone++;
  if (gone > 0)
    g_array_remove_range (self->births, 0, gone);

  if (self->births->len == 0)
    self->time = 0;
  return self->births->len > 0;
}

guint
tc_block_loop_count_squares (const TcBlockLoop *self)
{
  return self->births->len;
}

gint64
tc_block_loop_count_steps (const TcBlockLoop *self)
{
  return self->time / TC_BLOCK_STEP_TIME;
}

gint64
tc_block_loop_get_remainder (const TcBlockLoop *self)
{
  return self->time % TC_BLOCK_STEP_TIME;
}

/* How It Works: blocks */
double
tc_block_loop_get_x (const TcBlockLoop *self, guint square, gboolean smooth)
{
  const gint64 birth = g_array_index (self->births, gint64, square);
  const gint64 steps = tc_block_loop_count_steps (self) - birth / TC_BLOCK_STEP_TIME;
  const gint64 last_step = self->time - tc_block_loop_get_remainder (self);
  /* A square that joins between two steps has less time for its first. */
  const gint64 start = MAX (birth, last_step);
  const double progress = (double) (self->time - start) / (last_step + TC_BLOCK_STEP_TIME - start);

  return TC_BLOCK_SIZE * (steps + (smooth ? progress : 0));
}

double
tc_block_loop_get_last_drawn_x (const TcBlockLoop *self)
{
  gint64 drawn_age = TC_BLOCK_STEP_TIME - 1, step_count;

  for (guint i = 0; i < self->births->len; i++)
    {
      const gint64 age = self->time - g_array_index (self->births, gint64, i);

      if (age % TC_BLOCK_STEP_TIME <= drawn_age % TC_BLOCK_STEP_TIME)
        drawn_age = age;
    }
  step_count = drawn_age / TC_BLOCK_STEP_TIME;
  return TC_BLOCK_SIZE * step_count;
}

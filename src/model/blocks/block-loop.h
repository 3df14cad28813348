/* One loop that steps any number of squares. A square is only the time at which it was added; its
 * place follows from the loop's clock. Times are in microseconds. */

#pragma once

#include <glib.h>

#define TC_BLOCKS_WIDTH 600
#define TC_BLOCKS_HEIGHT 300
#define TC_BLOCK_SIZE 30
#define TC_BLOCK_Y 50
#define TC_BLOCK_STEP_TIME 200000

typedef struct
{
  gint64 time;    /* since the loop started; 0 while it is stopped */
  GArray *births; /* of gint64, the oldest first */
} TcBlockLoop;

TcBlockLoop *tc_block_loop_new (void);
void tc_block_loop_free (TcBlockLoop *self);

void tc_block_loop_add (TcBlockLoop *self);

/* Returns whether the loop still runs. */
gboolean tc_block_loop_advance (TcBlockLoop *self, gint64 microseconds);

guint tc_block_loop_count_squares (const TcBlockLoop *self);
gint64 tc_block_loop_count_steps (const TcBlockLoop *self);

/* The time that is carried towards the next step. */
gint64 tc_block_loop_get_remainder (const TcBlockLoop *self);

/* A square's left edge. Smooth motion meets stepped motion at every step. */
double tc_block_loop_get_x (const TcBlockLoop *self, guint square, gboolean smooth);

/* The bug of one timer for each square, where every timer clears the canvas and draws only its own
 * square: the left edge of the one that was drawn last. @self must have a square. */
double tc_block_loop_get_last_drawn_x (const TcBlockLoop *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcBlockLoop, tc_block_loop_free)

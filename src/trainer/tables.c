#include "trainer/tables.h"

#include "model/coach/book.h"
#include "trainer/book-builder.h"
#include "trainer/checkpoints.h"
#include "trainer/snake.h"

/* The least loss for which a board gets an entry, chosen so that the file stays within 16 MB. */
#define MIN_LOSS_3X3 3e-5 /* in points */

/* In probability, from the smallest target up. A game meets a smaller target more often. */
static const double snake_min_losses[] = { 2e-9, 6e-9, 1.5e-8 };
G_STATIC_ASSERT (G_N_ELEMENTS (snake_min_losses)
                 == TC_BOOK_MAX_TARGET_RANK - TC_BOOK_MIN_TARGET_RANK + 1);

static void
append_3x3_book (GArray *entries, TcWeights weights)
{
  g_auto (TcSolver) solver = { .rules = tc_network_get_shared (3)->rules,
                               .objective = TC_OBJECTIVE_SCORE,
                               .resolve = tc_solver_resolve_symmetry };
  const TcBits single_tile = 1;
  const double loss = tc_book_append_entries (entries, &solver, weights, single_tile, MIN_LOSS_3X3);

  g_printerr ("3x3: optimum %.1f, estimated loss %.1f, %u entries so far\n",
              tc_solver_evaluate (&solver, single_tile), loss, entries->len);
}

static void
append_snake_book (GArray *entries, TcWeights weights, guint target_rank)
{
  g_autofree TcSnake *snake = tc_snake_new (target_rank);
  g_auto (TcSolver) solver = { .rules = tc_network_get_shared (4)->rules,
                               .objective = TC_OBJECTIVE_GOAL,
                               .resolve = tc_snake_resolve,
                               .user_data = snake };
  const TcBits start = tc_snake_get_start (snake);
  const double min_loss = snake_min_losses[target_rank - TC_BOOK_MIN_TARGET_RANK];
  const double loss = tc_book_append_entries (entries, &solver, weights, start, min_loss);

  g_printerr ("Snake to %u: optimum %.4f, estimated loss %.4f, %u entries so far\n",
              2U << target_rank, tc_solver_evaluate (&solver, start), loss, entries->len);
}

GBytes *
tc_tables_build_file (TcWeights weights_3x3, TcWeights weights_4x4)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (TcTableEntry));
  g_autofree guint16 *cells = NULL;
  TcTable table;

  tc_checkpoints_append_entries (entries);
  append_3x3_book (entries, weights_3x3);
  for (guint rank = TC_BOOK_MIN_TARGET_RANK; rank <= TC_BOOK_MAX_TARGET_RANK; rank++)
    append_snake_book (entries, weights_4x4, rank);

  cells = tc_table_build (entries, &table);
  return tc_weights_format (weights_3x3, weights_4x4, &table);
}

#include "model/coach/coach.h"

#include "model/coach/book.h"
#include "model/coach/exact-search.h"
#include "model/coach/general-search.h"
#include "model/coach/network-search.h"

/* A book move with no more than this share of the best outlook is treated as a false positive. The
 * network rates some optimal moves as low as 0.1. */
#define MIN_BOOK_SHARE 0.03

struct TcCoach
{
  GBytes *weights;
  TcTable table;
  TcExactSearch *exact_search;
  TcNetworkSearch *network_searches[2]; /* for 3x3 and 4x4, each created on first use */
};

static TcCoach *
create_coach (GBytes *checked_weights)
{
  TcCoach *self = g_new0 (TcCoach, 1);

  self->weights = g_bytes_ref (checked_weights);
  self->table = tc_weights_find_table (checked_weights);
  self->exact_search = tc_exact_search_new (&self->table);
  return self;
}

TcCoach *
tc_coach_new (GBytes *weights, GError **error)
{
  g_return_val_if_fail (weights != NULL, NULL);

  return tc_weights_check (weights, error) ? create_coach (weights) : NULL;
}

TcCoach *
tc_coach_copy (const TcCoach *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return create_coach (self->weights);
}

void
tc_coach_free (TcCoach *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->network_searches); i++)
    g_clear_pointer (&self->network_searches[i], tc_network_search_free);
  tc_exact_search_free (self->exact_search);
  g_bytes_unref (self->weights);
  g_free (self);
}

/* The book's move gets the best outlook, so health stays on the network's scale. */
static void
promote_book_move (TcDirection book_move, double *outlooks)
{
  const double best = MAX (MAX (outlooks[0], outlooks[1]), MAX (outlooks[2], outlooks[3]));

  if (outlooks[book_move] <= best * MIN_BOOK_SHARE)
    return;

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    outlooks[direction] = MIN (outlooks[direction], nextafter (best, 0));
  outlooks[book_move] = best;
}

static gboolean
run_network_search (TcCoach *self, const TcBoard *board, TcCoachLevel level, double *outlooks)
{
  const guint side = board->size.columns;
  TcNetworkSearch **search;
  TcDirection book_move;
  TcBits bits;

  if (side != board->size.rows || (side != 3 && side != 4) || !tc_bits_pack (board, &bits))
    return FALSE;

  search = &self->network_searches[side - 3];
  if (*search == NULL)
    *search = tc_network_search_new (side, tc_weights_find (self->weights, side));
  tc_network_search_run (*search, bits, level, outlooks);
  if (tc_book_lookup (&self->table, bits, side, &book_move))
    promote_book_move (book_move, outlooks);
  return TRUE;
}

TcMoveEvaluation
tc_coach_evaluate_board (TcCoach *self, const TcBoard *board, TcCoachLevel level)
{
  double outlooks[TC_N_DIRECTIONS];
  TcMoveEvaluation evaluation = { 0 };

  if (!run_network_search (self, board, level, outlooks)
      && !tc_exact_search_run (self->exact_search, board, outlooks))
    tc_general_search_run (board, level, outlooks);

  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (outlooks[direction] > outlooks[evaluation.best])
      evaluation.best = direction;

  evaluation.health = outlooks[evaluation.best];
  evaluation.can_move = evaluation.health > 0;
  for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
    if (outlooks[direction] > 0)
      {
        evaluation.legal[direction] = TRUE;
        evaluation.share[direction] = outlooks[direction] / evaluation.health;
      }
  return evaluation;
}

#include "model/coach/teaching/reason.h"

#include "model/coach/teaching/afterstate.h"

#define MIN_RISK_DIFFERENCE 0.05
#define MIN_RISK_RATIO 1.5
#define MIN_DETACHED_RANK 3

typedef struct
{
  const TcBoard *board;
  TcDirection better_direction, worse_direction;
  TcAfterstate better, worse;
} Comparison;

/* Adds the movements that end in @cell. */
static void
add_movements (TcReason *self, const TcAfterstate *afterstate, guint cell)
{
  for (guint i = 0; i < afterstate->slide.n_movements; i++)
    if (afterstate->slide.movements[i].to == cell)
      self->movements[self->movement_count++] = afterstate->slide.movements[i];
}

static TcReason
create_tile_warning (TcReasonKind kind, const Comparison *comparison, guint cell)
{
  TcReason reason = { kind, comparison->worse_direction, comparison->worse.board.cells[cell] };

  add_movements (&reason, &comparison->worse, cell);
  return reason;
}

static gboolean
is_riskier (double risk, double other_risk)
{
  return risk >= other_risk + MIN_RISK_DIFFERENCE && risk >= other_risk * MIN_RISK_RATIO;
}

TcReason
tc_reason_check_win (const TcBoard *board, TcDirection direction)
{
  const guint goal_rank = tc_size_get_goal_rank (board->size);
  TcReason reason = { TC_REASON_WIN, direction, goal_rank };
  TcAfterstate afterstate;

  if (tc_board_get_top_rank (board) + 1 == goal_rank
      && tc_afterstate_init (&afterstate, board, direction))
    for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
      if (afterstate.board.cells[cell] == goal_rank)
        {
          add_movements (&reason, &afterstate, cell);
          return reason;
        }
  return (TcReason){ TC_REASON_NONE };
}

static TcReason
check_win (const Comparison *comparison)
{
  if (tc_reason_check_win (comparison->board, comparison->worse_direction).kind == TC_REASON_WIN)
    return (TcReason){ TC_REASON_NONE };
  return tc_reason_check_win (comparison->board, comparison->better_direction);
}

static TcReason
check_loss_risk (const Comparison *comparison)
{
  const double risk = tc_afterstate_compute_loss_risk (&comparison->worse);

  if (risk < MIN_RISK_DIFFERENCE
      || !is_riskier (risk, tc_afterstate_compute_loss_risk (&comparison->better)))
    return (TcReason){ TC_REASON_NONE };
  return (TcReason){ TC_REASON_LOSS_RISK, comparison->worse_direction, .probability = risk };
}

static TcReason
check_forced_exit (const Comparison *comparison)
{
  const int anchor = tc_board_find_anchor (comparison->board);
  TcReason reason;

  if (!tc_afterstate_keeps_anchor (&comparison->better, anchor)
      || !tc_afterstate_keeps_anchor (&comparison->worse, anchor))
    return (TcReason){ TC_REASON_NONE };

  reason = create_tile_warning (TC_REASON_FORCED_EXIT, comparison, anchor);
  reason.probability = tc_afterstate_compute_eviction_risk (&comparison->worse, anchor);
  if (!is_riskier (reason.probability,
                   tc_afterstate_compute_eviction_risk (&comparison->better, anchor)))
    return (TcReason){ TC_REASON_NONE };
  return reason;
}

static TcReason
check_corner_rule (const Comparison *comparison)
{
  const int anchor = tc_board_find_anchor (comparison->board);
  const TcSlide *slide = &comparison->worse.slide;

  if (tc_afterstate_keeps_anchor (&comparison->better, anchor))
    for (guint i = 0; i < slide->n_movements; i++)
      if (slide->movements[i].from == anchor && slide->movements[i].to != anchor)
        return (TcReason){ TC_REASON_CORNER_RULE, comparison->worse_direction,
                           slide->movements[i].rank, .movement_count = 1,
                           .movements = { slide->movements[i] } };
  return (TcReason){ TC_REASON_NONE };
}

static TcReason
check_aligned_pair (const Comparison *comparison)
{
  const TcTilePair pair = tc_board_find_aligned_pair (&comparison->better.board);
  TcReason reason = { TC_REASON_ALIGNED_PAIR, comparison->better_direction, pair.rank };

  if (pair.rank <= tc_board_find_aligned_pair (&comparison->worse.board).rank)
    return (TcReason){ TC_REASON_NONE };

  add_movements (&reason, &comparison->better, pair.cells[0]);
  add_movements (&reason, &comparison->better, pair.cells[1]);
  return reason;
}

/* A trapped or a detached tile says little about a move that lines up the larger pair. */
static gboolean
is_outweighed (const Comparison *comparison)
{
  return tc_board_find_aligned_pair (&comparison->worse.board).rank
         > tc_board_find_aligned_pair (&comparison->better.board).rank;
}

static TcReason
check_trapped_tile (const Comparison *comparison)
{
  guint depth, better_depth;
  const int cell = tc_board_find_trapped_tile (&comparison->worse.board, &depth);

  tc_board_find_trapped_tile (&comparison->better.board, &better_depth);
  if (depth <= better_depth || is_outweighed (comparison))
    return (TcReason){ TC_REASON_NONE };
  return create_tile_warning (TC_REASON_TRAPPED_TILE, comparison, cell);
}

static TcReason
check_detached_tile (const Comparison *comparison)
{
  const TcBoard *better = &comparison->better.board, *worse = &comparison->worse.board;
  const int cell = tc_board_find_detached_tile (worse);
  const int better_cell = tc_board_find_detached_tile (better);

  if (cell == TC_NO_CELL || worse->cells[cell] < MIN_DETACHED_RANK
      || (better_cell != TC_NO_CELL && better->cells[better_cell] >= worse->cells[cell])
      || is_outweighed (comparison))
    return (TcReason){ TC_REASON_NONE };
  return create_tile_warning (TC_REASON_DETACHED_TILE, comparison, cell);
}

static const struct
{
  const char *id;
  TcReason (*check) (const Comparison *comparison);
} kinds[TC_N_REASON_KINDS] = {
  [TC_REASON_NONE] = { "none" },
  [TC_REASON_WIN] = { "win", check_win },
  [TC_REASON_LOSS_RISK] = { "loss-risk", check_loss_risk },
  [TC_REASON_FORCED_EXIT] = { "forced-exit", check_forced_exit },
  [TC_REASON_ALIGNED_PAIR] = { "aligned-pair", check_aligned_pair },
  [TC_REASON_TRAPPED_TILE] = { "trapped-tile", check_trapped_tile },
  [TC_REASON_DETACHED_TILE] = { "detached-tile", check_detached_tile },
  [TC_REASON_CORNER_RULE] = { "corner-rule", check_corner_rule },
};

static gboolean
comparison_init (Comparison *self, const TcBoard *board, TcDirection better, TcDirection worse)
{
  self->board = board;
  self->better_direction = better;
  self->worse_direction = worse;
  return tc_afterstate_init (&self->better, board, better)
         && tc_afterstate_init (&self->worse, board, worse);
}

TcReason
tc_reason_check (TcReasonKind kind, const TcBoard *board, TcDirection better, TcDirection worse)
{
  Comparison comparison;

  if (kind == TC_REASON_NONE || !comparison_init (&comparison, board, better, worse))
    return (TcReason){ TC_REASON_NONE };
  return kinds[kind].check (&comparison);
}

/* Among the reasons about the position of tiles, the one about the larger tile matters more. A
 * trapped tile is small by nature, so it ranks with the tiles around it. */
static guint
get_importance (const TcReason *self)
{
  return self->rank + (self->kind == TC_REASON_TRAPPED_TILE ? TC_MIN_TRAP_DEPTH : 0);
}

TcReason
tc_reason_find (const TcBoard *board, TcDirection better, TcDirection worse)
{
  TcReason best = { TC_REASON_NONE };
  Comparison comparison;

  if (!comparison_init (&comparison, board, better, worse))
    return best;

  for (TcReasonKind kind = TC_REASON_WIN; kind < TC_REASON_CORNER_RULE; kind++)
    {
      const TcReason reason = kinds[kind].check (&comparison);

      if (reason.kind != TC_REASON_NONE && kind <= TC_REASON_FORCED_EXIT)
        return reason;
      if (get_importance (&reason) > get_importance (&best))
        best = reason;
    }
  return best;
}

gboolean
tc_reason_is_warning (const TcReason *self)
{
  return self->kind != TC_REASON_NONE && self->kind != TC_REASON_WIN
         && self->kind != TC_REASON_ALIGNED_PAIR;
}

const char *
tc_reason_kind_to_string (TcReasonKind kind)
{
  return kinds[kind].id;
}

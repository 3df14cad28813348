#include "scenes/2048/power-ups/power-up-text.h"

#include <glib/gi18n.h>

#include "paint/locale-format.h"
#include "scenes/2048/board-speech.h"

char *
tc_mode_format_label (TcMode mode, TcSize size)
{
  g_autofree char *label = tc_size_format_label (size);

  if (mode == TC_MODE_CLASSIC)
    return g_steal_pointer (&label);
  /* Translators: %s is a size such as "4 × 4". Power-Ups is the name of a game mode. */
  return g_strdup_printf (_ ("%s, Power-Ups"), label);
}

static char *
describe_swap (const TcBoard *board, TcMove move)
{
  g_autofree char *first = tc_board_describe_cell (board, move.cells[0]);
  g_autofree char *second = tc_board_describe_cell (board, move.cells[1]);

  /* Translators: spoken; each %s is a tile, as in "8, row 1, column 4". */
  return g_strdup_printf (_ ("Swapped %s with %s."), first, second);
}

static char *
describe_removal (const TcBoard *board, TcMove move)
{
  g_autofree char *tile = tc_format_count (tc_rank_get_value (board->cells[move.cells[0]]));

  /* Translators: spoken; %s is a tile's value. */
  return g_strdup_printf (_ ("Removed every %s."), tile);
}

static char *
describe_action (const TcBoard *before, TcMove move, const TcSlide *slide)
{
  switch ((TcMoveKind) move.kind)
    {
    case TC_MOVE_SLIDE:
      break;
    case TC_MOVE_UNDO:
      return g_strdup (_ ("Move undone"));
    case TC_MOVE_SWAP:
      return describe_swap (before, move);
    case TC_MOVE_REMOVE:
      return describe_removal (before, move);
    case TC_MOVE_RESIGN:
      return g_strdup (_ ("You gave up."));
    }
  return tc_move_describe (before->size, move, slide);
}

char *
tc_power_ups_describe_move (const TcGame *game, guint index)
{
  const char *const gains[] = {
    [TC_MOVE_UNDO] = _ ("Earned an undo."),
    [TC_MOVE_SWAP] = _ ("Earned a swap."),
    [TC_MOVE_REMOVE] = _ ("Earned a removal."),
  };
  const TcMove move = tc_game_get_move (game, index);
  const TcPosition before = tc_game_compute_position (game, index);
  TcPosition after = before;
  g_autofree char *action = NULL;
  GString *text;
  TcSlide slide;

  tc_position_apply (&after, move, &slide);
  action = describe_action (&before.board, move, &slide);
  text = g_string_new (action);
  for (TcMoveKind kind = TC_FIRST_POWER_UP; kind <= TC_LAST_POWER_UP; kind++)
    for (guint count = before.held[kind]; count < after.held[kind]; count++)
      g_string_append_printf (text, " %s", gains[kind]);
  return g_string_free (text, FALSE);
}

char *
tc_power_up_describe_count (TcMoveKind power_up, guint count)
{
  if (power_up == TC_MOVE_UNDO)
    return g_strdup_printf (ngettext ("Undo, %u held", "Undo, %u held", count), count);
  if (power_up == TC_MOVE_SWAP)
    return g_strdup_printf (ngettext ("Swap, %u held", "Swap, %u held", count), count);
  return g_strdup_printf (ngettext ("Remove, %u held", "Remove, %u held", count), count);
}

#include "scenes/2048/board-speech.h"

#include <glib/gi18n.h>

#include "paint/locale-format.h"

char *
tc_size_format_label (TcSize size)
{
  /* Translators: a board's columns and rows. */
  return g_strdup_printf (_ ("%u × %u"), size.columns, size.rows);
}

static char *
describe_tile (guint rank)
{
  return rank == 0 ? g_strdup (C_ ("cell", "empty")) : tc_format_count (tc_rank_get_value (rank));
}

static char *
describe_tile_at (TcSize size, guint rank, guint cell)
{
  g_autofree char *tile = describe_tile (rank);

  /* Translators: spoken; %s is a tile's value or "empty". */
  return g_strdup_printf (_ ("%s, row %u, column %u"), tile, cell / size.columns + 1,
                          cell % size.columns + 1);
}

static void
append_tile (GString *list, guint rank)
{
  g_autofree char *tile = describe_tile (rank);

  /* Translators: between the items of a spoken list. */
  g_string_append (list, list->len > 0 ? C_ ("list", ", ") : "");
  g_string_append (list, tile);
}

char *
tc_board_describe_cell (const TcBoard *board, guint cell)
{
  return describe_tile_at (board->size, board->cells[cell], cell);
}

char *
tc_board_describe (const TcBoard *board)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < board->size.rows; row++)
    {
      g_autoptr (GString) tiles = g_string_new (NULL);

      for (guint column = 0; column < board->size.columns; column++)
        append_tile (tiles, board->cells[row * board->size.columns + column]);
      g_string_append (text, row > 0 ? " " : "");
      /* Translators: spoken; %s is a list of tiles. */
      g_string_append_printf (text, _ ("Row %u: %s."), row + 1, tiles->str);
    }
  return g_string_free (text, FALSE);
}

char *
tc_score_describe (guint64 score)
{
  g_autofree char *number = tc_format_count (score);

  /* Translators: spoken; %s is a number. */
  return g_strdup_printf (_ ("Score %s."), number);
}

char *
tc_move_describe (TcSize size, TcMove move, const TcSlide *slide)
{
  g_autoptr (GString) merged = g_string_new (NULL);
  g_autofree char *spawn = describe_tile_at (size, move.spawn.rank, move.spawn.cell);

  for (guint i = 0; i < slide->n_movements; i++)
    if (slide->movements[i].merges)
      append_tile (merged, slide->movements[i].rank + 1);

  if (merged->len == 0)
    /* Translators: spoken, as in "Left. New 2, row 1, column 4." */
    return g_strdup_printf (_ ("%s. New %s."), tc_direction_get_label (move.direction), spawn);
  /* Translators: spoken, as in "Left. Merged 8, 16. New 2, row 1, column 4." */
  return g_strdup_printf (_ ("%s. Merged %s. New %s."), tc_direction_get_label (move.direction),
                          merged->str, spawn);
}

#include "core/import/web-state.h"

#include <glib/gi18n.h>

#include "model/2048/board-text.h"
#include "model/error.h"

static gboolean
set_member_error (GError **error, const char *name)
{
  /* Translators: gameState is a name in the web game, and %s is the name of a part of it. */
  return tc_set_invalid_data_error (error, _ ("The gameState has no valid “%s”"), name);
}

static gboolean
read_tile (JsonNode *tile, guint8 *rank)
{
  guint64 value;

  if (JSON_NODE_HOLDS_NULL (tile))
    return TRUE;
  if (!tc_json_get_unsigned (tc_json_get_member (tile, "value"), TC_BOARD_MAX_TILE_SUM, &value)
      || value < 2 || (value & (value - 1)) != 0)
    return FALSE;

  *rank = __builtin_ctzll (value);
  return TRUE;
}

static gboolean
read_grid (JsonNode *grid, TcBoard *board, GError **error)
{
  JsonArray *columns = tc_json_get_array (tc_json_get_member (grid, "cells"));
  guint64 side;

  if (!tc_json_get_unsigned (tc_json_get_member (grid, "size"), G_MAXUINT, &side))
    return set_member_error (error, "size");
  if (!tc_size_is_valid (side, side))
    return tc_set_board_size_error (error);
  if (columns == NULL || json_array_get_length (columns) != side)
    return set_member_error (error, "cells");

  board->size = (TcSize){ side, side };
  for (guint x = 0; x < side; x++)
    {
      JsonArray *column = tc_json_get_array (json_array_get_element (columns, x));

      if (column == NULL || json_array_get_length (column) != side)
        return set_member_error (error, "cells");
      for (guint y = 0; y < side; y++)
        if (!read_tile (json_array_get_element (column, y), &board->cells[y * side + x]))
          return tc_set_invalid_data_error (
              error, _ ("The tile in row %u, column %u is not 2, 4, 8 and so on"), y + 1, x + 1);
    }
  return tc_board_check_tiles (board, error);
}

TcGame *
tc_web_state_parse (JsonNode *root, GError **error)
{
  TcPosition position = { 0 };

  if (!read_grid (tc_json_get_member (root, "grid"), &position.board, error))
    return NULL;
  if (!tc_json_get_unsigned (tc_json_get_member (root, "score"), TC_GAME_MAX_START_SCORE,
                             &position.score))
    {
      set_member_error (error, "score");
      return NULL;
    }
  return tc_game_new_from_position (&position, 0);
}

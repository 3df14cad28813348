#include <glib/gi18n.h>

#include "cli/commands.h"
#include "model/2048/board-text.h"

static gboolean
run (const TcCommand *self, char ***argv, GError **error)
{
  g_autoptr (TcGame) game = NULL;
  g_autofree char *board = NULL;

  if (!tc_command_parse (self, NULL, argv, 1, 1, error))
    return FALSE;

  game = tc_operand_read_game ((*argv)[0], error);
  if (game == NULL)
    return FALSE;

  board = tc_board_to_string (tc_game_get_board (game));
  g_print ("board=%s\nscore=%" G_GUINT64_FORMAT "\nmoves=%u\nover=%s\n", board,
           tc_game_get_score (game), tc_game_get_cursor (game),
           tc_game_is_over (game) ? "yes" : "no");
  if (tc_game_get_mode (game) == TC_MODE_POWER_UPS)
    {
      const guint8 *held = tc_game_get_position (game)->held;

      g_print ("mode=%s\nundos=%u\nswaps=%u\nremovals=%u\n", tc_mode_to_string (TC_MODE_POWER_UPS),
               held[TC_MOVE_UNDO], held[TC_MOVE_SWAP], held[TC_MOVE_REMOVE]);
    }
  return TRUE;
}

const TcCommand tc_replay_command = { "replay", "FILE",
                                      N_ ("Check a saved game and print where it stands"), run };

#include "support/random-move.h"

TcGame *
tc_test_create_power_up_game (TcRandom *random)
{
  TcPosition start = { .board.size = { 4, 4 }, .mode = TC_MODE_POWER_UPS };

  for (guint cell = 0; cell < 10; cell++)
    start.board.cells[cell] = 5 + tc_random_next_below (random, 4);
  start.held[TC_FIRST_POWER_UP + tc_random_next_below (random, 3)] =
      tc_random_next_below (random, TC_MAX_HELD_POWER_UPS + 1);
  return tc_game_new_from_position (&start, tc_random_next (random));
}

TcMove
tc_test_choose_power_up (const TcGame *game, TcRandom *random)
{
  TcMove move = { .kind = TC_MOVE_UNDO + tc_random_next_below (random, TC_MOVE_RESIGN) };

  for (guint i = 0; i < tc_move_kind_get_cell_count (move.kind); i++)
    move.cells[i] = tc_random_next_below (random, tc_size_get_cell_count (tc_game_get_size (game)));
  return move;
}

void
tc_test_play_random_move (TcGame *game, TcRandom *random)
{
  g_assert_false (tc_game_is_over (game));

  for (gboolean played = FALSE; !played;)
    played = tc_random_next_below (random, 8) == 0
                 ? tc_game_append (game, tc_test_choose_power_up (game, random)) == TC_MOVE_OK
                 : tc_game_play (game, tc_random_next_below (random, TC_N_DIRECTIONS), NULL);
}

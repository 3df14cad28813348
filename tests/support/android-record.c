#include "support/android-record.h"

TcGame *
tc_test_create_android_game (guint side, guint64 seed, guint move_count)
{
  const TcPosition start = { .board = { { side, side }, { 0, 1 } } };
  TcGame *game = tc_game_new_from_position (&start, seed);
  TcRandom random = tc_random_new (seed, G_MAXUINT64);

  while (tc_game_get_cursor (game) < move_count && !tc_game_is_over (game))
    tc_game_play (game, tc_random_next_below (&random, TC_N_DIRECTIONS), NULL);
  return game;
}

static void
append_piece (GString *text, guint side, guint cell, guint rank)
{
  g_string_append_printf (text, "\"first\":{\"piece\":%u,\"square\":{\"x\":%u,\"y\":%u}}", rank,
                          cell % side, cell / side);
}

static void
append_spawn (GString *text, guint side, guint seconds, TcSpawn spawn)
{
  g_string_append_printf (text, "{\"seconds\":%u,\"moves\":[{\"move\":\"place\",", seconds);
  append_piece (text, side, spawn.cell, spawn.rank);
  g_string_append (text, "}]}");
}

static void
append_slide (GString *text, guint side, guint seconds, TcDirection direction, const TcSlide *slide)
{
  const char *separator = "";

  g_string_append_printf (text, "{\"seconds\":%u,\"moves\":[", seconds);
  for (const TcMovement *tile = slide->movements; tile < slide->movements + slide->n_movements;
       tile++)
    if (tile->from != tile->to)
      {
        g_string_append_printf (text, "%s{\"move\":\"one\",", separator);
        append_piece (text, side, tile->from, tile->rank);
        g_string_append_printf (text, ",\"destination\":{\"x\":%u,\"y\":%u}}", tile->to % side,
                                tile->to / side);
        separator = ",";
      }
  g_string_append_printf (text, "],\"player\":\"user\",\"ply\":\"%s\"}",
                          tc_direction_to_string (direction));
}

GString *
tc_test_format_android_record (const TcGame *game)
{
  const guint side = tc_game_get_size (game).columns;
  GString *text = g_string_new ("{\"note\":\"it's {a} \\\"note\\\"\",\"finalBoard\":{\"pieces\":[");
  TcPosition position = *tc_game_get_start (game);
  TcSlide slide;

  for (guint cell = 0; cell < side * side; cell++)
    g_string_append_printf (text, "%s%u", cell > 0 ? "," : "",
                            tc_game_get_board (game)->cells[cell]);
  g_string_append (text, "],\"score\":1},\"type\":\"org.andstatus.game2048:GameRecord:2\"}\n");

  append_spawn (text, side, 0, (TcSpawn){ 1, 1 });
  for (guint index = 0; index < tc_game_get_cursor (game); index++)
    {
      const TcMove move = tc_game_get_move (game, index);

      tc_position_apply (&position, move, &slide);
      append_slide (text, side, index, move.direction, &slide);
      append_spawn (text, side, index, move.spawn);
    }
  return text;
}

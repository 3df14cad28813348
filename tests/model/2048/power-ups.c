#include "model/2048/game-file.h"
#include "model/2048/journal.h"
#include "model/2048/slot.h"
#include "support/random-move.h"
#include "support/support.h"

#define HEAD "[2048]\nversion=2\nmode=power-ups\n"
#define RANDOM_GAME_COUNT 100

/* No tile can slide on either, and only the first has two equal tiles. */
#define BLOCKED_BOARD "2,4/4,2"
#define BLOCKED_DISTINCT_BOARD "2,4/8,16"

#define UNDO ((TcMove){ .kind = TC_MOVE_UNDO })
#define RESIGN ((TcMove){ .kind = TC_MOVE_RESIGN })
#define SWAP(a, b) ((TcMove){ .kind = TC_MOVE_SWAP, .cells = { a, b } })
#define REMOVE(cell) ((TcMove){ .kind = TC_MOVE_REMOVE, .cells = { cell } })

static TcGame *
create_game (const char *board, guint8 undo_count, guint8 swap_count, guint8 removal_count)
{
  return tc_game_new_from_position (
      &(TcPosition){ tc_test_parse_board (board), .mode = TC_MODE_POWER_UPS,
                     .held = { 0, undo_count, swap_count, removal_count } },
      1);
}

/* `expected` has a digit each for undos, swaps and removals. */
static void
assert_held (const TcGame *game, const char *expected)
{
  const guint8 *held = tc_game_get_position (game)->held;
  g_autofree char *actual =
      g_strdup_printf ("%u%u%u", held[TC_MOVE_UNDO], held[TC_MOVE_SWAP], held[TC_MOVE_REMOVE]);

  g_assert_cmpstr (actual, ==, expected);
}

static void
append_move (TcGame *game, TcMove move)
{
  g_assert_cmpint (tc_game_append (game, move), ==, TC_MOVE_OK);
}

static void
test_earning (void)
{
  static const char *const cases[][2] = {
    { "32,32/0,0", "000" },   { "64,64/0,0", "100" },         { "128,128/0,0", "010" },
    { "256,256/0,0", "001" }, { "512,512/0,0", "000" },       { "0,128/0,256", "000" },
    { "64,64/64,64", "200" }, { "64,64/64,64/64,64", "200" }, { "64,64/128,128/256,256", "111" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TcGame) game = create_game (cases[i][0], 0, 0, 0);
      g_autoptr (TcGame) classic = tc_test_create_game (cases[i][0]);

      g_assert_true (tc_game_play (game, TC_DIRECTION_LEFT, NULL));
      assert_held (game, cases[i][1]);
      g_assert_true (tc_game_play (classic, TC_DIRECTION_LEFT, NULL));
      assert_held (classic, "000");
    }
}

static void
test_tile_moves_outlast_undo (void)
{
  g_autoptr (TcGame) game = create_game ("64,64,128/0,0,0", 1, 0, 0);

  tc_game_play (game, TC_DIRECTION_LEFT, NULL);
  tc_game_play (game, TC_DIRECTION_LEFT, NULL);
  append_move (game, UNDO);
  tc_game_play (game, TC_DIRECTION_LEFT, NULL);
  g_assert_cmpuint (tc_game_get_tile_move (game, 7), ==, 0);
  g_assert_cmpuint (tc_game_get_tile_move (game, 8), ==, 2);
  g_assert_cmpuint (tc_game_get_tile_move (game, 9), ==, 0);

  tc_game_seek (game, 1);
  tc_game_truncate (game);
  g_assert_cmpuint (tc_game_get_tile_move (game, 8), ==, 0);
}

static void
test_swap (void)
{
  g_autoptr (TcGame) game = create_game ("2,4,2/0,0,8", 0, 1, 0);

  g_assert_cmpint (tc_game_append (game, SWAP (0, 2)), ==, TC_MOVE_INVALID_TARGET);
  g_assert_cmpint (tc_game_append (game, SWAP (0, 3)), ==, TC_MOVE_INVALID_TARGET);
  g_assert_cmpint (tc_game_append (game, SWAP (0, 200)), ==, TC_MOVE_INVALID_TARGET);
  append_move (game, SWAP (0, 5));
  tc_assert_board (tc_game_get_board (game), "8,4,2/0,0,2");
  g_assert_cmpint (tc_game_append (game, SWAP (0, 5)), ==, TC_MOVE_UNAVAILABLE);
}

static void
test_removal_leaves_a_tile (void)
{
  g_autoptr (TcGame) game = create_game ("2,4,2/0,0,2", 0, 0, 2);

  g_assert_cmpint (tc_game_append (game, REMOVE (3)), ==, TC_MOVE_INVALID_TARGET);
  append_move (game, REMOVE (2));
  tc_assert_board (tc_game_get_board (game), "0,4,0/0,0,0");
  g_assert_cmpint (tc_game_append (game, REMOVE (1)), ==, TC_MOVE_UNAVAILABLE);
  assert_held (game, "001");
}

static void
test_undo_is_no_second_roll (void)
{
  TcRandom random = tc_random_new (1, 0);

  for (guint i = 0; i < 50; i++)
    {
      g_autoptr (TcGame) game = create_game ("2,2,0,0/0,0,0,0/0,0,0,0/0,0,0,4", 2, 0, 0);
      g_autoptr (TcGame) direct = NULL;

      tc_game_edit_info (game)->seed = tc_random_next (&random);
      g_assert_cmpint (tc_game_append (game, UNDO), ==, TC_MOVE_UNAVAILABLE);
      tc_game_play (game, TC_DIRECTION_LEFT, NULL);
      tc_game_play (game, TC_DIRECTION_UP, NULL);
      direct = tc_game_copy (game);

      append_move (game, UNDO);
      append_move (game, UNDO);
      g_assert_cmpuint (tc_game_find_undone_move (game, 2), ==, 1);
      g_assert_cmpuint (tc_game_find_undone_move (game, 3), ==, 0);
      tc_assert_same_position (tc_game_get_position (game), tc_game_get_start (game));

      tc_game_play (game, TC_DIRECTION_LEFT, NULL);
      tc_game_play (game, TC_DIRECTION_UP, NULL);
      tc_assert_same_position (tc_game_get_position (game), tc_game_get_position (direct));
      assert_held (game, "000");
    }
}

static void
test_undo_refunds_nothing (void)
{
  g_autoptr (TcGame) earned = create_game ("64,64/128,128", 0, 0, 0);
  g_autoptr (TcGame) capped = create_game ("64,64/0,0", 2, 0, 0);
  g_autoptr (TcGame) spent = create_game ("2,4/0,0", 1, 1, 0);

  tc_game_play (earned, TC_DIRECTION_LEFT, NULL);
  append_move (earned, UNDO);
  tc_game_play (earned, TC_DIRECTION_LEFT, NULL);
  assert_held (earned, "010");

  tc_game_play (capped, TC_DIRECTION_LEFT, NULL);
  append_move (capped, UNDO);
  tc_game_play (capped, TC_DIRECTION_LEFT, NULL);
  assert_held (capped, "100");

  append_move (spent, SWAP (0, 1));
  append_move (spent, UNDO);
  tc_assert_board (tc_game_get_board (spent), "2,4/0,0");
  assert_held (spent, "000");
}

static void
test_resignation (void)
{
  g_autoptr (TcGame) playable = create_game ("2,4/0,0", 0, 1, 0);
  g_autoptr (TcGame) blocked = create_game (BLOCKED_BOARD, 0, 1, 0);
  g_autoptr (TcGame) over = create_game (BLOCKED_DISTINCT_BOARD, 2, 2, 0);

  g_assert_cmpint (tc_game_append (playable, RESIGN), ==, TC_MOVE_UNAVAILABLE);
  g_assert_true (tc_game_is_over (over));
  g_assert_cmpint (tc_game_append (over, RESIGN), ==, TC_MOVE_UNAVAILABLE);
  g_assert_cmpint (tc_game_append (over, SWAP (0, 1)), ==, TC_MOVE_UNAVAILABLE);

  g_assert_false (tc_game_is_over (blocked));
  append_move (blocked, RESIGN);
  g_assert_true (tc_game_is_finished (blocked));
  g_assert_cmpint (tc_game_append (blocked, SWAP (0, 1)), ==, TC_MOVE_UNAVAILABLE);
}

/* Tries every sequence of power-ups, without the model's own test for the end of a game. */
static gboolean
search_for_slide (TcPosition position)
{
  const guint cell_count = tc_size_get_cell_count (position.board.size);

  if (tc_board_can_move (&position.board) || position.held[TC_MOVE_REMOVE] > 0)
    return TRUE;

  for (guint pair = 0; position.held[TC_MOVE_SWAP] > 0 && pair < cell_count * cell_count; pair++)
    {
      TcPosition swapped = position;

      swapped.held[TC_MOVE_SWAP]--;
      swapped.held[TC_MOVE_UNDO] = 0;
      swapped.board.cells[pair / cell_count] = position.board.cells[pair % cell_count];
      swapped.board.cells[pair % cell_count] = position.board.cells[pair / cell_count];
      if (search_for_slide (swapped))
        return TRUE;
    }

  if (position.held[TC_MOVE_UNDO] == 0 || position.undo_depth == 0)
    return FALSE;
  position.held[TC_MOVE_UNDO]--;
  position.undo_depth--;
  position.board = position.undo_stack[0].board;
  position.undo_stack[0] = position.undo_stack[1];
  return search_for_slide (position);
}

static void
test_over_matches_exhaustive_search (void)
{
  TcRandom random = tc_random_new (2, 0);
  guint blocked_count = 0;

  for (guint i = 0; i < 2000; i++)
    {
      g_autoptr (TcGame) game =
          create_game (i % 2 ? "2,0/0,8" : "8,16,0/2,0,32", i % 3, i / 3 % 3, i % 7 == 0);

      tc_game_edit_info (game)->seed = i;
      while (!tc_game_is_over (game))
        {
          const TcPosition *position = tc_game_get_position (game);

          tc_test_play_random_move (game, &random);
          g_assert_cmpint (tc_game_is_over (game), ==,
                           position->resigned || !search_for_slide (*position));
          blocked_count += tc_position_allows (position, TC_MOVE_RESIGN);
        }
    }
  g_assert_cmpuint (blocked_count, >, 500);
}

static void
test_seed_deals_same_tiles_in_both_modes (void)
{
  g_autoptr (TcGame) classic = tc_test_create_random_game ((TcSize){ 4, 4 }, 5, 60);
  g_autoptr (TcGame) game = tc_game_new_with_mode (TC_MODE_POWER_UPS, (TcSize){ 4, 4 }, 5);

  for (guint index = 0; index < tc_game_get_move_count (classic); index++)
    tc_game_play (game, tc_game_get_move (classic, index).direction, NULL);

  g_assert_cmpuint (tc_game_count_common_moves (game, classic), ==, 60);
  g_assert_cmpuint (tc_game_hash_deal (game), ==, tc_game_hash_deal (classic));
  g_assert_cmpuint (tc_game_hash_content (game), !=, tc_game_hash_content (classic));
  g_assert_false (tc_game_moves_equal (game, classic));
}

static void
assert_same_state (const TcGame *a, const TcGame *b)
{
  const TcPosition *first = tc_game_get_position (a), *second = tc_game_get_position (b);

  tc_assert_same_game (a, b);
  g_assert_true (tc_game_moves_equal (a, b));
  g_assert_cmpmem (first->held, sizeof first->held, second->held, sizeof second->held);
  g_assert_cmpuint (first->slide_count, ==, second->slide_count);
  g_assert_cmpint (tc_game_is_over (a), ==, tc_game_is_over (b));
}

static char *
format_game (const TcGame *game)
{
  g_autoptr (GBytes) bytes = tc_game_file_format (game);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* A game that is loaded also goes on as the original does, so no hidden state is lost. */
static void
test_snapshot_replays (void)
{
  guint move_counts[TC_MOVE_RESIGN + 1] = { 0 };

  for (guint seed = 0; seed < RANDOM_GAME_COUNT; seed++)
    {
      TcRandom random = tc_random_new (seed, 0), same_random = random;
      g_autoptr (TcGame) game = tc_test_create_power_up_game (&random);
      g_autoptr (TcGame) loaded = tc_test_create_power_up_game (&same_random);

      while (!tc_game_is_over (game))
        {
          tc_test_play_random_move (game, &random);
          tc_test_play_random_move (loaded, &same_random);
          move_counts[tc_game_get_move (game, tc_game_get_cursor (game) - 1).kind]++;
          if (tc_game_get_cursor (game) % 7 == seed % 7 || tc_game_is_over (game))
            {
              g_autofree char *text = format_game (loaded);

              tc_game_free (loaded);
              loaded = tc_test_parse_game (text);
            }
          assert_same_state (loaded, game);
        }
    }
  for (gsize kind = 0; kind < G_N_ELEMENTS (move_counts); kind++)
    g_assert_cmpuint (move_counts[kind], >, 0);
}

/* Cut at any byte, a journal gives the game as it was after its last whole record. */
static void
test_journal_replays (void)
{
  for (guint seed = 0; seed < RANDOM_GAME_COUNT / 5; seed++)
    {
      TcRandom random = tc_random_new (seed, 0);
      g_autoptr (TcGame) game = tc_test_create_power_up_game (&random);
      g_autofree char *snapshot = format_game (game);
      g_autoptr (GString) text = g_string_append (g_string_new (snapshot), TC_JOURNAL_KEY "=");

      while (!tc_game_is_over (game))
        {
          const gsize saved_size = text->len;
          g_autoptr (TcGame) saved = tc_game_copy (game), loaded = NULL, interrupted = NULL;
          g_autofree char *prefix = NULL;
          TcJournalBase base;

          tc_journal_base_init (&base, game);
          tc_test_play_random_move (game, &random);
          tc_journal_format (game, &base, text);

          loaded = tc_test_parse_game (text->str);
          assert_same_state (loaded, game);
          prefix = g_strndup (text->str,
                              saved_size + tc_random_next_below (&random, text->len - saved_size));
          interrupted = tc_test_parse_game (prefix);
          assert_same_state (interrupted, saved);
        }
    }
}

static void
test_seek_across_checkpoints (void)
{
  TcRandom random = tc_random_new (3, 0);
  g_autoptr (TcGame) game = tc_game_new_with_mode (TC_MODE_POWER_UPS, (TcSize){ 7, 7 }, 3);
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (TcPosition));

  while (positions->len < 3000)
    {
      g_array_append_vals (positions, tc_game_get_position (game), 1);
      tc_test_play_random_move (game, &random);
    }
  for (guint i = 0; i < 500; i++)
    {
      const guint cursor = tc_random_next_below (&random, positions->len);
      const TcPosition *expected = &g_array_index (positions, TcPosition, cursor);

      tc_game_seek (game, cursor);
      tc_assert_same_position (tc_game_get_position (game), expected);
      g_assert_cmpmem (tc_game_get_position (game)->held, sizeof expected->held, expected->held,
                       sizeof expected->held);
    }
}

static void
test_version_2_sample (void)
{
  g_autofree char *text = tc_test_read_sample ("v2-power-ups.2048");
  g_autoptr (TcGame) game = tc_test_parse_game (text);
  g_autofree char *written = format_game (game);

  tc_assert_board (tc_game_get_board (game), "0,0,0,0/512,0,0,0/256,0,0,0/128,0,0,2");
  g_assert_cmpuint (tc_game_get_score (game), ==, 3896);
  assert_held (game, "111");
  g_assert_cmpstr (written, ==, text);
}

static void
test_invalid_files (void)
{
  static const char *const cases[][2] = {
    { "[2048]\nversion=2\nstart=2,4/0,0\nmoves=", "no “mode” line" },
    { "[2048]\nversion=2\nmode=zen\nstart=2,4/0,0\nmoves=", "“zen” is not a valid value" },
    { "[2048]\nversion=1\nmode=power-ups\nstart=2,4/0,0\nstart-swaps=1\nmoves=S:0:1;",
      "Move 1 is “s:0:1”" },
    { HEAD "start=2,4/0,0\nstart-swaps=3\nmoves=", "“start-swaps”" },
    { HEAD "start=2,4/0,0\nmoves=S:0:1;", "Move 1 is impossible: that power-up is not held" },
    { HEAD "start=2,4/0,0\nmoves=E;", "Move 1 is impossible: a game is given up only" },
    { HEAD "start=2,4/0,0\nstart-swaps=1\nmoves=S:0:2;", "a swap needs two tiles" },
    { HEAD "start=2,4/0,0\nstart-removals=1\nmoves=X:999;", "no tile to remove" },
    { HEAD "start=2,4/0,0\nstart-swaps=1\nmoves=S:0;", "looks like S:3:7" },
    { HEAD "start=2,4/0,0\nstart-removals=1\nmoves=X:1", "cut short in move 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      g_autoptr (GError) error = NULL;

      g_assert_null (tc_game_file_parse (bytes, &error));
      tc_assert_error_says (error, cases[i][1]);
    }
}

static void
test_slot_name (void)
{
  g_autoptr (TcGame) game = tc_game_new_with_mode (TC_MODE_POWER_UPS, (TcSize){ 4, 5 }, 1);
  g_autofree char *name = tc_slot_to_string (tc_slot_from_game (game));
  TcSlot slot;

  g_assert_cmpstr (name, ==, "power-ups-4x5");
  g_assert_true (tc_slot_parse (&slot, name));
  g_assert_true (tc_slot_equal (slot, tc_slot_from_game (game)));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/power-ups/earning", test_earning);
  g_test_add_func ("/power-ups/tile-moves-outlast-undo", test_tile_moves_outlast_undo);
  g_test_add_func ("/power-ups/swap", test_swap);
  g_test_add_func ("/power-ups/removal-leaves-a-tile", test_removal_leaves_a_tile);
  g_test_add_func ("/power-ups/undo-is-no-second-roll", test_undo_is_no_second_roll);
  g_test_add_func ("/power-ups/undo-refunds-nothing", test_undo_refunds_nothing);
  g_test_add_func ("/power-ups/resignation", test_resignation);
  g_test_add_func ("/power-ups/over-matches-exhaustive-search",
                   test_over_matches_exhaustive_search);
  g_test_add_func ("/power-ups/same-tiles-in-both-modes", test_seed_deals_same_tiles_in_both_modes);
  g_test_add_func ("/power-ups/snapshot-replays", test_snapshot_replays);
  g_test_add_func ("/power-ups/journal-replays", test_journal_replays);
  g_test_add_func ("/power-ups/seek-across-checkpoints", test_seek_across_checkpoints);
  g_test_add_func ("/power-ups/version-2-sample", test_version_2_sample);
  g_test_add_func ("/power-ups/invalid-files", test_invalid_files);
  g_test_add_func ("/power-ups/slot-name", test_slot_name);
  return g_test_run ();
}

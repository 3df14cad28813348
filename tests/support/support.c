#include "support/support.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <sys/wait.h>

#include "model/2048/game-file.h"

void
tc_test_init (int *argc, char ***argv)
{
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

TcBoard
tc_test_parse_board (const char *text)
{
  g_autoptr (GError) error = NULL;
  TcBoard board;

  tc_board_parse (&board, text, &error);
  g_assert_no_error (error);
  return board;
}

TcBoard
tc_test_create_random_board (TcRandom *random)
{
  const guint n_sides = TC_BOARD_MAX_SIDE - TC_BOARD_MIN_SIDE + 1;
  /* Few ranks make many merges; an offset reaches the large tiles. */
  const guint n_ranks = 1 + tc_random_next_below (random, 8);
  const guint lowest = 1 + tc_random_next_below (random, 2) * tc_random_next_below (random, 40);
  const double fullness = 1.3 * tc_random_next_double (random);
  TcBoard board = { 0 };

  board.size.columns = TC_BOARD_MIN_SIDE + tc_random_next_below (random, n_sides);
  board.size.rows = TC_BOARD_MIN_SIDE + tc_random_next_below (random, n_sides);
  board.cells[tc_random_next_below (random, tc_size_get_cell_count (board.size))] = lowest;
  for (guint cell = 0; cell < tc_size_get_cell_count (board.size); cell++)
    if (tc_random_next_double (random) < fullness)
      board.cells[cell] = lowest + tc_random_next_below (random, n_ranks);
  return board;
}

TcGame *
tc_test_create_game (const char *board)
{
  return tc_game_new_from_position (&(TcPosition){ tc_test_parse_board (board) }, 1);
}

TcGame *
tc_test_parse_game (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  TcGame *game = tc_game_file_parse (bytes, &error);

  g_assert_no_error (error);
  return game;
}

TcGame *
tc_test_create_random_game (TcSize size, guint64 seed, guint n_moves)
{
  TcGame *game = tc_game_new (size, seed);
  TcRandom random = tc_random_new (seed, G_MAXUINT64);

  while (tc_game_get_cursor (game) < n_moves)
    if (!tc_game_play (game, tc_random_next_below (&random, TC_N_DIRECTIONS), NULL)
        && tc_game_is_over (game))
      break;
  return game;
}

/* Turning the board round and round lasts far longer than random moves do. */
TcGame *
tc_test_create_long_game (guint n_moves)
{
  static const TcDirection round[] = { TC_DIRECTION_LEFT, TC_DIRECTION_DOWN, TC_DIRECTION_RIGHT,
                                       TC_DIRECTION_UP };
  TcGame *game = tc_game_new ((TcSize){ 9, 9 }, 1);

  tc_game_edit_info (game)->flags = TC_GAME_KEPT_GOING;
  for (guint turn = 0; tc_game_get_cursor (game) < n_moves; turn++)
    g_assert_true (tc_game_play (game, round[turn % G_N_ELEMENTS (round)], NULL)
                   || !tc_game_is_over (game));
  return game;
}

void
tc_assert_error_says (const GError *error, const char *cause)
{
  const char *message = error != NULL ? error->message : "(no error)";

  tc_assert_contains (message, cause);
}

void
tc_assert_same_position (const TcPosition *a, const TcPosition *b)
{
  g_assert_true (tc_board_equal (&a->board, &b->board));
  g_assert_cmpuint (a->score, ==, b->score);
}

void
tc_assert_same_game (const TcGame *a, const TcGame *b)
{
  tc_assert_same_position (tc_game_get_start (a), tc_game_get_start (b));
  tc_assert_same_position (tc_game_get_position (a), tc_game_get_position (b));
  g_assert_cmpuint (tc_game_get_cursor (a), ==, tc_game_get_cursor (b));
  g_assert_cmpuint (tc_game_get_winning_move (a), ==, tc_game_get_winning_move (b));
  g_assert_cmpmem (tc_game_get_info (a), sizeof *tc_game_get_info (a), tc_game_get_info (b),
                   sizeof *tc_game_get_info (b));
  g_assert_cmpuint (tc_game_get_move_count (a), ==, tc_game_get_move_count (b));
  g_assert_cmpuint (tc_game_count_common_moves (a, b), ==, tc_game_get_move_count (a));
}

void
tc_assert_survives_saving (const TcGame *game)
{
  g_autoptr (GBytes) bytes = tc_game_file_format (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (TcGame) loaded = tc_game_file_parse (bytes, &error);

  g_assert_no_error (error);
  tc_assert_same_game (loaded, game);
}

static TcTestRun
run_program (GStrvBuilder *builder)
{
  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (GError) error = NULL;
  TcTestRun run = { 0 };

  g_spawn_sync (NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run.out, &run.err, &run.status,
                &error);
  g_assert_no_error (error);
  g_assert_true (WIFEXITED (run.status));
  run.status = WEXITSTATUS (run.status);
  return run;
}

TcTestRun
tc_test_run_cli_with (const char *const *arguments)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_add (builder, g_getenv ("TILECADE_CLI"));
  g_strv_builder_addv (builder, (const char **) arguments);
  return run_program (builder);
}

TcTestRun
tc_test_run_shell (const char *script)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *directory = tc_test_build_path (".");
  g_autofree char *whole_script =
      g_strconcat ("cli () { \"$TILECADE_CLI\" \"$@\"; }; cd \"$1\" || exit; ", script, NULL);

  g_strv_builder_add_many (builder, "/bin/sh", "-c", whole_script, "sh", directory, NULL);
  return run_program (builder);
}

void
tc_test_run_clear (TcTestRun *run)
{
  g_clear_pointer (&run->out, g_free);
  g_clear_pointer (&run->err, g_free);
}

void
tc_test_assert_refused (const TcTestRun *run, int status, const char *mention)
{
  g_test_message ("%s", run->err);
  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpstr (run->out, ==, "");
  g_assert_nonnull (strstr (run->err, mention));
}

char *
tc_test_build_path (const char *name)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}

char *
tc_test_build_sample_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "samples", name, NULL);
}

char *
tc_test_read_sample (const char *name)
{
  g_autofree char *path = tc_test_build_sample_path (name);

  return tc_test_read_file (path);
}

char *
tc_test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, &error);
  g_assert_no_error (error);
  return contents;
}

void
tc_test_write_file (const char *path, const char *contents, gssize length)
{
  g_autofree char *directory = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (directory, 0700));
  /* GLib waits for the disk only when it replaces a file. */
  g_unlink (path);
  g_file_set_contents (path, contents, length, &error);
  g_assert_no_error (error);
}

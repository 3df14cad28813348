#include "model/2048/game-file.h"
#include "model/error.h"
#include "support/support.h"

#define HEAD "[2048]\nversion=1\nstart=0,0,2/0,0,0/0,2,0\n"

static TcGame *
parse (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return tc_game_file_parse (bytes, error);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, strlen (text), &error));
  tc_assert_error_says (error, cause);
}

static void
test_minimal_sample (void)
{
  g_autofree char *text = tc_test_read_sample ("v1-minimal.2048");
  g_autoptr (TcGame) game = tc_test_parse_game (text);

  tc_assert_board (tc_game_get_board (game), "2,0,0/0,0,0/4,2,0");
  g_assert_cmpuint (tc_game_get_score (game), ==, 4);
  g_assert_cmpuint (tc_game_get_cursor (game), ==, 2);
  g_assert_cmpuint (tc_game_get_info (game)->assist_flags, ==, 0);
}

static void
test_full_sample (void)
{
  g_autofree char *text = tc_test_read_sample ("v1-all-keys.2048");
  g_autoptr (TcGame) game = tc_test_parse_game (text);
  g_autoptr (GBytes) written = tc_game_file_format (game);
  const TcGameInfo info = {
    .seed = G_MAXUINT64,
    .id = 1002,
    .previous_id = 1001,
    .next_id = 1003,
    .played = 1767225600,
    .daily = 739617,
    .assist_flags = TC_ASSIST_UNDO | TC_ASSIST_HINT | TC_ASSIST_POSITION | TC_ASSIST_AUTOPLAY,
    .flags = TC_GAME_KEPT_GOING,
  };

  tc_assert_board (tc_game_get_board (game), "512,4,0,0/4,0,0,0/2,0,0,2");
  g_assert_cmpuint (tc_game_get_score (game), ==, 3512);
  g_assert_cmpuint (tc_game_get_cursor (game), ==, 2);
  g_assert_cmpuint (tc_game_get_move_count (game), ==, 4);
  g_assert_cmpmem (tc_game_get_info (game), sizeof info, &info, sizeof info);
  g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), text,
                   strlen (text));
}

static void
test_round_trip (void)
{
  TcRandom random = tc_random_new (1, 0);

  for (int i = 0; i < 200; i++)
    {
      const TcPosition start = { tc_test_create_random_board (&random),
                                 tc_random_next_below (&random, 3) };
      g_autoptr (TcGame) game = tc_game_new_from_position (&start, tc_random_next (&random));

      tc_game_edit_info (game)->id = tc_random_next (&random);
      tc_game_edit_info (game)->previous_id = tc_random_next_below (&random, 3);
      tc_game_edit_info (game)->next_id = tc_random_next_below (&random, 3);
      tc_game_edit_info (game)->played = tc_random_next_below (&random, G_MAXUINT32);
      tc_game_edit_info (game)->daily = tc_random_next_below (&random, 800000);
      tc_game_edit_info (game)->assist_flags = tc_random_next_below (&random, 16);
      tc_game_edit_info (game)->flags = tc_random_next_below (&random, 8);
      for (int tries = 0; tries < 4 * i; tries++)
        tc_game_play (game, tc_random_next_below (&random, TC_N_DIRECTIONS), NULL);
      tc_assert_survives_saving (game);

      tc_game_seek (game, tc_random_next_below (&random, tc_game_get_cursor (game) + 1));
      tc_assert_survives_saving (game);
    }
}

static void
test_edited (void)
{
  static const char *const edits[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", "\n\n \n" },
    { "\n", " \t\r\n  " },
    { "\n", "\n# A note: é = 1\n" },
    { "=", " = " },
    { ":", " : " },
    { ";", "; " },
    { ";\n", "\n" },
    { ",", " " },
    { "/", " / " },
    { "L:", "l:" },
    { "true", "TRUE" },
    { "start", "Start" },
    { "[2048]", "\xef\xbb\xbf[2048]" },
    { "[2048]", "\n# From a friend\n[2048]" },
    { "length=4\n", "" },
    { "length", "comment=A later release may add keys\nlength" },
  };
  g_autofree char *text = tc_test_read_sample ("v1-all-keys.2048");
  g_autoptr (TcGame) clean = tc_test_parse_game (text);

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (GString) edited = g_string_new (text);
      g_autoptr (TcGame) game = NULL;

      g_assert_cmpuint (g_string_replace (edited, edits[i][0], edits[i][1], 0), >, 0);
      game = tc_test_parse_game (edited->str);
      tc_assert_same_game (game, clean);
    }
}

static void
test_truncated (void)
{
  for (guint cursor = 0; cursor <= 20; cursor += 10)
    {
      g_autoptr (TcGame) whole = tc_test_create_random_game ((TcSize){ 5, 4 }, 12345, 20);
      g_autoptr (GBytes) bytes = NULL;

      tc_game_seek (whole, cursor);
      bytes = tc_game_file_format (whole);
      for (gsize size = 0; size < g_bytes_get_size (bytes); size++)
        {
          g_autoptr (GError) error = NULL;
          g_autoptr (TcGame) game = parse (g_bytes_get_data (bytes, NULL), size, &error);

          if (game != NULL)
            tc_assert_same_game (game, whole);
          else
            tc_assert_error_says (error, size == 0 ? "empty" : "cut short");
        }
    }
}

static void
test_not_a_game (void)
{
  static const char zeros[512];
  g_autoptr (GError) error = NULL;

  assert_refused ("", "empty");
  assert_refused ("\xef\xbb\xbf \r\n\n", "empty");
  assert_refused ("\x89PNG\r\n", "not UTF-8 text");
  assert_refused ("\xff\xfe[", "not UTF-8 text");
  assert_refused ("Dear friend,\n", "not a 2048 game");
  assert_refused ("[Desktop Entry]\nName=2048\n", "[2048]");

  g_assert_null (parse (zeros, sizeof zeros, &error));
  tc_assert_error_says (error, "not UTF-8 text");
}

static void
test_newer_version (void)
{
  static const char text[] = "[2048]\nversion=3\nstart=hexagon\n";
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, strlen (text), &error));
  g_assert_error (error, TC_ERROR, TC_ERROR_TOO_NEW);
  tc_assert_error_says (error, "newer version");
}

static void
test_impossible_moves (void)
{
  assert_refused (HEAD "moves=L:3:2;L:4:2;", "Move 2 is impossible: no tile can slide");
  assert_refused (HEAD "moves=L:4:2;D:6:2;", "Move 2 is impossible: its new tile");
  assert_refused (HEAD "moves=L:9:2;", "Move 1 is impossible: its new tile");
  assert_refused (HEAD "moves=L:260:2;", "Move 1 is impossible: its new tile");
  assert_refused (HEAD "moves=L:4:8;", "Move 1 is impossible: a new tile is a 2 or a 4");
  assert_refused (HEAD "moves=L:4:258;", "Move 1 is impossible: a new tile is a 2 or a 4");
  assert_refused (HEAD "moves=L:4:2;\nundone=D:0:2;D:6:2;", "Move 3 is impossible");
  assert_refused (HEAD "moves=L:4:2;X:0:2;", "Move 2 is “x:0:2”");
  assert_refused (HEAD "moves=L:4:2 D:0:2", "Move 1 is “");
}

static void
test_wrong_lines (void)
{
  assert_refused ("[2048]\nversion=0\nstart=2,0/0,2\nmoves=\n",
                  "“0” is not a valid value for “version”");
  assert_refused ("[2048]\nstart=2,0/0,2\nmoves=\n", "no “version” line");
  assert_refused ("[2048]\nversion=1\nstart=2,0/0,3\nmoves=\n", "Row 2 has “3”");
  assert_refused (HEAD "moves=L:4:2;\nD:0:2;\n", "Line 5 is not of the form key=value");
  assert_refused (HEAD "moves=L:4:2;\r\n\r\nMoves =D:0:2;\r\n", "Line 6 repeats");
  assert_refused (HEAD "moves=\n" HEAD "moves=\n", "Line 5 repeats");
  assert_refused (HEAD "moves=\nstart-score=1,000", "“start-score”");
  assert_refused (HEAD "moves=\nstart-score=18446744073709551615", "“start-score”");
  assert_refused (HEAD "moves=\nseed=-1", "“seed”");
  assert_refused (HEAD "moves=\nplayed=999999999999", "“played”");
  assert_refused (HEAD "moves=\ndaily=4294967296", "“daily”");
  assert_refused (HEAD "moves=\nused-undo=perhaps", "“used-undo”");
}

static void
assert_too_much (const char *head, const char *part, gsize count, const char *cause)
{
  g_autoptr (GString) text = g_string_new (part);

  while (text->len < count * strlen (part))
    g_string_append_len (text, text->str, MIN (text->len, count * strlen (part) - text->len));
  assert_refused (g_string_prepend (text, head)->str, cause);
}

static void
test_limits (void)
{
  assert_too_much (HEAD "moves=", "L:4:2;", TC_GAME_MAX_MOVES + 1, "five million moves");
  assert_too_much ("", " ", TC_GAME_FILE_MAX_BYTES + 1, "48 MiB");
  assert_too_much (HEAD "moves=\n", "#\n", 1000, "limit of 1000 lines");

  /* The longest game that can be played must fit in a file. */
  g_assert_cmpuint (TC_GAME_MAX_MOVES * strlen ("S:80:79;") + 4096, <, TC_GAME_FILE_MAX_BYTES);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/game-file/minimal-sample", test_minimal_sample);
  g_test_add_func ("/game-file/full-sample", test_full_sample);
  g_test_add_func ("/game-file/round-trip", test_round_trip);
  g_test_add_func ("/game-file/edited", test_edited);
  g_test_add_func ("/game-file/truncated", test_truncated);
  g_test_add_func ("/game-file/not-a-game", test_not_a_game);
  g_test_add_func ("/game-file/newer-version", test_newer_version);
  g_test_add_func ("/game-file/impossible-moves", test_impossible_moves);
  g_test_add_func ("/game-file/wrong-lines", test_wrong_lines);
  g_test_add_func ("/game-file/limits", test_limits);
  return g_test_run ();
}

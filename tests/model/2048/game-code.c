#include "model/2048/game-code.h"
#include "model/2048/daily.h"
#include "support/support.h"

static TcGame *
deal (const char *code)
{
  g_autoptr (GError) error = NULL;
  TcMode mode;
  TcSize size;
  guint64 seed;

  tc_game_code_parse (code, &mode, &size, &seed, &error);
  g_assert_no_error (error);
  return tc_game_new_with_mode (mode, size, seed);
}

static void
assert_code (const TcGame *game, const char *expected)
{
  g_autofree char *code = tc_game_format_code (game);

  g_assert_cmpstr (code, ==, expected);
}

/* A code deals the same game in every release: never change these rows. */
static void
test_pinned (void)
{
  static const struct
  {
    const char *code, *start, *end;
    guint64 score;
  } games[] = {
    { "4x4-0000000", "0,0,2,0/0,2,0,0/0,0,0,0/0,0,0,0", "0,0,0,2/2,4,2,4/8,32,128,32/4,2,4,2",
      1000 },
    { "4x4-000200P", "0,0,0,0/0,0,0,2/0,0,0,2/0,0,0,0", "4,2,32,2/8,32,8,4/4,16,4,32/2,4,16,2",
      500 },
    { "4x4-PU-000200Q", "0,0,0,0/0,0,0,2/0,0,0,2/0,0,0,0", "4,2,32,2/8,32,8,4/4,16,4,32/2,4,16,2",
      500 },
    { "5x3-FZZZZZZZZZZZZQ", "0,0,0,0,0/0,0,2,0,0/0,0,0,0,2", "4,32,4,8,4/2,4,64,32,2/16,2,16,8,4",
      680 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (TcGame) game = deal (games[i].code);

      for (int key = 0; key < 100; key++)
        tc_game_play (game, key % TC_N_DIRECTIONS, NULL);
      assert_code (game, games[i].code);
      tc_assert_board (&tc_game_get_start (game)->board, games[i].start);
      tc_assert_board (tc_game_get_board (game), games[i].end);
      g_assert_cmpuint (tc_game_get_score (game), ==, games[i].score);
    }
}

static void
assert_daily (GDateYear year, GDateMonth month, GDateDay day, const char *code)
{
  g_autoptr (GDate) date = g_date_new_dmy (day, month, year);
  g_autoptr (TcGame) game = tc_daily_new (g_date_get_julian (date));

  assert_code (game, code);
  g_assert_cmpuint (tc_game_get_info (game)->daily, ==, g_date_get_julian (date));
}

static void
test_pinned_daily (void)
{
  assert_daily (2026, G_DATE_JANUARY, 1, "4x4-RQRNG8R");
  assert_daily (2032, G_DATE_FEBRUARY, 29, "4x4-DDY20DQ");
}

static void
test_round_trip (void)
{
  TcRandom random = tc_random_new (1, 0);

  for (int i = 0; i < 1000; i++)
    {
      const TcSize size = tc_test_create_random_board (&random).size;
      const guint64 seed = tc_random_next (&random) >> i % 64;
      const TcMode mode = tc_random_next_below (&random, 2);
      g_autofree char *code = tc_game_code_format (mode, size, seed);
      g_autoptr (TcGame) game = deal (code);

      g_assert_cmpint (tc_game_get_mode (game), ==, mode);
      g_assert_true (tc_size_equal (tc_game_get_size (game), size));
      g_assert_cmpuint (tc_game_get_info (game)->seed, ==, seed);
    }
}

static void
test_spellings (void)
{
  static const char *const spellings[] = { "4X4-000200p", " 4 x 4  000 200 P\r\n", "4x4oOo2OOP" };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (TcGame) game = deal (spellings[i]);

      assert_code (game, "4x4-000200P");
    }
}

static void
assert_refused (const char *code)
{
  g_autoptr (GError) error = NULL;
  TcMode mode;
  TcSize size;
  guint64 seed;

  g_assert_false (tc_game_code_parse (code, &mode, &size, &seed, &error));
  tc_assert_error_says (error, "wrong or missing character");
}

static void
test_typing_errors (void)
{
  static const char code[] = "4x4-RQRNG8R";

  for (gsize i = 0; i < strlen (code); i++)
    {
      g_autofree char *cut = g_strndup (code, i);
      g_autofree char *mistyped = g_strdup (code);

      assert_refused (cut);
      for (const char *key = "0123456789ABCDEFGHJKMNPQRSTUVWYZ?"; *key != '\0'; key++)
        {
          mistyped[i] = *key;
          if (*key != code[i] && code[i] != '-')
            assert_refused (mistyped);
        }
    }
  assert_refused ("4x4-G0000000000000"); /* 2⁶⁴ */
  assert_refused ("4x4-PU-000200P");
  assert_refused ("4x4-000200Q");
  assert_refused ("4x4-PU");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/game-code/pinned", test_pinned);
  g_test_add_func ("/game-code/pinned-daily", test_pinned_daily);
  g_test_add_func ("/game-code/round-trip", test_round_trip);
  g_test_add_func ("/game-code/spellings", test_spellings);
  g_test_add_func ("/game-code/typing-errors", test_typing_errors);
  return g_test_run ();
}

#include "model/2048/gnome-save.h"
#include "support/support.h"

static void
assert_reads_as (const char *text, const char *board, guint64 score)
{
  g_autoptr (TcGame) game = tc_test_parse_game (text);

  tc_assert_board (tc_game_get_board (game), board);
  g_assert_cmpuint (tc_game_get_score (game), ==, score);
  g_assert_cmpuint (tc_game_get_move_count (game), ==, 0);
  tc_assert_survives_saving (game);
}

static void
test_samples (void)
{
  g_autofree char *with_score = tc_test_read_sample ("gnome-with-score");
  g_autofree char *without_score = tc_test_read_sample ("gnome-without-score");

  assert_reads_as (with_score, "0,0,2,0,0/4,16,0,0,2/128,64,8,4,2", 1096);
  assert_reads_as (without_score, "2,4/16,8", 4 * 1 + 16 * 3 + 8 * 2);
}

static void
test_edited (void)
{
  static const char *const spellings[] = {
    "2 3\r\n2 0 0\r\n0 8 4\r\n16\r\n",
    "\n\n2 3\n\n2 0 0\n\n0 8 4\n\n16\n\n",
    " 2  3 \n  2\t0 0 \n0 8 4\t\n 16",
    ("\xef\xbb\xbf"
     "2 3\r2 0 0\r0 8 4\r16\r"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    assert_reads_as (spellings[i], "2,0,0/0,8,4", 16);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { " \n", "empty" },
    { "2\n2 0\n0 2\n", "not a 2048 game" },
    { "2 2 2\n2 0\n0 2\n", "not a 2048 game" },
    { "1 4\n2 0 0 0\n", "2 to 9" },
    { "258 2\n2 0\n0 2\n", "2 to 9" },
    { "3 2\n2 0\n0 2\n", "cut short" },
    { "3 2\n2 0\n0 2\n16\n", "Row 3" },
    { "2 3\n2 0\n0 2\n", "not the size" },
    { "2 2\n2 0\n0 6\n", "Row 2 has “6”" },
    { "2 2\n2 0\n0 2\n4 4\n", "Only a score" },
    { "2 2\n2 0\n0 2\n-4\n", "Only a score" },
    { "2 2\n2 0\n0 2\n4\n4\n", "Only a score" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (tc_gnome_save_parse (cases[i][0], &error));
      tc_assert_error_says (error, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/gnome-save/samples", test_samples);
  g_test_add_func ("/gnome-save/edited", test_edited);
  g_test_add_func ("/gnome-save/refusals", test_refusals);
  return g_test_run ();
}

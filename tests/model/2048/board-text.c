#include "support/support.h"

static void
test_round_trip (void)
{
  TcRandom random = tc_random_new (1, 0);

  for (int i = 0; i < 500; i++)
    {
      const TcBoard board = tc_test_create_random_board (&random);
      g_autofree char *text = tc_board_to_string (&board);
      const TcBoard again = tc_test_parse_board (text);

      g_assert_true (tc_board_equal (&board, &again));
    }
}

static void
test_spellings (void)
{
  static const char *const spellings[] = {
    "2 0 16/0 4 0",         "2, 0, 16 / 0, 4, 0",  "2,0,16,/0,4,0,/",
    "\n 2\t0  16\n0 4 0\n", "2,0,16\r\n\r\n0,4,0", "002 000 016\r000 004 000",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      const TcBoard board = tc_test_parse_board (spellings[i]);

      tc_assert_board (&board, "2,0,16/0,4,0");
    }
}

static void
assert_refused (const char *text, const char *cause)
{
  TcBoard board = tc_test_parse_board ("2,0/0,4");
  g_autoptr (GError) error = NULL;

  g_assert_false (tc_board_parse (&board, text, &error));
  tc_assert_error_says (error, cause);
  tc_assert_board (&board, "2,0/0,4");
}

static void
test_refusals (void)
{
  g_autofree char *endless = g_strnfill (TC_BOARD_TEXT_MAX_BYTES + 1, ' ');

  assert_refused ("", "2 to 9");
  assert_refused ("2,4", "2 to 9");
  assert_refused ("2/4", "2 to 9");
  assert_refused ("2 0 0 0 0 0 0 0 0 0/2 0 0 0 0 0 0 0 0 0", "2 to 9");
  assert_refused ("2 0/2 0/2 0/2 0/2 0/2 0/2 0/2 0/2 0/2 0", "2 to 9");
  assert_refused ("2,0/0,4,0", "Row 2 is not as long");
  assert_refused ("2,,0/0,4,0", "Row 1 has a blank cell");
  assert_refused ("2,0/0,3", "Row 2 has “3”");
  assert_refused ("1,0/0,2", "Row 1 has “1”");
  assert_refused ("-2,0/0,2", "“-2”");
  assert_refused ("2.0,0/0,2", "“2.0”");
  assert_refused ("0x10,0/0,2", "“0x10”");
  assert_refused ("1,024 0/0 2", "“1”");
  assert_refused ("18446744073709551616,0/0,2", "“18446744073709551616”");
  assert_refused ("%s\x1b\xff,0/0,2", "“%s �”");
  assert_refused ("9223372036854775808,9223372036854775808/0,2", "add up to more");
  assert_refused ("0,0/0,0", "no tiles");
  assert_refused (endless, "too long");
}

static void
test_sizes (void)
{
  static const char *const wrong[] = { "", "4", "4x", "4x4x4", "1x4", "4x10", "260x4", "-4x4" };
  g_autofree char *text = NULL;
  TcSize size;

  g_assert_true (tc_size_parse (&size, " 5 X 3 ", NULL));
  g_assert_cmpuint (size.columns, ==, 5);
  text = tc_size_to_string (size);
  g_assert_cmpstr (text, ==, "5x3");

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    g_assert_false (tc_size_parse (&size, wrong[i], NULL));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/board-text/round-trip", test_round_trip);
  g_test_add_func ("/board-text/spellings", test_spellings);
  g_test_add_func ("/board-text/refusals", test_refusals);
  g_test_add_func ("/board-text/sizes", test_sizes);
  return g_test_run ();
}

#include "fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = tc_fuzz_text (data, size);
  g_autoptr (GError) error = NULL;
  TcBoard board;
  TcSize sides;
  const gboolean accepted = tc_board_parse (&board, text, &error);

  if (tc_fuzz_check_verdict (accepted, error))
    {
      g_autofree char *written = tc_board_to_string (&board);
      const TcBoard again = tc_test_parse_board (written);

      g_assert_true (tc_board_equal (&board, &again));
      g_assert_true (tc_board_can_move (&board) || tc_board_count_empty (&board) == 0);
    }
  if (tc_size_parse (&sides, text, NULL))
    g_assert_true (tc_size_is_valid (sides.columns, sides.rows));
  return 0;
}

#include "core/import/import.h"
#include "fuzz/fuzz.h"
#include "model/import/board-reader.h"

/* Without blank cells or blank lines, a board in the strict form must read the same both ways. */
static void
check_against_strict_form (const char *text)
{
  TcBoard strict, lenient;

  if (!tc_board_parse (&strict, text, NULL) || strlen (text) > 1000
      || g_regex_match_simple ("\\t|,\\s*([\\r\\n/]|$)|[\\r\\n]\\s*[\\r\\n]", text, 0, 0))
    return;

  g_assert_true (tc_board_read (&lenient, text, NULL));
  g_assert_true (tc_board_equal (&strict, &lenient));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *text = tc_fuzz_text (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TcGame) game = tc_import_bytes (bytes, size % 2, NULL, &error);

  if (tc_fuzz_check_verdict (game != NULL, error))
    tc_assert_survives_saving (game);
  check_against_strict_form (text);
  return 0;
}

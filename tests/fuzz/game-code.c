#include "model/2048/game-code.h"
#include "fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = tc_fuzz_text (data, size);
  g_autoptr (GError) error = NULL;
  TcMode mode, mode_again;
  TcSize sides, sides_again;
  guint64 seed, seed_again;
  const gboolean accepted = tc_game_code_parse (text, &mode, &sides, &seed, &error);

  if (tc_fuzz_check_verdict (accepted, error))
    {
      g_autofree char *written = tc_game_code_format (mode, sides, seed);

      g_assert_true (tc_game_code_parse (written, &mode_again, &sides_again, &seed_again, NULL));
      g_assert_true (mode == mode_again && tc_size_equal (sides, sides_again)
                     && seed == seed_again);
    }
  return 0;
}

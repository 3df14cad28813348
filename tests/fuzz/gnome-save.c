#include "model/2048/gnome-save.h"
#include "fuzz/fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = tc_fuzz_text (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TcGame) game = tc_gnome_save_parse (text, &error);

  if (tc_fuzz_check_verdict (game != NULL, error))
    {
      for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
        tc_game_play (game, direction, NULL);
      tc_assert_survives_saving (game);
    }
  return 0;
}

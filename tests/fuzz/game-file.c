#include "model/2048/game-file.h"
#include "fuzz/fuzz.h"
#include "model/2048/score-series.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TcGame) game = tc_game_file_parse (bytes, &error);

  if (tc_fuzz_check_verdict (game != NULL, error))
    {
      g_assert_cmpfloat (tc_score_series_compute (game).scores[TC_SCORE_SERIES_N_SAMPLES - 1], ==,
                         tc_game_get_score (game));
      tc_assert_survives_saving (game);
    }
  return 0;
}

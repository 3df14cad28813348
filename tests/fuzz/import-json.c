#include "core/import/import.h"
#include "fuzz/fuzz.h"

/* Only inputs with a brace near their start are read, so that the time goes to the JSON readers. */
int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TcGame) game = NULL;

  if (size < 2 || (data[0] != '{' && data[1] != '{'))
    return 0;

  game = tc_import_bytes (bytes, TC_IMPORT_SOURCE_FILE, NULL, &error);
  if (tc_fuzz_check_verdict (game != NULL, error))
    tc_assert_survives_saving (game);
  return 0;
}

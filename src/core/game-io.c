#include "core/game-io.h"

#include "core/file-io.h"
#include "model/2048/game-file.h"

TcGame *
tc_game_read (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes =
      tc_file_read_bounded (file, TC_GAME_FILE_MAX_BYTES, cancellable, error);

  return bytes != NULL ? tc_game_file_parse (bytes, error) : NULL;
}

gboolean
tc_game_write (const TcGame *game, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = tc_game_file_format (game);

  return tc_file_write_atomically (path, bytes, error);
}

#include <sys/stat.h>
#include <unistd.h>

#include "core/import/import-io.h"
#include "model/2048/game-code.h"
#include "model/error.h"
#include "support/support.h"

static TcGame *
import_as (const char *text, TcImportSource source, TcImportKind *kind, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tc_import_bytes (bytes, source, kind, error);
}

static void
test_formats (void)
{
  static const struct
  {
    const char *text;
    TcImportSource source;
    TcImportKind kind;
    const char *board;
  } cases[] = {
    { "2 2\n2 0\n0 4\n", TC_IMPORT_SOURCE_FILE, TC_IMPORT_KIND_GAME, "2,0/0,4" },
    { "2 2\n2 0\n0 4\n", TC_IMPORT_SOURCE_TEXT, TC_IMPORT_KIND_BOARD, "2,2/2,0/0,4" },
    { "2 2\n2 0\n0 4\n12", TC_IMPORT_SOURCE_TEXT, TC_IMPORT_KIND_GAME, "2,0/0,4" },
    { "2\t4\t\t\n2\t0\t0\t0\n0\t4\t0\t0\n", TC_IMPORT_SOURCE_FILE, TC_IMPORT_KIND_GAME,
      "2,0,0,0/0,4,0,0" },
    { "2\t\t2\n\t8\t16\n32\t64\t", TC_IMPORT_SOURCE_FILE, TC_IMPORT_KIND_BOARD,
      "2,0,2/0,8,16/32,64,0" },
    { "[2048][0]\n[4][2048]\n", TC_IMPORT_SOURCE_FILE, TC_IMPORT_KIND_BOARD, "2048,0/4,2048" },
    { "# 2048\n [2048] \r\nversion=1\nstart=2,0/0,4\nmoves=", TC_IMPORT_SOURCE_TEXT,
      TC_IMPORT_KIND_GAME, "2,0/0,4" },
    { "Look:\n```ini\n[2048]\nversion=1\nstart=2,0/0,4\nmoves=\n```", TC_IMPORT_SOURCE_TEXT,
      TC_IMPORT_KIND_GAME, "2,0/0,4" },
    { "I have 2 or 3 moves\r\n```\r\n2 -\r\n- 4\r\n```\r\n8 8", TC_IMPORT_SOURCE_TEXT,
      TC_IMPORT_KIND_BOARD, "2,0/0,4" },
    { "{{2,0},{0,4}}", TC_IMPORT_SOURCE_TEXT, TC_IMPORT_KIND_BOARD, "2,0/0,4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      TcImportKind kind;
      g_autoptr (TcGame) game = import_as (cases[i].text, cases[i].source, &kind, &error);

      g_assert_no_error (error);
      tc_assert_board (tc_game_get_board (game), cases[i].board);
      g_assert_cmpint (kind, ==, cases[i].kind);
    }
}

static void
test_code_among_text (void)
{
  static const char *const texts[] = {
    "4x4-RQRNG8R",
    " 4 x 4 rqr ng8r\n",
    "Try 4x4-RQRNG8R, it's hard",
    "4x4-RQRNG8R is hard.",
    "(4×4–rqrng8r)",
    "试试4x4-RQRNG8R吧",
    "Tilecade 2026-01-01\nScore 2,048\nTop tile 256\n4x4-RQRNG8R\n",
    "My 4x4-board: 4x4-RQRNG8R. Again, 4X4-RQRNG8R!",
    "Try\n```\n4x4-RQRNG8R\n```",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      TcImportKind kind;
      g_autoptr (TcGame) game = tc_import_text (texts[i], &kind, &error);
      g_autofree char *code = NULL;

      g_assert_no_error (error);
      g_assert_cmpint (kind, ==, TC_IMPORT_KIND_CODE);
      code = tc_game_format_code (game);
      g_assert_cmpstr (code, ==, "4x4-RQRNG8R");
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { " \n", "empty" },
    { "Dear friend,\n", "no board, game or game code" },
    { "\x89PNG\r\n", "not UTF-8" },
    { "Try 4x4-RQRNG8S!", "wrong or missing character" },
    { "4x4 RQRNG8", "wrong or missing character" },
    { "4x4-RQRNG8R or 4x4-DDY20DQ", "several game codes" },
    { "3 3\n2 0 0\n0 2 0\n", "rows of the board are missing" },
    { "2 0\n0 6", "Line 2 has “6”" },
    { "[2048]\nversion=1\n", "no “start” line" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import_as (cases[i][0], TC_IMPORT_SOURCE_FILE, NULL, &error));
      tc_assert_error_says (error, cases[i][1]);
    }
}

static void
test_size_limits (void)
{
  static const char *const cases[][2] = { { "[2048]\n", "48 MiB" }, { "{\"note\":", "256 MiB" } };
  g_autofree char *path = tc_test_build_path ("sparse");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      tc_test_write_file (path, cases[i][0], -1);
      g_assert_no_errno (truncate (path, 300000000));
      g_assert_null (tc_import_file (file, NULL, NULL, &error));
      g_assert_error (error, TC_ERROR, TC_ERROR_TOO_LARGE);
      tc_assert_error_says (error, cases[i][1]);
    }
}

static void
store_result_cb (GObject *source, GAsyncResult *result, gpointer location)
{
  *(GAsyncResult **) location = g_object_ref (result);
}

static void
test_stream_async (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data ("2 2\n2 0\n0 4", -1, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (TcGame) game = NULL;
  TcImportKind kind = TC_IMPORT_KIND_GAME;

  tc_import_stream_async (stream, NULL, store_result_cb, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  game = tc_import_finish (result, &kind, NULL);
  tc_assert_board (tc_game_get_board (game), "2,2/2,0/0,4");
  g_assert_cmpint (kind, ==, TC_IMPORT_KIND_BOARD);
}

static void
assert_async_refusal (GAsyncResult **result, const char *cause)
{
  g_autoptr (GError) error = NULL;

  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (tc_import_finish (*result, NULL, &error));
  tc_assert_error_says (error, cause);
}

static void
test_long_stream_is_left_unread (void)
{
  g_autofree char *text = g_strnfill (1000000, 'a');
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (GAsyncResult) result = NULL;

  tc_import_stream_async (stream, NULL, store_result_cb, &result);
  assert_async_refusal (&result, "64 KiB");
  g_assert_cmpint (g_seekable_tell (G_SEEKABLE (stream)), <, (goffset) 2 * TC_BOARD_TEXT_MAX_BYTES);
}

static void
test_fifo_is_refused (void)
{
  g_autofree char *path = tc_test_build_path ("fifo");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;

  g_assert_no_errno (mkfifo (path, 0600));
  tc_import_file_async (file, NULL, store_result_cb, &result);
  assert_async_refusal (&result, "not a regular file");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/import/formats", test_formats);
  g_test_add_func ("/import/code-among-text", test_code_among_text);
  g_test_add_func ("/import/refusals", test_refusals);
  g_test_add_func ("/import/size-limits", test_size_limits);
  g_test_add_func ("/import/stream-async", test_stream_async);
  g_test_add_func ("/import/long-stream", test_long_stream_is_left_unread);
  g_test_add_func ("/import/fifo", test_fifo_is_refused);
  return g_test_run ();
}

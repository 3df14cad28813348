/* What tests and benchmarks of every layer share. */

#pragma once

#include <string.h>

#include "model/2048/board-text.h"
#include "model/2048/game.h"

/* g_test_init (), with the home and XDG folders moved to a temporary place. */
void tc_test_init (int *argc, char ***argv);

TcBoard tc_test_parse_board (const char *text);
TcBoard tc_test_create_random_board (TcRandom *random);

/* From a board's text, and from a file's. */
TcGame *tc_test_create_game (const char *board);
TcGame *tc_test_parse_game (const char *text);

/* Plays random moves until the game is over or has `n_moves`. */
TcGame *tc_test_create_random_game (TcSize size, guint64 seed, guint n_moves);

/* A 9x9 game of any length up to the limit. */
TcGame *tc_test_create_long_game (guint n_moves);

#define tc_assert_board(board, expected)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_board = tc_board_to_string (board);                                    \
    g_assert_cmpstr (actual_board, ==, expected);                                                  \
  }                                                                                                \
  G_STMT_END

#define tc_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, part, text);                                   \
  }                                                                                                \
  G_STMT_END

void tc_assert_error_says (const GError *error, const char *cause);

/* Compares the positions, the moves, the cursor and the info. */
void tc_assert_same_game (const TcGame *a, const TcGame *b);
void tc_assert_same_position (const TcPosition *a, const TcPosition *b);
void tc_assert_survives_saving (const TcGame *game);

typedef struct
{
  int status;
  char *out;
  char *err;
} TcTestRun;

/* Runs tilecade-cli with the arguments before the NULL. */
TcTestRun tc_test_run_cli_with (const char *const *arguments);
#define tc_test_run_cli(...) tc_test_run_cli_with ((const char *const[]){ __VA_ARGS__ })

/* Runs `script` in this test's temporary directory, with the function `cli` for tilecade-cli. */
TcTestRun tc_test_run_shell (const char *script);
void tc_test_run_clear (TcTestRun *run);

/* The run ended with `status`, printed no result, and has `mention` in its message. */
void tc_test_assert_refused (const TcTestRun *run, int status, const char *mention);

/* A path in this test's temporary folder. */
char *tc_test_build_path (const char *name);

/* A file of tests/samples. */
char *tc_test_build_sample_path (const char *name);
char *tc_test_read_sample (const char *name);

/* Stops the test if they fail. Writing makes the folders that lead to the file. */
char *tc_test_read_file (const char *path);
void tc_test_write_file (const char *path, const char *contents, gssize length);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TcTestRun, tc_test_run_clear)

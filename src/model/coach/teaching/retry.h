/* A second attempt at a game from one of its moves, and how it compares with the original. */

#pragma once

#include "model/2048/game.h"

typedef struct
{
  guint start_cursor;
  guint original_cursor;
  guint64 original_score;
} TcRetry;

/* @original: its cursor is at its end */
TcRetry tc_retry_create (const TcGame *original, guint start_cursor);

/* The practice game: @original up to the retry's start. */
TcGame *tc_retry_create_game (const TcRetry *self, const TcGame *original);

/* One line: the three fields, in order. */
gboolean tc_retry_parse (TcRetry *self, const char *text);
char *tc_retry_to_string (const TcRetry *self);

/* How @practice stands against the original, translated. It changes when @practice outlasts the
 * original and when it ends, and not with every move. */
char *tc_retry_describe (const TcRetry *self, const TcGame *practice);

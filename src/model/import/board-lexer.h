/* Splits a board, as people write it, into tokens. board-reader.c gives them their meaning. */

#pragma once

#include <glib.h>

/* Several times what a 9x9 board needs in its most verbose form. */
#define TC_BOARD_MAX_TOKENS 2048

typedef enum
{
  TC_TOKEN_CELL, /* a tile, or a symbol for an empty cell */
  TC_TOKEN_WORD, /* any other run of characters */
  TC_TOKEN_PIPE,
  TC_TOKEN_SEMICOLON,
  TC_TOKEN_COMMA,
  TC_TOKEN_TAB,
  TC_TOKEN_OPEN_BRACKET,
  TC_TOKEN_CLOSE_BRACKET,
  TC_TOKEN_ROW_END,
  TC_TOKEN_NEWLINE,
  TC_TOKEN_RULE,  /* a whole line of border characters, with its line break */
  TC_TOKEN_SPACE, /* never emitted; the reader overwrites tokens with it to delete them */
} TcTokenKind;

typedef struct
{
  TcTokenKind kind;
  guint rank; /* of a cell */
  guint line; /* from 1 */
  guint length;
  const char *text; /* points into the input */
} TcToken;

typedef struct
{
  guint count;
  TcToken items[TC_BOARD_MAX_TOKENS];
} TcTokenList;

/* `text` must be valid UTF-8. The last token ends a line. Returns FALSE if there are too many. */
gboolean tc_token_list_init (TcTokenList *self, const char *text);

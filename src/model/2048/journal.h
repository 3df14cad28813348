/* The changes that follow a snapshot in a game file, so that saving a move does not rewrite the
 * game. The journal is the value of the file's last key, a list of records that each end in ";". */

#pragma once

#include "model/2048/game.h"

#define TC_JOURNAL_KEY "journal"

/* What a file holds, as far as the next records depend on it. */
typedef struct
{
  TcGameInfo info;
  guint cursor;
  guint move_count;
  guint common_move_count; /* of its moves, those that the game still has */
} TcJournalBase;

void tc_journal_base_init (TcJournalBase *self, const TcGame *game);

/* Appends the records that lead from `base` to `game`: none, if they are equal. */
void tc_journal_format (const TcGame *game, const TcJournalBase *base, GString *text);

/* Ignores what follows the last ";". */
gboolean tc_journal_apply (TcGame *game, const char *text, GError **error);

/* The size of a file without what an interrupted append left at its end: part of a record or of the
 * key, or NUL bytes. `ends_in_journal` receives whether more records can follow directly. */
gsize tc_journal_measure_file (const char *data, gsize size, gboolean *ends_in_journal);

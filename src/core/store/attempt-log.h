/* Which games were played from which deal. The log outlives their files, and is only appended to.
 */

#pragma once

#include "core/store/data-directory.h"

typedef struct
{
  TcDataDirectory *directory;
  char *path;
  GString *unsaved;
} TcAttemptLog;

void tc_attempt_log_init (TcAttemptLog *self, TcDataDirectory *directory);
void tc_attempt_log_clear (TcAttemptLog *self);

/* The IDs of the games, as guint64, in the order of their first moves. An ID may repeat. */
GArray *tc_attempt_log_find (const TcAttemptLog *self, guint64 deal_hash);

void tc_attempt_log_add (TcAttemptLog *self, guint64 deal_hash, guint64 id);
gboolean tc_attempt_log_save (TcAttemptLog *self, GError **error);

/* The file behind a TcRecordTable. */

#pragma once

#include "core/store/data-directory.h"

typedef struct
{
  TcDataDirectory *directory;
  char *path;
  TcFileIdentity identity; /* as this process last read or wrote it */
} TcRecordLog;

void tc_record_log_init (TcRecordLog *self, TcDataDirectory *directory);
void tc_record_log_clear (TcRecordLog *self);

/* The whole log, if it has entries that this process has not seen, or else NULL. */
GBytes *tc_record_log_read_changes (TcRecordLog *self);

gboolean tc_record_log_append (TcRecordLog *self, const GString *entries, GError **error);

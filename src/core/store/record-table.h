/* Small values that outlive game files: best scores, daily results and the like. They are stored
 * as a log of changes, so a change is a short append, and the changes of two processes merge. */

#pragma once

#include <glib-object.h>

#define TC_TYPE_RECORD_TABLE (tc_record_table_get_type ())
G_DECLARE_FINAL_TYPE (TcRecordTable, tc_record_table, TC, RECORD_TABLE, GObject)

/* Emits "changed" with the group as its detail, or for every group after tc_record_table_merge ().
 */
TcRecordTable *tc_record_table_new (void);

/* NULL and 0 if there is no such record. */
const char *tc_record_table_get_string (TcRecordTable *self, const char *group, const char *key);
guint64 tc_record_table_get_number (TcRecordTable *self, const char *group, const char *key);

/* Sorted. */
GStrv tc_record_table_list_keys (TcRecordTable *self, const char *group);

/* The latest value wins. NULL removes the record. */
void tc_record_table_set_string (TcRecordTable *self, const char *group, const char *key,
                                 const char *value);

/* The highest value wins. */
void tc_record_table_raise_number (TcRecordTable *self, const char *group, const char *key,
                                   guint64 value);

/* For the store: */

/* The log entries that are not on the disk yet, and the report that the first `size` bytes are. */
const GString *tc_record_table_get_unsaved (TcRecordTable *self);
void tc_record_table_mark_saved (TcRecordTable *self, gsize size);

void tc_record_table_merge (TcRecordTable *self, GBytes *log);

/* The shortest log that gives this table. */
GBytes *tc_record_table_format (TcRecordTable *self);

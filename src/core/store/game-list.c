#include "core/store/game-list.h"

#include "core/store/game-scanner.h"

struct _TcGameList
{
  GObject parent_instance;
  TcStoreBackend *backend;
  TcGameScanner *scanner; /* the thread's, while `scanning` */
  gboolean scanning;
  GPtrArray *items;
  GHashTable *changes; /* from ID to TcGameItem: what the store has done since the scan began */
  double progress;
  guint error_count;
  char *first_error;
};

static guint scan_changed_signal;

static void list_model_init (GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TcGameList, tc_game_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GPtrArray *
merge_changes (TcGameList *self, const GPtrArray *base)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new ();
  GPtrArray *merged = g_ptr_array_new_full (base->len, g_object_unref);
  GHashTableIter iter;
  gpointer item;
  guint next = 0;

  for (g_hash_table_iter_init (&iter, self->changes); g_hash_table_iter_next (&iter, NULL, &item);)
    g_ptr_array_add (changes, item);
  g_ptr_array_sort (changes, tc_game_item_compare_newest_first);

  for (guint i = 0; i < base->len; i++)
    {
      while (next < changes->len
             && tc_game_item_compare_newest_first (&changes->pdata[next], &base->pdata[i]) < 0)
        g_ptr_array_add (merged, g_object_ref (changes->pdata[next++]));
      if (!g_hash_table_contains (self->changes,
                                  &tc_game_item_get_summary (base->pdata[i])->info.id))
        g_ptr_array_add (merged, g_object_ref (base->pdata[i]));
    }
  while (next < changes->len)
    g_ptr_array_add (merged, g_object_ref (changes->pdata[next++]));
  return merged;
}

static gboolean
is_same_row (TcGameItem *a, TcGameItem *b)
{
  return a == b || tc_summary_equal (tc_game_item_get_summary (a), tc_game_item_get_summary (b));
}

/* Rows that have not changed keep their objects, and so their widgets and the focus. */
static void
set_items (TcGameList *self, const GPtrArray *base)
{
  g_autoptr (GPtrArray) old = self->items;
  GPtrArray *items = merge_changes (self, base);
  const guint limit = MIN (old->len, items->len);
  guint head = 0, tail = 0;

  for (; head < limit && is_same_row (old->pdata[head], items->pdata[head]); head++)
    g_set_object (&items->pdata[head], old->pdata[head]);
  for (; head + tail < limit
         && is_same_row (old->pdata[old->len - 1 - tail], items->pdata[items->len - 1 - tail]);
       tail++)
    g_set_object (&items->pdata[items->len - 1 - tail], old->pdata[old->len - 1 - tail]);

  self->items = items;
  if (head + tail < MAX (old->len, items->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                items->len - head - tail);
}

/* A move in the game in progress must not cost a pass over the list, so it shows at the next scan.
 */
void
tc_game_list_apply_changes (TcGameList *self, const GArray *summaries)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < summaries->len; i++)
    {
      const TcSummary *summary = &g_array_index (summaries, TcSummary, i);
      TcGameItem *known = g_hash_table_lookup (self->changes, &summary->info.id), *item;

      if (known != NULL && tc_summary_equal (tc_game_item_get_summary (known), summary))
        continue;

      changed |= known == NULL || summary->location != TC_LOCATION_IN_PROGRESS
                 || tc_game_item_get_summary (known)->location != TC_LOCATION_IN_PROGRESS;
      item = tc_game_item_new (summary, (TcFileIdentity){ 0 });
      g_hash_table_replace (self->changes, (gpointer) &tc_game_item_get_summary (item)->info.id,
                            item);
    }
  if (changed)
    set_items (self, self->items);
}

static void
scan_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, tc_game_scanner_run_step (TC_GAME_LIST (source)->scanner),
                         (GDestroyNotify) tc_scan_result_free);
}

static void run_step (TcGameList *self);

static void
step_done_cb (GObject *source, GAsyncResult *task, gpointer data)
{
  TcGameList *self = TC_GAME_LIST (source);
  g_autoptr (TcScanResult) result = g_task_propagate_pointer (G_TASK (task), NULL);

  self->progress = result->progress;
  self->scanning = result->progress < 1;
  self->error_count = result->error_count;
  g_free (self->first_error);
  self->first_error = g_steal_pointer (&result->first_error);
  set_items (self, result->items);
  g_signal_emit (self, scan_changed_signal, 0);
  if (result->progress < 1)
    run_step (self);
}

static void
run_step (TcGameList *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, step_done_cb, NULL);

  self->backend->run_in_thread (task, scan_in_thread);
}

void
tc_game_list_start_scan (TcGameList *self)
{
  set_items (self, self->items);
  if (self->scanning)
    return;

  self->scanning = TRUE;
  self->progress = 0;
  g_hash_table_remove_all (self->changes);
  g_signal_emit (self, scan_changed_signal, 0);
  run_step (self);
}

const TcSummary *
tc_game_list_get_summary (TcGameList *self, guint index)
{
  return index < self->items->len ? tc_game_item_get_summary (self->items->pdata[index]) : NULL;
}

double
tc_game_list_get_progress (TcGameList *self)
{
  g_return_val_if_fail (TC_IS_GAME_LIST (self), 0);

  return self->progress;
}

guint
tc_game_list_get_errors (TcGameList *self, const char **first_message)
{
  g_return_val_if_fail (TC_IS_GAME_LIST (self), 0);

  *first_message = self->first_error;
  return self->error_count;
}

static GType
get_item_type (GListModel *model)
{
  return TC_TYPE_GAME_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return TC_GAME_LIST (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  const GPtrArray *items = ((TcGameList *) model)->items;

  return index < items->len ? g_object_ref (items->pdata[index]) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

static void
tc_game_list_finalize (GObject *object)
{
  TcGameList *self = TC_GAME_LIST (object);

  tc_game_scanner_free (self->scanner);
  g_ptr_array_unref (self->items);
  g_hash_table_unref (self->changes);
  g_free (self->first_error);
  G_OBJECT_CLASS (tc_game_list_parent_class)->finalize (object);
}

static void
tc_game_list_class_init (TcGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tc_game_list_finalize;
  scan_changed_signal = g_signal_new ("scan-changed", TC_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
}

static void
tc_game_list_init (TcGameList *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->changes = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_object_unref);
}

TcGameList *
tc_game_list_new (const char *data_path, const char *index_path, TcStoreBackend *backend)
{
  TcGameList *self = g_object_new (TC_TYPE_GAME_LIST, NULL);

  self->backend = backend;
  self->scanner = tc_game_scanner_new (data_path, index_path);
  return self;
}

/* Each ranked run has a key of its own, so the runs of two processes merge. */

#include "core/store/run-history.h"

#define GROUP "wild-tile"
#define DAILY_KEY "daily"

typedef enum
{
  PROP_LAST_TIME = 1,
  PROP_LAST_SPEED,
  PROP_TOP_TIME,
  PROP_TOP_SPEED,
  PROP_GHOST,
} Property;

struct _TcRunHistory
{
  GObject parent_instance;
  TcRecordTable *table;
  guint figures[PROP_GHOST]; /* by property */
  char *ghost;
};

static const char *const ranking_prefixes[TC_N_RUN_MODES][2] = {
  [TC_RUN_MODE_CLASSIC] = { "classic/", "classic-paused/" },
  [TC_RUN_MODE_TARGETS] = { "targets/", "targets-paused/" },
};
static const char *const last_keys[TC_N_RUN_MODES] = { "last-classic", "last-targets" };

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TcRunHistory, tc_run_history, G_TYPE_OBJECT)

static TcRunResult *
create_empty_result (TcRunMode mode)
{
  return tc_run_result_copy (&(TcRunResult){ .mode = mode, .route = (char *) "" });
}

static TcRunResult *
read_result (TcRunHistory *self, const char *key)
{
  const char *text = tc_record_table_get_string (self->table, GROUP, key);

  return text != NULL ? tc_run_result_parse (text) : NULL;
}

/* @result: (nullable) NULL removes the entry */
static void
write_result (TcRunHistory *self, const char *key, const TcRunResult *result)
{
  g_autofree char *text = result != NULL ? tc_run_result_format (result) : NULL;

  tc_record_table_set_string (self->table, GROUP, key, text);
}

static char *
build_ranking_key (const TcRunResult *result)
{
  return g_strdup_printf ("%s%" G_GUINT64_FORMAT, ranking_prefixes[result->mode][result->paused],
                          result->start_time);
}

/* Of equal results the earlier ranks first. */
static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const TcRunResult *first = *(TcRunResult *const *) a, *second = *(TcRunResult *const *) b;
  const int order = tc_run_result_compare (first, second);

  return order != 0 ? order : first->start_time < second->start_time ? -1 : 1;
}

/* A best run that only the settings have comes first, with no start time. */
static GPtrArray *
list_ranking (TcRunHistory *self, TcRunMode mode, gboolean paused)
{
  GPtrArray *results = g_ptr_array_new_with_free_func ((GDestroyNotify) tc_run_result_free);
  g_auto (GStrv) keys = tc_record_table_list_keys (self->table, GROUP);
  const TcRunResult mirrored = { .time_ms = self->figures[PROP_TOP_TIME],
                                 .speed = self->figures[PROP_TOP_SPEED],
                                 .route = self->ghost };

  for (char **key = keys; *key != NULL; key++)
    {
      TcRunResult *result =
          g_str_has_prefix (*key, ranking_prefixes[mode][paused]) ? read_result (self, *key) : NULL;

      if (result != NULL)
        g_ptr_array_add (results, result);
    }
  g_ptr_array_sort (results, compare_entries);

  if (mode == TC_RUN_MODE_CLASSIC && !paused
      && mirrored.time_ms > (results->len > 0 ? ((TcRunResult *) results->pdata[0])->time_ms : 0))
    g_ptr_array_insert (results, 0, tc_run_result_copy (&mirrored));
  return results;
}

GPtrArray *
tc_run_history_list_best (TcRunHistory *self, TcRunMode mode, gboolean paused)
{
  GPtrArray *results;

  g_return_val_if_fail (TC_IS_RUN_HISTORY (self), NULL);

  results = list_ranking (self, mode, paused);
  g_ptr_array_set_size (results, MIN (results->len, TC_BEST_RUN_COUNT));
  return results;
}

TcRunResult *
tc_run_history_copy_best (TcRunHistory *self, TcRunMode mode, gboolean paused)
{
  g_autoptr (GPtrArray) results = tc_run_history_list_best (self, mode, paused);

  return results->len > 0 ? g_ptr_array_steal_index (results, 0) : create_empty_result (mode);
}

TcRunResult *
tc_run_history_copy_daily_best (TcRunHistory *self, guint32 day)
{
  g_autoptr (TcRunResult) result = read_result (self, DAILY_KEY);

  return result != NULL && result->day == day ? g_steal_pointer (&result)
                                              : create_empty_result (TC_RUN_MODE_TARGETS);
}

TcRunResult *
tc_run_history_copy_last (TcRunHistory *self, TcRunMode mode)
{
  TcRunResult *result = read_result (self, last_keys[mode]);

  if (result != NULL)
    return result;

  result = create_empty_result (mode);
  if (mode == TC_RUN_MODE_CLASSIC)
    {
      result->time_ms = self->figures[PROP_LAST_TIME];
      result->speed = self->figures[PROP_LAST_SPEED];
    }
  return result;
}

static void
update_daily_best (TcRunHistory *self, const TcRunResult *result)
{
  g_autoptr (TcRunResult) best = tc_run_history_copy_daily_best (self, result->day);

  if (best->score == 0
      || (best->paused != result->paused ? best->paused && result->score > 0
                                         : tc_run_result_compare (result, best) < 0))
    write_result (self, DAILY_KEY, result);
}

/* Makes the table hold exactly the listed runs, one that only the settings had included. */
static void
store_ranking (TcRunHistory *self, TcRunMode mode, gboolean paused)
{
  g_autoptr (GPtrArray) results = list_ranking (self, mode, paused);

  for (guint i = 0; i < results->len; i++)
    {
      g_autofree char *key = build_ranking_key (results->pdata[i]);

      write_result (self, key, i < TC_BEST_RUN_COUNT ? results->pdata[i] : NULL);
    }
}

void
tc_run_history_rank (TcRunHistory *self, const TcRunResult *result)
{
  g_autofree char *key = NULL;

  g_return_if_fail (TC_IS_RUN_HISTORY (self));

  if (result->day != 0)
    update_daily_best (self, result);
  if (result->mode == TC_RUN_MODE_TARGETS && result->score == 0)
    return;

  key = build_ranking_key (result);
  store_ranking (self, result->mode, result->paused);
  write_result (self, key, result);
  store_ranking (self, result->mode, result->paused);

  if (result->mode == TC_RUN_MODE_CLASSIC && !result->paused)
    {
      g_autoptr (TcRunResult) best = tc_run_history_copy_best (self, result->mode, FALSE);

      if (best->time_ms > self->figures[PROP_TOP_TIME])
        g_object_set (self, "ghost", best->route, "top-speed", best->speed, "top-time",
                      best->time_ms, NULL);
    }
}

void
tc_run_history_add (TcRunHistory *self, const TcRunResult *result)
{
  g_return_if_fail (TC_IS_RUN_HISTORY (self));

  tc_run_history_rank (self, result);
  write_result (self, last_keys[result->mode], result);
  if (result->mode == TC_RUN_MODE_CLASSIC)
    g_object_set (self, "last-time", result->time_ms, "last-speed", result->speed, NULL);
}

void
tc_run_history_clear (TcRunHistory *self)
{
  g_auto (GStrv) keys = NULL;

  g_return_if_fail (TC_IS_RUN_HISTORY (self));

  g_object_set (self, "last-time", 0, "last-speed", 0, "top-time", 0, "top-speed", 0, "ghost", "",
                NULL);
  keys = tc_record_table_list_keys (self->table, GROUP);
  for (char **key = keys; *key != NULL; key++)
    write_result (self, *key, NULL);
}

static void
emit_changed (TcRunHistory *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
tc_run_history_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcRunHistory *self = TC_RUN_HISTORY (object);

  if (id == PROP_GHOST)
    g_value_set_string (value, self->ghost);
  else if (id < PROP_GHOST)
    g_value_set_uint (value, self->figures[id]);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_run_history_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcRunHistory *self = TC_RUN_HISTORY (object);

  if (id == PROP_GHOST)
    {
      /* A comma would end the route's field in the table. */
      g_free (self->ghost);
      self->ghost = g_strcanon (
          g_strdup (g_value_get_string (value) != NULL ? g_value_get_string (value) : ""), "LRUD",
          '?');
    }
  else if (id < PROP_GHOST)
    self->figures[id] = g_value_get_uint (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  emit_changed (self);
}

static void
tc_run_history_finalize (GObject *object)
{
  TcRunHistory *self = TC_RUN_HISTORY (object);

  g_object_unref (self->table);
  g_free (self->ghost);
  G_OBJECT_CLASS (tc_run_history_parent_class)->finalize (object);
}

static void
tc_run_history_class_init (TcRunHistoryClass *klass)
{
  static const char *const names[PROP_GHOST] = { NULL, "last-time", "last-speed", "top-time",
                                                 "top-speed" };
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_run_history_get_property;
  object_class->set_property = tc_run_history_set_property;
  object_class->finalize = tc_run_history_finalize;

  for (Property id = PROP_LAST_TIME; id < PROP_GHOST; id++)
    g_object_class_install_property (
        object_class, id, g_param_spec_uint (names[id], NULL, NULL, 0, G_MAXUINT, 0, flags));
  g_object_class_install_property (object_class, PROP_GHOST,
                                   g_param_spec_string ("ghost", NULL, NULL, "", flags));
  changed_signal = g_signal_new ("changed", TC_TYPE_RUN_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tc_run_history_init (TcRunHistory *self)
{
  self->ghost = g_strdup ("");
}

TcRunHistory *
tc_run_history_new (TcRecordTable *table)
{
  TcRunHistory *self;

  g_return_val_if_fail (TC_IS_RECORD_TABLE (table), NULL);

  self = g_object_new (TC_TYPE_RUN_HISTORY, NULL);
  self->table = g_object_ref (table);
  g_signal_connect_object (table, "changed::" GROUP, G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

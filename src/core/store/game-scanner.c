#include "core/store/game-scanner.h"

#include <string.h>

#include "core/store/game-index.h"
#include "core/store/stored-game.h"
#include "core/store/trash.h"

/* More than fill a window. */
#define PREVIEW_COUNT 64

/* Each step reads twice as many files as the last, up to this limit. */
#define MAX_STEP_SIZE 8192

typedef enum
{
  PHASE_PREVIEW,
  PHASE_LIST,
  PHASE_READ,
} Phase;

typedef struct
{
  char *path;
  TcFileIdentity identity;
  TcLocation location;
  guint64 id, deleted; /* from the name; 0 for a slot's file */
} GameFile;

struct TcGameScanner
{
  char *data_path, *index_path;
  Phase phase;
  GPtrArray *items; /* of every readable file; NULL before the first scan */
  GArray *unread;   /* of GameFile, oldest first */
  guint unread_total, step_size;
  gboolean index_outdated;
  guint error_count;
  char *first_error;
};

static void
game_file_clear (gpointer file)
{
  g_free (((GameFile *) file)->path);
}

TcGameScanner *
tc_game_scanner_new (const char *data_path, const char *index_path)
{
  TcGameScanner *self = g_new0 (TcGameScanner, 1);

  self->data_path = g_strdup (data_path);
  self->index_path = g_strdup (index_path);
  self->unread = g_array_new (FALSE, FALSE, sizeof (GameFile));
  g_array_set_clear_func (self->unread, game_file_clear);
  return self;
}

void
tc_game_scanner_free (TcGameScanner *self)
{
  g_clear_pointer (&self->items, g_ptr_array_unref);
  g_array_unref (self->unread);
  g_free (self->data_path);
  g_free (self->index_path);
  g_free (self->first_error);
  g_free (self);
}

void
tc_scan_result_free (TcScanResult *self)
{
  g_ptr_array_unref (self->items);
  g_free (self->first_error);
  g_free (self);
}

static void
add_error (TcGameScanner *self, const GError *error)
{
  if (self->error_count++ == 0)
    self->first_error = g_strdup (error->message);
}

/* A finished game's file in a slot counts only until the history has its copy. */
static void
add_item (TcGameScanner *self, const GameFile *file, const TcSummary *contents, TcGameItem *cached)
{
  TcSummary summary;

  memcpy (&summary, contents, sizeof summary);
  summary.location = file->location;
  summary.deleted = file->deleted;
  if (file->id != 0)
    summary.info.id = file->id;
  else if (summary.info.flags & TC_GAME_UNPLAYED)
    return;
  else if (summary.over)
    {
      g_autofree char *path = tc_data_directory_build_history_path (
          &(TcDataDirectory){ .path = self->data_path }, summary.info.id);

      if (tc_file_exists (path))
        return;
      summary.location = TC_LOCATION_HISTORY;
    }

  if (cached != NULL && summary.location == contents->location
      && summary.deleted == contents->deleted && summary.info.id == contents->info.id)
    g_ptr_array_add (self->items, g_object_ref (cached));
  else
    {
      g_ptr_array_add (self->items, tc_game_item_new (&summary, file->identity));
      self->index_outdated = TRUE;
    }
}

static gboolean
parse_name (const char *name, GameFile *file)
{
  g_autofree char *stem = NULL;
  TcSlot slot;

  if (file->location != TC_LOCATION_IN_PROGRESS)
    return tc_game_file_name_parse (name, &file->id, &file->deleted)
           && (file->deleted != 0) == (file->location == TC_LOCATION_TRASH);

  stem = g_strndup (name, strcspn (name, "."));
  return g_str_equal (name + strlen (stem), TC_GAME_FILE_SUFFIX) && tc_slot_parse (&slot, stem);
}

static void
list_directory (TcGameScanner *self, const char *subdirectory, TcLocation location,
                GHashTable *cache)
{
  g_autofree char *directory = g_build_filename (self->data_path, subdirectory, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (directory, 0, &error);

  if (error != NULL && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    add_error (self, error);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      GameFile file = { .location = location };
      TcGameItem *cached;

      if (!parse_name (name, &file))
        continue;

      file.path = g_strconcat (directory, "/", name, NULL);
      file.identity = tc_file_get_identity (file.path);
      cached = g_hash_table_lookup (cache, &file.identity);
      if (cached == NULL)
        g_array_append_val (self->unread, file);
      else
        {
          add_item (self, &file, tc_game_item_get_summary (cached), cached);
          game_file_clear (&file);
        }
    }
}

static guint
hash_identity (gconstpointer identity)
{
  return ((const TcFileIdentity *) identity)->inode;
}

static gboolean
compare_identities (gconstpointer a, gconstpointer b)
{
  return tc_file_identity_equal (*(const TcFileIdentity *) a, *(const TcFileIdentity *) b);
}

static int
compare_modification_times (gconstpointer first, gconstpointer second)
{
  const GameFile *a = first, *b = second;

  return (a->identity.modified > b->identity.modified)
         - (a->identity.modified < b->identity.modified);
}

static void
list_files (TcGameScanner *self)
{
  g_autoptr (GPtrArray) known =
      self->items != NULL ? self->items : tc_game_index_read (self->index_path, G_MAXUINT);
  g_autoptr (GHashTable) cache = g_hash_table_new (hash_identity, compare_identities);

  for (guint i = 0; i < known->len; i++)
    g_hash_table_insert (cache, (gpointer) tc_game_item_get_identity (known->pdata[i]),
                         known->pdata[i]);

  self->items = g_ptr_array_new_full (known->len, g_object_unref);
  self->index_outdated = FALSE;
  self->error_count = 0;
  g_clear_pointer (&self->first_error, g_free);

  list_directory (self, TC_SLOTS_SUBDIRECTORY, TC_LOCATION_IN_PROGRESS, cache);
  list_directory (self, TC_HISTORY_SUBDIRECTORY, TC_LOCATION_HISTORY, cache);
  list_directory (self, TC_TRASH_SUBDIRECTORY, TC_LOCATION_TRASH, cache);

  g_array_sort (self->unread, compare_modification_times);
  self->index_outdated |= self->items->len != known->len;
  self->unread_total = self->unread->len;
  self->step_size = PREVIEW_COUNT;
}

/* A failure is never cached, so the next scan tries the file again. A slot's file is reported when
 * it is played. */
static void
read_file (TcGameScanner *self, const GameFile *file)
{
  g_auto (TcStoredGame) stored = { 0 };
  g_autoptr (GError) error = NULL;
  TcSummary summary;

  if (tc_stored_game_load (&stored, file->path, &error))
    {
      tc_summary_init_from_game (&summary, stored.game, file->location);
      add_item (self, file, &summary, NULL);
    }
  else if (file->location != TC_LOCATION_IN_PROGRESS
           && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      tc_stored_game_prefix_error (&error, file->path);
      add_error (self, error);
    }
}

static void
read_files (TcGameScanner *self)
{
  for (guint i = 0; i < self->step_size && self->unread->len > 0; i++)
    {
      read_file (self, &g_array_index (self->unread, GameFile, self->unread->len - 1));
      g_array_set_size (self->unread, self->unread->len - 1);
    }
  self->step_size = MIN (2 * self->step_size, MAX_STEP_SIZE);
  g_ptr_array_sort (self->items, tc_game_item_compare_newest_first);
}

/* Release 1.0 kept games with no moves. They are indexed, so that they are read once, but not
 * listed. */
static TcScanResult *
create_result (const TcGameScanner *self, const GPtrArray *items, double progress)
{
  TcScanResult *result = g_new (TcScanResult, 1);

  *result = (TcScanResult){ g_ptr_array_new_full (items->len, g_object_unref), progress,
                            self->error_count, g_strdup (self->first_error) };
  for (guint i = 0; i < items->len; i++)
    if (tc_game_item_get_summary (items->pdata[i])->move_count > 0)
      g_ptr_array_add (result->items, g_object_ref (items->pdata[i]));
  return result;
}

TcScanResult *
tc_game_scanner_run_step (TcGameScanner *self)
{
  if (self->phase == PHASE_PREVIEW)
    {
      g_autoptr (GPtrArray) newest = tc_game_index_read (self->index_path, PREVIEW_COUNT);

      self->phase = PHASE_LIST;
      return create_result (self, newest, 0);
    }

  if (self->phase == PHASE_LIST)
    list_files (self);
  read_files (self);

  self->phase = self->unread->len > 0 ? PHASE_READ : PHASE_LIST;
  if (self->phase == PHASE_LIST && self->index_outdated)
    tc_game_index_write (self->index_path, self->items);
  return create_result (self, self->items,
                        1 - (double) self->unread->len / MAX (self->unread_total, 1));
}

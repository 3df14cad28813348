#include "core/store/game-index.h"

#include <stdio.h>
#include <string.h>

/* Change this whenever what goes into a summary changes and its size does not. */
#define INDEX_VERSION 3

/* As it lies in memory. With a checksum each, the first entries can be used without the rest, and
 * the file needs no atomic write. */
typedef struct
{
  TcSummary summary;
  TcFileIdentity identity;
  guint64 checksum;
} Entry;

static guint64
compute_checksum (const Entry *entry)
{
  guint64 checksum = INDEX_VERSION + (sizeof *entry << 8);

  for (gsize offset = 0; offset < offsetof (Entry, checksum); offset += sizeof checksum)
    {
      guint64 word;

      memcpy (&word, (const char *) entry + offset, sizeof word);
      checksum = tc_random_next (&(TcRandom){ checksum ^ word });
    }
  return checksum;
}

GPtrArray *
tc_game_index_read (const char *path, guint max_count)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  FILE *file = fopen (path, "rbe");
  Entry entry;

  if (file == NULL)
    return items;

  while (items->len < max_count && fread (&entry, sizeof entry, 1, file) == 1)
    if (entry.checksum == compute_checksum (&entry))
      g_ptr_array_add (items, tc_game_item_new (&entry.summary, entry.identity));
  fclose (file);
  return items;
}

void
tc_game_index_write (const char *path, const GPtrArray *items)
{
  g_autofree char *directory = g_path_get_dirname (path);
  FILE *file = g_mkdir_with_parents (directory, 0700) == 0 ? fopen (path, "wbe") : NULL;

  if (file == NULL)
    return;

  for (guint i = 0; i < items->len; i++)
    {
      Entry entry;

      memcpy (&entry.summary, tc_game_item_get_summary (items->pdata[i]), sizeof entry.summary);
      entry.identity = *tc_game_item_get_identity (items->pdata[i]);
      entry.checksum = compute_checksum (&entry);
      if (fwrite (&entry, sizeof entry, 1, file) != 1)
        break;
    }
  fclose (file);
}

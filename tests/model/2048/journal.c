#include "model/2048/journal.h"

#include "model/2048/game-file.h"
#include "support/support.h"

static TcGame *
parse (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  return tc_game_file_parse (bytes, error);
}

static void
change_game (TcGame *game, TcJournalBase *base, TcRandom *random)
{
  const guint cursor = tc_game_get_cursor (game);
  const TcDirection direction = tc_random_next_below (random, TC_N_DIRECTIONS);

  if (tc_random_next_below (random, 4) == 0)
    {
      tc_game_seek (game, tc_random_next_below (random, tc_game_get_move_count (game) + 1));
      tc_game_edit_info (game)->assist_flags = tc_random_next_below (random, 32);
    }
  else if (!tc_game_is_redo (game, direction) && tc_game_play (game, direction, NULL))
    base->common_move_count = MIN (base->common_move_count, cursor);
  tc_game_edit_info (game)->played += tc_random_next_below (random, 2);
}

/* After each batch of changes the file gives the game, and any prefix of the batch gives a game. */
static void
test_replay (void)
{
  for (guint64 seed = 0; seed < 20; seed++)
    {
      TcRandom random = tc_random_new (seed, 0);
      g_autoptr (TcGame) game = tc_test_create_random_game ((TcSize){ 4, 4 }, seed, seed);
      g_autoptr (GBytes) snapshot = tc_game_file_format (game);
      g_autoptr (GString) file =
          g_string_new_len (g_bytes_get_data (snapshot, NULL), g_bytes_get_size (snapshot));

      for (guint batch = 0; batch < 10; batch++)
        {
          const gsize start = file->len;
          g_autoptr (TcGame) loaded = NULL;
          TcJournalBase base;

          tc_journal_base_init (&base, game);
          for (guint i = 0; i < 4; i++)
            change_game (game, &base, &random);
          g_string_append (file, batch == 0 ? TC_JOURNAL_KEY "=" : "");
          tc_journal_format (game, &base, file);
          loaded = parse (file->str, file->len, NULL);
          tc_assert_same_game (loaded, game);

          for (gsize size = start; size < file->len; size++)
            {
              g_autofree char *padded = memcpy (g_malloc0 (file->len), file->str, size);
              g_autoptr (TcGame) cut = parse (file->str, size, NULL),
                                 zeroed = parse (padded, file->len, NULL);

              g_assert_cmpuint (tc_game_count_common_moves (cut, game), >=, base.common_move_count);
              tc_assert_same_game (cut, zeroed);
            }
        }
    }
}

static void
test_damaged_record (void)
{
  static const char *const cases[][2] = {
    { "cursor=2;", "“cursor”" },
    { "length=9;", "“length”" },
    { "L:1:2;", "Move 2" },
    { "used-undo=maybe;", "“used-undo”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (
          "[2048]\nversion=1\nstart=0,2/0,0\nmoves=L:2:4;\njournal=", cases[i][0], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (text, strlen (text), &error));
      tc_assert_error_says (error, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/journal/replay", test_replay);
  g_test_add_func ("/journal/damaged-record", test_damaged_record);
  return g_test_run ();
}

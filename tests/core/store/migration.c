/* tests/samples/release-1.0 was written by that release's window: two daily boards, two 4x4 games,
 * and two lost 3x3 games, of which the last was then undone three times. */

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "core/installation.h"
#include "core/store/daily-results.h"
#include "core/store/store-fixture.h"

#define SMALL ((TcSize){ 3, 3 })
#define LARGE ((TcSize){ 4, 4 })

static const char *const subdirectories[] = { "games", "history" };

static void
copy_sample (const char *name, const char *destination)
{
  g_autofree char *sample = g_build_filename ("release-1.0", name, NULL);
  g_autofree char *text = tc_test_read_sample (sample);

  tc_test_write_file (destination, text, -1);
}

static GSettings *
load_settings (void)
{
  g_autofree char *path = tc_test_build_path ("settings.ini");
  g_autofree char *schemas = tc_installation_build_path ("glib-2.0/schemas");
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (schemas, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      g_settings_schema_source_lookup (source, TC_APP_ID ".2048", FALSE);
  g_autoptr (GSettingsBackend) backend = NULL;

  copy_sample ("settings.ini", path);
  backend = g_keyfile_settings_backend_new (path, "/", NULL);
  return g_settings_new_full (schema, backend, NULL);
}

static TcStoreFixture *
start_on_sample (TcSize size)
{
  TcStoreFixture *fixture = tc_store_fixture_new ("home", 1);

  for (gsize i = 0; i < G_N_ELEMENTS (subdirectories); i++)
    {
      g_autofree char *name = g_build_filename ("release-1.0/data", subdirectories[i], NULL);
      g_autofree char *path = tc_test_build_sample_path (name);
      g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

      for (const char *file; (file = g_dir_read_name (dir)) != NULL;)
        {
          g_autofree char *source = g_build_filename ("data", subdirectories[i], file, NULL);
          g_autofree char *destination =
              tc_store_fixture_build_path (fixture, "%s/%s", subdirectories[i], file);

          copy_sample (source, destination);
        }
    }
  fixture->settings = load_settings ();
  tc_store_fixture_start (fixture, size);
  return fixture;
}

static void
test_games_and_links (void)
{
  static const guint64 earlier_seeds[] = { 11, 876349530, 980356831 };
  g_autoptr (TcStoreFixture) fixture = start_on_sample (LARGE);

  g_assert_cmpuint (tc_game_get_cursor (tc_store_fixture_get_game (fixture)), ==, 15);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 5);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_IN_PROGRESS), ==, 2);
  tc_store_fixture_play (fixture, 1);
  g_assert_cmpuint (tc_store_fixture_get_info (fixture)->assist_flags, ==, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (earlier_seeds); i++)
    {
      tc_game_controller_return_to_previous_game (fixture->controller);
      g_assert_cmpuint (tc_store_fixture_get_info (fixture)->seed, ==, earlier_seeds[i]);
      g_assert_cmpuint (tc_game_get_move_count (tc_store_fixture_get_game (fixture)), ==,
                        i == 0 ? 20 : 12);
    }
  g_assert_cmpstr (fixture->messages->str, ==, "");
}

static void
test_undone_loss_keeps_both_games (void)
{
  g_autoptr (TcStoreFixture) fixture = start_on_sample (SMALL);
  g_autofree char *path = tc_store_fixture_build_path (fixture, "history/6364511546387465.2048");
  g_autofree char *before = tc_test_read_file (path), *after = NULL;

  g_assert_cmpuint (tc_game_get_cursor (tc_store_fixture_get_game (fixture)), ==, 32);
  g_assert_true (tc_game_controller_can_redo (fixture->controller));
  tc_game_controller_start_new_game (fixture->controller);
  g_assert_cmpuint (tc_store_fixture_count (fixture, TC_LOCATION_HISTORY), ==, 6);
  after = tc_test_read_file (path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_records (void)
{
  g_autoptr (TcStoreFixture) fixture = start_on_sample (LARGE);

  /* This comes before the games of release 1.0 have been read. */
  tc_game_controller_deal_game (fixture->controller, (TcSlot){ TC_SLOT_CLASSIC, LARGE }, 11);
  g_assert_cmpuint (tc_store_fixture_get_info (fixture)->assist_flags, ==, TC_ASSIST_REPEAT);

  for (guint start = 0; start < 2; start++)
    {
      g_autoptr (GVariant) scores = NULL;
      guint64 score;

      g_assert_cmpuint (tc_store_fixture_get_best (fixture, SMALL, TC_RANKING_UNASSISTED), ==, 208);
      g_assert_cmpuint (tc_store_fixture_get_best (fixture, LARGE, TC_RANKING_ASSISTED), ==, 80);
      g_assert_cmpuint (tc_daily_results_count_streak (tc_game_store_get_records (fixture->store),
                                                       tc_game_store_get_today (fixture->store)),
                        ==, 2);
      tc_store_fixture_quit (fixture);

      /* Settings that are lost get their best scores back. */
      scores = g_settings_get_value (fixture->settings, "best-scores");
      g_assert_true (g_variant_lookup (scores, "4x4", "t", &score));
      g_assert_cmpuint (score, ==, 88);
      g_settings_reset (fixture->settings, "best-scores");
      tc_store_fixture_start (fixture, LARGE);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC0", TRUE);
  tc_test_init (&argc, &argv);
  g_test_add_func ("/migration/games-and-links", test_games_and_links);
  g_test_add_func ("/migration/undone-loss-keeps-both-games", test_undone_loss_keeps_both_games);
  g_test_add_func ("/migration/records", test_records);
  return g_test_run ();
}

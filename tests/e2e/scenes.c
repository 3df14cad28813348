#include "e2e/app-fixture.h"
#include "scenes/registry.h"

/* The scene view has the focus, and the name and a description of its scene. */
static void
wait_for_scene (TcAppFixture *fixture, const TcSceneInfo *info)
{
  g_autoptr (TcAccessible) scene_view =
      tc_app_fixture_find_widget (fixture, ATSPI_ROLE_PANEL, info->title);
  g_autofree char *description = tc_accessible_get_description (fixture->desktop, scene_view);

  tc_wait_until (tc_accessible_is (fixture->desktop, scene_view, ATSPI_STATE_FOCUSED));
  g_assert_cmpstr (description, !=, "");
}

static void
test_menu (TcAppFixture *fixture, gconstpointer data)
{
  const TcSceneInfo *last = tc_registry[0];

  tc_app_fixture_resume_game (fixture, tc_test_create_random_game ((TcSize){ 3, 3 }, 1, 5));
  tc_app_fixture_play_moves (fixture, 2);
  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    {
      last = *info;
      tc_app_fixture_press_keys (fixture, "Control_L+m");
      tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, last->title);
      wait_for_scene (fixture, last);
    }

  tc_program_end (&fixture->program, SIGTERM);
  tc_app_fixture_start (fixture, "");
  wait_for_scene (fixture, last);
  tc_app_fixture_press_keys (fixture, "Control_L+1");
  tc_app_fixture_wait_for_game (fixture);
}

static guint
read_result (TcAppFixture *fixture, const char *key)
{
  g_autofree char *text = tc_app_fixture_read_setting (fixture, "wild-tile", key);

  return text != NULL ? g_ascii_strtoull (text, NULL, 10) : 0;
}

static void
test_wild_tile (TcAppFixture *fixture, gconstpointer data)
{
  tc_app_fixture_start (fixture, "--scene=wild-tile");
  tc_app_fixture_press_keys (fixture, "space Up");
  tc_app_fixture_wait_for_announcement (fixture, "Game Over");
  tc_wait_until (read_result (fixture, "top-time") > 0);
  tc_program_end (&fixture->program, SIGKILL);

  g_assert_cmpuint (read_result (fixture, "last-time"), ==, read_result (fixture, "top-time"));
  g_assert_cmpuint (read_result (fixture, "last-speed"), ==, read_result (fixture, "top-speed"));
  g_assert_cmpuint (read_result (fixture, "top-speed"), >, 0);
}

static void
write_settings (TcAppFixture *fixture, const char *scene, const char *entries)
{
  g_autofree char *text =
      g_strdup_printf ("[io/github/tilecade/Tilecade/%s]\n%s\n", scene, entries);

  tc_desktop_write (fixture->desktop, TC_SETTINGS_FILE, text, -1);
}

static void
test_unfinished_record_survives_quitting (TcAppFixture *fixture, gconstpointer data)
{
  write_settings (fixture, "wild-tile", "top-time=uint32 200\ntop-speed=uint32 5\nghost='U'");
  tc_app_fixture_start (fixture, "--scene=wild-tile");
  tc_app_fixture_press_keys (fixture, "space");
  tc_app_fixture_wait_for_announcement (fixture, "New Record!");
  tc_program_end (&fixture->program, SIGTERM);
  g_assert_cmpuint (read_result (fixture, "top-time"), >, 200);

  tc_app_fixture_start (fixture, "--scene=wild-tile");
  tc_app_fixture_activate (fixture, ATSPI_ROLE_PUSH_BUTTON, "Best Runs");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "2");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "0.20 s");
}

static void
test_greeting_limit (TcAppFixture *fixture, gconstpointer data)
{
  g_autofree char *letters = g_strnfill (78, 'a');
  g_autofree char *entry = g_strdup_printf ("word='%s'", letters);

  write_settings (fixture, "balls", entry);
  tc_app_fixture_start (fixture, "--scene=balls");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "78/80");
  tc_app_fixture_press_keys (fixture, "Tab Return b c");
  tc_app_fixture_wait_for_announcement (fixture, "The limit is 80 characters");
  tc_app_fixture_wait_for_widget (fixture, ATSPI_ROLE_LABEL, "80/80");
  tc_app_fixture_press_keys (fixture, "Escape space");
  tc_app_fixture_wait_for_announcement (fixture, "Scattered");
}

/* A main thread that sleeps throughout draws no frame and runs no timer. */
static gboolean
is_idle_for (const TcProgram *program, GTimeSpan span)
{
  const guint64 voluntary_switches = tc_program_read_status (program, "voluntary_ctxt_switches");
  const guint64 involuntary_switches =
      tc_program_read_status (program, "nonvoluntary_ctxt_switches");

  for (const gint64 start_time = g_get_monotonic_time ();
       g_get_monotonic_time () - start_time < span;)
    {
      g_usleep (span / 50);
      if (tc_program_read_status (program, "voluntary_ctxt_switches") != voluntary_switches
          || tc_program_read_status (program, "nonvoluntary_ctxt_switches") != involuntary_switches)
        return FALSE;
    }
  return TRUE;
}

static void
test_still_scene_sleeps (TcAppFixture *fixture, gconstpointer data)
{
  const GTimeSpan span = (g_test_thorough () ? 10000 : 1100) * G_TIME_SPAN_MILLISECOND;

  tc_app_fixture_resume_game (fixture, tc_game_new ((TcSize){ 4, 4 }, 1));
  tc_app_fixture_press_keys (fixture,
                             "Control_L+2 space Control_L+3 Control_L+5 space Control_L+1");
  tc_app_fixture_play_moves (fixture, 1);
  tc_app_fixture_wait_for_game (fixture);
  tc_wait_until (is_idle_for (&fixture->program, span));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tc_app_fixture_add_test ("/scenes/menu", test_menu, NULL);
  tc_app_fixture_add_test ("/scenes/wild-tile", test_wild_tile, NULL);
  tc_app_fixture_add_test ("/scenes/unfinished-record-survives-quitting",
                           test_unfinished_record_survives_quitting, NULL);
  tc_app_fixture_add_test ("/scenes/greeting-limit", test_greeting_limit, NULL);
  tc_app_fixture_add_test ("/scenes/still-scene-sleeps", test_still_scene_sleeps, NULL);
  return g_test_run ();
}

#include "core/import/import.h"
#include "support/android-record.h"
#include "support/support.h"

#define TILE(value) "{\"position\":{\"x\":0,\"y\":0},\"value\":" #value "}"
#define GAME_STATE                                                                                 \
  "{\"grid\":{\"size\":2,\"cells\":[[null," TILE (4) "],[" TILE (8) ",null]]},\"score\":12}"

static char *
replace_first (const char *text, const char *old_part, const char *new_part)
{
  GString *result = g_string_new (text);

  g_assert_cmpuint (g_string_replace (result, old_part, new_part, 1), ==, 1);
  return g_string_free (result, FALSE);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tc_import_text (text, NULL, &error));
  tc_assert_error_says (error, cause);
}

static void
test_game_state_spellings (void)
{
  g_autofree char *escaped = g_strescape (GAME_STATE, NULL);
  g_autofree char *quoted = g_strconcat ("\"", escaped, "\"\r\n", NULL);
  g_autofree char *with_floats = replace_first (GAME_STATE, ":4}", ": 4.0\n}");
  const char *const spellings[] = {
    GAME_STATE,  "'" GAME_STATE "'\n",           "\"" GAME_STATE "\"",  quoted,
    with_floats, "```json\n" GAME_STATE "\n```", "\ufeff\n " GAME_STATE
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (GError) error = NULL;
      TcImportKind kind;
      g_autoptr (TcGame) game = tc_import_text (spellings[i], &kind, &error);

      g_assert_no_error (error);
      g_assert_cmpint (kind, ==, TC_IMPORT_KIND_GAME);
      tc_assert_board (tc_game_get_board (game), "0,8/4,0");
      g_assert_cmpuint (tc_game_get_score (game), ==, 12);
    }
}

static void
test_game_state_refusals (void)
{
  static const char *const edits[][3] = {
    { "\"grid\"", "\"board\"", "neither a gameState" },
    { "\"size\":2", "\"size\":\"2\"", "“size”" },
    { "\"size\":2", "\"size\":10", "2 to 9" },
    { "\"size\":2", "\"size\":3", "“cells”" },
    { "[null,", "[", "“cells”" },
    { "\"value\":4", "\"value\":6", "row 2, column 1" },
    { "\"value\":4", "\"value\":4.5", "row 2, column 1" },
    { ":12}", ":-12}", "“score”" },
    { ":12}", ":1e30}", "“score”" },
    { ":12}", ":12", "cut short" },
    { ":12}", ":12}{}", "More text follows" },
  };
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autofree char *deep = g_strconcat ("{\"grid\":", brackets, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *text = replace_first (GAME_STATE, edits[i][0], edits[i][1]);

      assert_refused (text, edits[i][2]);
    }
  assert_refused (deep, "not valid");
}

static void
test_android_round_trip (void)
{
  for (guint side = 3; side <= 8; side++)
    {
      g_autoptr (TcGame) expected = tc_test_create_android_game (side, side, 500);
      g_autoptr (GString) text = tc_test_format_android_record (expected);
      g_autoptr (GError) error = NULL;
      g_autoptr (TcGame) game = NULL;

      if (side % 2 == 0)
        g_string_replace (text, "\":", "\" :\r\n\t", 0);
      game = tc_import_text (text->str, NULL, &error);
      g_assert_no_error (error);
      tc_assert_same_position (tc_game_get_start (game), tc_game_get_start (expected));
      tc_assert_same_position (tc_game_get_position (game), tc_game_get_position (expected));
      g_assert_cmpuint (tc_game_count_common_moves (game, expected), ==,
                        tc_game_get_cursor (expected));
      tc_assert_survives_saving (game);
    }
}

static void
test_android_every_prefix_is_refused (void)
{
  g_autoptr (TcGame) game = tc_test_create_android_game (4, 1, 5);
  g_autoptr (GString) text = tc_test_format_android_record (game);

  while (text->len > 2)
    assert_refused (g_string_truncate (text, text->len - 1)->str, "cut short");
}

static void
test_android_refusals (void)
{
  static const char *const edits[][3] = {
    { "GameRecord:2", "GameRecord:1", "GameRecord:1, but" },
    { "\"pieces\":[0,", "\"pieces\":[", "“finalBoard”" },
    { "\"piece\":1", "\"piece\":3", "does not begin with a 2 or a 4" },
    { "\"x\":2", "\"x\":4", "Move 1 is neither" },
    { "\"ply\":\"down\"", "\"ply\":\"load\"", "Move 3 is neither" },
    { "\"ply\":\"left\"}", "\"ply\":\"left\"}{\"ply\":\"up\"}", "Move 1 is impossible: one new" },
    { "{\"x\":3,\"y\":1}}}]}", "{\"x\":0,\"y\":1}}}]}", "Move 1 is impossible: its new tile" },
    { "\"ply\":\"down\"",
      "\"ply\":\"left\"}{\"moves\":[{\"move\":\"place\",\"first\":{\"piece\":1,"
      "\"square\":{\"x\":0,\"y\":2}}}]}{\"ply\":\"left\"",
      "Move 4 is impossible: no tile can slide" },
  };
  g_autofree char *sample = tc_test_read_sample ("import/short.game2048.json");

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autofree char *text = replace_first (sample, edits[i][0], edits[i][1]);

      assert_refused (text, edits[i][2]);
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/import-json/game-state/spellings", test_game_state_spellings);
  g_test_add_func ("/import-json/game-state/refusals", test_game_state_refusals);
  g_test_add_func ("/import-json/android/round-trip", test_android_round_trip);
  g_test_add_func ("/import-json/android/every-prefix", test_android_every_prefix_is_refused);
  g_test_add_func ("/import-json/android/refusals", test_android_refusals);
  return g_test_run ();
}

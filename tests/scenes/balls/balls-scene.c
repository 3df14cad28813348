#include "paint/export.h"
#include "scenes/balls/word-pattern.h"
#include "scenes/registry.h"
#include "support/support.h"

static TcScene *
scene_new (gboolean animations)
{
  TcScene *scene = tc_scene_new (tc_registry_find ("balls", NULL), 1);
  TcViewport viewport = tc_viewport_new (360, 240);

  viewport.animations = animations;
  tc_scene_set_viewport (scene, &viewport);
  g_assert_false (tc_scene_advance (scene, TC_FRAME_TIME));
  return scene;
}

static GBytes *
picture (TcScene *scene)
{
  return tc_export (TC_FORMAT_PNG, 360, 240, (TcDrawFunc) tc_scene_draw, scene, NULL);
}

static gboolean
looks_like (TcScene *scene, GBytes *expected)
{
  g_autoptr (GBytes) actual = picture (scene);

  return g_bytes_equal (actual, expected);
}

static void
deliver (TcScene *scene, TcEvent event)
{
  g_assert_true (tc_scene_handle_event (scene, &event));
}

static void
settle (TcScene *scene)
{
  for (int frames = 0; tc_scene_advance (scene, TC_FRAME_TIME); frames++)
    g_assert_cmpint (frames, <, 15 * 60);
}

static void
test_inputs_move_and_settle (void)
{
  static const TcEvent events[] = {
    { TC_EVENT_POINTER_MOVE, .x = 180, .y = 120 },
    { TC_EVENT_CLICK, .x = 10, .y = 10 },
    { TC_EVENT_KEY_PRESS, TC_KEY_ACTIVATE },
    { TC_EVENT_KEY_PRESS, TC_KEY_DIRECTION, .direction = TC_DIRECTION_UP },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    {
      g_autoptr (TcScene) scene = scene_new (TRUE);
      g_autoptr (GBytes) at_rest = picture (scene);

      deliver (scene, events[i]);
      g_assert_true (tc_scene_advance (scene, 100000));
      g_assert_false (looks_like (scene, at_rest));
      deliver (scene, (TcEvent){ TC_EVENT_SUSPEND });
      settle (scene);
      g_assert_true (looks_like (scene, at_rest));
    }
}

static void
test_still_pointer_sleeps (void)
{
  g_autoptr (TcScene) scene = scene_new (TRUE);
  const TcEvent move = { TC_EVENT_POINTER_MOVE, .x = 180, .y = 120 };

  deliver (scene, move);
  settle (scene);
  deliver (scene, move);
  g_assert_false (tc_scene_advance (scene, TC_FRAME_TIME));
}

static void
test_animations_off (void)
{
  g_autoptr (TcScene) scene = scene_new (FALSE);

  deliver (scene, (TcEvent){ TC_EVENT_POINTER_MOVE, .x = 180, .y = 120 });
  g_object_set (scene, "word", "Cairo", NULL);
  g_assert_false (tc_scene_advance (scene, TC_FRAME_TIME));

  deliver (scene, (TcEvent){ TC_EVENT_PRESS, .x = 180, .y = 120 });
  deliver (scene, (TcEvent){ TC_EVENT_POINTER_MOVE, .x = 190, .y = 120 });
  g_assert_true (tc_scene_advance (scene, TC_FRAME_TIME));
}

static void
test_blank_words (void)
{
  static const char *const words[] = { "", " \t\n", "\u200b", NULL };
  g_autoptr (TcScene) scene = scene_new (FALSE);
  g_autoptr (GBytes) default_word = picture (scene);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_object_set (scene, "word", "x", NULL);
      g_assert_false (looks_like (scene, default_word));
      g_object_set (scene, "word", words[i], NULL);
      g_assert_true (looks_like (scene, default_word));
    }
}

static void
test_long_word (void)
{
  g_autoptr (TcScene) scene = scene_new (TRUE);
  g_autofree char *text = g_strnfill (100000, 'W'), *word = NULL;

  text[0] = '\xff';
  g_object_set (scene, "word", text, "density", 6, NULL);
  g_object_get (scene, "word", &word, NULL);
  g_assert_true (g_utf8_validate (word, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (word, -1), ==, 80);
  g_assert_true (g_str_has_suffix (tc_scene_get_description (scene), "W” in 50,000 balls"));
}

/* Where a font is missing, Pango's boxes stand in for the letters. */
static void
test_scripts (void)
{
  static const char *const words[] = { "مرحبا",  "你好", "नमस्ते",    "🎉👩‍🚀",
                                       "<b>%s&", ".",    "﷽﷽﷽﷽﷽﷽﷽﷽" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autoptr (TcPattern) beads = tc_word_pattern_new (words[i], &(TcWordStyle){ TC_WORD_BEADS });
      g_autoptr (TcPattern) honeycomb = tc_word_pattern_new (words[i], &(TcWordStyle){ 5000 });

      g_assert_cmpuint (beads->spots->len, >, 0);
      g_assert_cmpuint (honeycomb->spots->len, ==, 5000);
    }
}

static void
test_letters_take_turns (void)
{
  g_autoptr (TcPattern) pattern = tc_word_pattern_new ("o o o", &(TcWordStyle){ 300 });

  for (guint i = 0; i < pattern->spots->len; i++)
    {
      const TcParticleTarget spot = g_array_index (pattern->spots, TcParticleTarget, i);

      g_assert_cmpuint (spot.color, ==, (guint) (3 * spot.center.x / pattern->width));
    }
}

static double
get_aspect_ratio (const char *word)
{
  g_autoptr (TcPattern) pattern = tc_word_pattern_new (word, &(TcWordStyle){ TC_WORD_BEADS });

  return pattern->width / pattern->height;
}

static void
test_lines (void)
{
  g_autofree char *longest = g_strnfill (80, 'n');

  g_assert_cmpfloat (get_aspect_ratio ("Hello\nHello"), <, get_aspect_ratio ("Hello") / 1.5);
  g_assert_cmpfloat (get_aspect_ratio ("Happy birthday to you,\nAnn"), >, 3.5);
  g_assert_cmpfloat_with_epsilon (get_aspect_ratio (longest), 2.5, 1);
}

static void
test_style (void)
{
  g_autoptr (TcScene) scene = scene_new (FALSE);
  g_autoptr (GBytes) plain = picture (scene);

  g_object_set (scene, "color-scheme", 2, NULL);
  g_assert_false (looks_like (scene, plain));
  g_object_set (scene, "color-scheme", 0, "font", "Monospace", NULL);
  g_assert_false (looks_like (scene, plain));
  g_object_set (scene, "font", "", NULL);
  g_assert_true (looks_like (scene, plain));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/balls/inputs-move-and-settle", test_inputs_move_and_settle);
  g_test_add_func ("/balls/still-pointer-sleeps", test_still_pointer_sleeps);
  g_test_add_func ("/balls/animations-off", test_animations_off);
  g_test_add_func ("/balls/blank-words", test_blank_words);
  g_test_add_func ("/balls/long-word", test_long_word);
  g_test_add_func ("/balls/scripts", test_scripts);
  g_test_add_func ("/balls/letters-take-turns", test_letters_take_turns);
  g_test_add_func ("/balls/lines", test_lines);
  g_test_add_func ("/balls/style", test_style);
  return g_test_run ();
}

#include "paint/result-text.h"
#include "support/support.h"

static void
test_duration (void)
{
  static const struct
  {
    guint64 milliseconds;
    const char *expected;
  } cases[] = {
    { 999, "0:00" },        { 245000, "4:05" },     { 3599999, "59:59" },
    { 3600000, "1:00:00" }, { 3845000, "1:04:05" }, { 360000000, "100:00:00" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tc_format_duration (cases[i].milliseconds);

      g_assert_cmpstr (text, ==, cases[i].expected);
    }
}

static void
test_lines (void)
{
  static const char *const facts[] = { "Score 8", "2 moves", NULL };
  g_autoptr (GDate) date = g_date_new_dmy (2, G_DATE_JUNE, 2030);
  g_autofree char *full = tc_format_result_text ("Title", g_date_get_julian (date), facts, "CODE");
  g_autofree char *minimal = tc_format_result_text ("Title", 0, facts, NULL);

  g_assert_cmpstr (full, ==, "Tilecade · Title · 2030-06-02\nScore 8 · 2 moves\nCODE");
  g_assert_cmpstr (minimal, ==, "Tilecade · Title\nScore 8 · 2 moves");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/result-text/duration", test_duration);
  g_test_add_func ("/result-text/lines", test_lines);
  return g_test_run ();
}

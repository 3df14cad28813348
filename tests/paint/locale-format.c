#include "paint/locale-format.h"

#include <locale.h>

#define NOON_2026_03_15 1773576000

/* The other categories stay in UTF-8. */
static void
set_category (int category, const char *locale)
{
  g_assert_nonnull (setlocale (LC_ALL, "C.UTF-8"));
  g_assert_nonnull (setlocale (category, locale));
}

static void
test_numbers_in_legacy_encoding (void)
{
  g_autofree char *count = NULL, *decimal = NULL;

  set_category (LC_NUMERIC, "fr_FR.ISO-8859-1");
  count = tc_format_count (1024);
  decimal = tc_format_decimal (1234.5, 2);
  g_assert_cmpstr (count, ==, "1\u00a0024");
  g_assert_cmpstr (decimal, ==, "1\u00a0234,50");
}

static void
test_grouping_in_c_locale (void)
{
  static const struct
  {
    guint64 count;
    const char *expected;
  } cases[] = {
    { 0, "0" },          { 999, "999" },        { 1000, "1,000" },
    { 20164, "20,164" }, { 123456, "123,456" }, { G_MAXUINT64, "18,446,744,073,709,551,615" },
  };
  g_autofree char *decimal = NULL;

  set_category (LC_NUMERIC, "C");
  decimal = tc_format_decimal (-123456.7891, 4);
  g_assert_cmpstr (decimal, ==, "-123,456.7891");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tc_format_count (cases[i].count);

      g_assert_cmpstr (text, ==, cases[i].expected);
    }
}

static void
test_date_with_era (void)
{
  g_autofree char *date = NULL;

  set_category (LC_TIME, "th_TH.TIS-620");
  date = tc_format_date (NOON_2026_03_15);
  g_assert_cmpstr (date, ==, "15/03/2569");
  g_assert_null (tc_format_date (G_MAXINT64));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("LOCPATH", TC_LOCALE_DIRECTORY ":/usr/lib/locale", TRUE);
  g_setenv ("TZ", "UTC", TRUE);
  g_test_add_func ("/locale-format/numbers-in-legacy-encoding", test_numbers_in_legacy_encoding);
  g_test_add_func ("/locale-format/grouping-in-c-locale", test_grouping_in_c_locale);
  g_test_add_func ("/locale-format/date-with-era", test_date_with_era);
  return g_test_run ();
}

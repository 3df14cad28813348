#include "model/coach/weights.h"

#include "shipped.h"
#include "support/support.h"

static void
test_encoding (void)
{
  for (int units = -5000; units <= 5000; units++)
    {
      const float weight = (float) units / TC_WEIGHT_ONE;
      g_autofree guint8 *code = tc_weights_encode (&weight, 1);
      const int error = ABS (tc_weights_get ((TcWeights){ code }, 0) - units);

      for (gsize other = 0; other < G_N_ELEMENTS (tc_weight_values); other++)
        g_assert_cmpint (error, <=, ABS (tc_weight_values[other] - units));
      if (ABS (units) < 3800)
        g_assert_cmpint (error, <=, 2 + ABS (units) / 40);
    }
}

static void
test_round_trip (void)
{
  g_autoptr (GBytes) expected = tc_test_weights ();
  g_autoptr (GBytes) actual = NULL;
  TcTable table;

  g_assert_true (tc_weights_check (expected, NULL));
  g_assert_cmpuint (g_bytes_get_size (expected), <=, 16000000);
  table = tc_weights_find_table (expected);
  actual = tc_weights_format (tc_weights_find (expected, 3), tc_weights_find (expected, 4), &table);
  g_assert_true (g_bytes_equal (actual, expected));
}

static void
assert_refused (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) file = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (tc_coach_new (file, &error));
  g_assert_nonnull (strstr (error->message, "damaged"));
}

static void
test_damage (void)
{
  gsize size;
  g_autofree guint8 *data = g_bytes_unref_to_data (tc_test_weights (), &size);
  const gsize offsets[] = { 0, 7, 8, 16, 20, 24, size / 2, size - 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (offsets); i++)
    {
      assert_refused (data, offsets[i]);
      data[offsets[i]] ^= 1 << i;
      assert_refused (data, size);
      data[offsets[i]] ^= 1 << i;
    }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/weights/encoding", test_encoding);
  g_test_add_func ("/weights/round-trip", test_round_trip);
  g_test_add_func ("/weights/damage", test_damage);
  return g_test_run ();
}

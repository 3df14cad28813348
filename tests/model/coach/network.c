#include "model/coach/network.h"

#include "support/support.h"

#define N_BOARDS 5000

static TcBits
random_bits (const TcNetwork *network, TcRandom *random)
{
  return tc_random_next (random) & network->rules->cells * TC_BITS_MAX_RANK;
}

/* Equal for the same features in any order. */
static guint64
fingerprint (const TcNetwork *network, TcBits bits)
{
  TcFeatures features;
  guint64 sum = 0;

  network->find_features (network, bits, &features);
  for (guint i = 0; i < network->n_features; i++)
    {
      TcRandom hash = tc_random_new (features.index[i], 0);

      sum += tc_random_next (&hash);
    }
  return sum;
}

static void
test_instructions_agree (gconstpointer data)
{
  const guint side = GPOINTER_TO_UINT (data);
  g_autoptr (TcNetwork) portable = tc_network_new (side, TC_INSTRUCTIONS_PORTABLE);
  g_autoptr (TcNetwork) fastest = tc_network_new (side, TC_INSTRUCTIONS_FASTEST);
  const gsize n_weights = tc_network_count_weights (side);
  TcRandom random = tc_random_new (1, side);

  for (guint round = 0; round < N_BOARDS; round++)
    {
      const TcBits bits = random_bits (portable, &random);
      TcFeatures expected, actual;

      portable->find_features (portable, bits, &expected);
      fastest->find_features (fastest, bits, &actual);
      for (guint i = 0; i < portable->n_features; i++)
        {
          g_assert_cmpuint (actual.index[i], ==, expected.index[i]);
          g_assert_cmpuint (actual.index[i], <, n_weights);
        }
    }
}

static TcBits
turn (TcBits bits, TcSize size)
{
  const TcBoard board = tc_bits_unpack (bits, size);
  const guint side = size.columns;
  TcBits turned = 0;

  for (guint row = 0; row < side; row++)
    for (guint column = 0; column < side; column++)
      turned |= (TcBits) board.cells[row * side + column] << (16 * column + 4 * (side - 1 - row));
  return turned;
}

static void
test_symmetry (gconstpointer data)
{
  g_autoptr (TcNetwork) network = tc_network_new (GPOINTER_TO_UINT (data), TC_INSTRUCTIONS_FASTEST);
  TcRandom random = tc_random_new (2, 0);

  for (guint round = 0; round < N_BOARDS; round++)
    {
      const TcBits bits = random_bits (network, &random);
      const guint64 expected = fingerprint (network, bits);

      g_assert_cmphex (fingerprint (network, turn (bits, network->rules->size)), ==, expected);
      g_assert_cmphex (fingerprint (network, tc_bits_transpose (bits)), ==, expected);
    }
}

static void
test_large_tiles_are_read_by_order (void)
{
  g_autoptr (TcNetwork) network = tc_network_new (4, TC_INSTRUCTIONS_FASTEST);

  /* The top row is 1024, 512, 8, 2; then 16384, 2048, 8, 2; then 512, 1024, 8, 2. */
  g_assert_cmphex (fingerprint (network, 0x139a), ==, fingerprint (network, 0x13be));
  g_assert_cmphex (fingerprint (network, 0x139a), !=, fingerprint (network, 0x13a9));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_data_func ("/network/instructions/3x3", GUINT_TO_POINTER (3), test_instructions_agree);
  g_test_add_data_func ("/network/instructions/4x4", GUINT_TO_POINTER (4), test_instructions_agree);
  g_test_add_data_func ("/network/symmetry/3x3", GUINT_TO_POINTER (3), test_symmetry);
  g_test_add_data_func ("/network/symmetry/4x4", GUINT_TO_POINTER (4), test_symmetry);
  g_test_add_func ("/network/order", test_large_tiles_are_read_by_order);
  return g_test_run ();
}

#include "model/coach/bitboard.h"

#include "support/support.h"

static TcBoard
create_random_board (TcRandom *random, TcSize size, guint highest)
{
  const guint n_ranks = 1 + tc_random_next_below (random, highest);
  TcBoard board = { .size = size };

  for (guint cell = 0; cell < tc_size_get_cell_count (size); cell++)
    if (cell == 0 || tc_random_next_below (random, 4) > 0)
      board.cells[cell] = highest - tc_random_next_below (random, n_ranks);
  return board;
}

static void
test_tables_match_the_model (gconstpointer data)
{
  const TcSize size = *(const TcSize *) data;
  g_autofree TcBitRules *rules = tc_bit_rules_new (size);
  TcRandom random = tc_random_new (1, size.columns);

  for (guint round = 0; round < 20000; round++)
    {
      const TcBoard board = create_random_board (&random, size, 1 + round % (TC_BITS_MAX_RANK - 1));
      TcBits bits, slid[TC_N_DIRECTIONS];

      g_assert_true (tc_bits_pack (&board, &bits));
      g_assert_cmpuint (tc_bits_count (tc_bits_empty (rules, bits)), ==,
                        tc_board_count_empty (&board));

      tc_bits_slide (rules, bits, slid);
      for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
        {
          const TcBoard actual = tc_bits_unpack (slid[direction], board.size);
          TcBoard expected = board;
          TcSlide slide;

          g_assert_cmpint (slid[direction] != bits, ==,
                           tc_board_slide (&expected, direction, &slide));
          g_assert_true (tc_board_equal (&actual, &expected));
        }
    }
}

static void
test_symmetries_commute_with_slides (void)
{
  const TcSize size = { 3, 3 };
  g_autofree TcBitRules *rules = tc_bit_rules_new (size);
  TcRandom random = tc_random_new (3, 0);

  for (guint round = 0; round < 1000; round++)
    {
      const TcBoard board = create_random_board (&random, size, 4);
      const TcSymmetry symmetry = round % TC_N_SYMMETRIES;
      TcBits bits, image, slid[TC_N_DIRECTIONS], slid_image[TC_N_DIRECTIONS];

      g_assert_true (tc_bits_pack (&board, &bits));
      image = tc_bits_transform (bits, size, symmetry);
      g_assert_cmphex (tc_bits_canonicalize (image, size), ==, tc_bits_canonicalize (bits, size));

      tc_bits_slide (rules, bits, slid);
      tc_bits_slide (rules, image, slid_image);
      for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
        g_assert_cmphex (slid_image[tc_symmetry_transform_direction (symmetry, direction)], ==,
                         tc_bits_transform (slid[direction], size, symmetry));
    }
}

static void
test_large_tiles_keep_their_order (void)
{
  TcRandom random = tc_random_new (2, 0);
  guint n_packed = 0;

  for (guint round = 0; round < 2000; round++)
    {
      const TcBoard board =
          create_random_board (&random, (TcSize){ 4, 4 }, TC_BITS_MAX_RANK + round % 20);
      TcBoard lowered;
      TcBits bits;

      if (!tc_bits_pack (&board, &bits))
        continue;

      n_packed++;
      lowered = tc_bits_unpack (bits, board.size);
      for (guint a = 0; a < 16; a++)
        for (guint b = 0; b < 16; b++)
          g_assert_cmpint (lowered.cells[a] < lowered.cells[b], ==,
                           board.cells[a] < board.cells[b]);
    }
  g_assert_cmpuint (n_packed, >, 1000);
}

static void
test_lowering (void)
{
  const TcBoard roomy = tc_test_parse_board ("65536,32768,4096,64/0,0,0,0/0,0,0,0/0,0,4,2");
  const TcBoard crowded = tc_test_parse_board ("65536,32768,16384,8192/512,1024,2048,4096/"
                                               "256,128,0,0/0,0,0,0");
  TcBoard lowered;
  TcBits bits;

  g_assert_true (tc_bits_pack (&roomy, &bits));
  lowered = tc_bits_unpack (bits, roomy.size);
  tc_assert_board (&lowered, "32768,16384,4096,64/0,0,0,0/0,0,0,0/0,0,4,2");
  g_assert_false (tc_bits_pack (&crowded, &bits));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_data_func ("/bitboard/tables/3x3", &(TcSize){ 3, 3 }, test_tables_match_the_model);
  g_test_add_data_func ("/bitboard/tables/4x4", &(TcSize){ 4, 4 }, test_tables_match_the_model);
  g_test_add_data_func ("/bitboard/tables/3x2", &(TcSize){ 3, 2 }, test_tables_match_the_model);
  g_test_add_data_func ("/bitboard/tables/4x2", &(TcSize){ 4, 2 }, test_tables_match_the_model);
  g_test_add_func ("/bitboard/symmetries", test_symmetries_commute_with_slides);
  g_test_add_func ("/bitboard/order", test_large_tiles_keep_their_order);
  g_test_add_func ("/bitboard/lowering", test_lowering);
  return g_test_run ();
}

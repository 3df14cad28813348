#include "model/coach/book.h"
#include "model/coach/shipped.h"
#include "support/support.h"
#include "trainer/book-builder.h"
#include "trainer/snake.h"

static void
test_table_round_trip (void)
{
  static const guint entry_counts[] = { 0, 1, 2, 100, 20000 };
  TcRandom random = tc_random_new (1, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (entry_counts); i++)
    {
      g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (TcTableEntry));
      g_autofree guint16 *cells = NULL;
      guint false_positive_count = 0;
      TcTable table;

      for (guint key = 0; key < entry_counts[i]; key++)
        g_array_append_vals (entries, &(TcTableEntry){ key, tc_random_next_below (&random, 4) }, 1);
      cells = tc_table_build (entries, &table);

      g_assert_cmpuint (tc_table_get_cell_count (&table), <=, 1.23 * entries->len + 48);
      for (guint key = 0; key < entries->len; key++)
        g_assert_cmpuint (tc_table_lookup (&table, key), ==,
                          g_array_index (entries, TcTableEntry, key).value);
      for (guint key = entries->len; key < entries->len + 10 * 16384; key++)
        false_positive_count += tc_table_lookup (&table, key) < TC_N_DIRECTIONS;
      g_assert_cmpuint (false_positive_count, <, 25);
    }
}

static TcBits
parse_bits (const char *text)
{
  const TcBoard board = tc_test_parse_board (text);
  TcBits bits;

  g_assert_true (tc_bits_pack (&board, &bits));
  return bits;
}

static void
test_snake_values (void)
{
  static const struct
  {
    const char *afterstate;
    float expected;
  } cases[] = {
    { "16384,8192,4096,2048/0,512,512,1024/0,0,0,0/0,0,0,0", 1 },
    { "16384,8192,4096,2048/4,1024,1024,2/0,0,0,0/0,0,0,0", 0.7f },
    { "0,8192,4096,2048/16384,2,512,1024/0,0,0,0/0,0,0,0", 0 },
    /* Either spawn ends the game. */
    { "16384,8192,4096,2048/128,256,512,1024/64,32,16,8/8,16,8,0", 0 },
  };
  g_autofree TcSnake *snake = tc_snake_new (9);
  g_auto (TcSolver) solver = { .rules = tc_network_get_shared (4)->rules,
                               .objective = TC_OBJECTIVE_GOAL,
                               .resolve = tc_snake_resolve,
                               .user_data = snake };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpfloat_with_epsilon (tc_solver_evaluate (&solver, parse_bits (cases[i].afterstate)),
                                    cases[i].expected, 1e-6);
}

/* The book must give the solver's move for every image of a board, and for other locked ranks. */
static void
test_book_matches_solver (void)
{
  const TcSize size = { 4, 4 };
  const TcBits start = parse_bits ("16384,8192,4096,2048/128,256,512,1024/64,32,4,0/2,0,0,0");
  const TcBits higher_top_row = 0x1111;
  g_autoptr (GBytes) file = tc_test_weights ();
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (TcTableEntry));
  g_autofree TcSnake *snake = tc_snake_new (9);
  g_auto (TcSolver) solver = { .rules = tc_network_get_shared (4)->rules,
                               .objective = TC_OBJECTIVE_GOAL,
                               .resolve = tc_snake_resolve,
                               .user_data = snake };
  g_autofree guint16 *cells = NULL;
  TcTable table;

  g_assert_cmpfloat (tc_book_append_entries (entries, &solver, tc_weights_find (file, 4), start, 0),
                     <=, 1e-9);
  cells = tc_table_build (entries, &table);

  for (TcBits empty = tc_bits_empty (solver.rules, start); empty != 0; empty &= empty - 1)
    for (TcSymmetry symmetry = 0; symmetry < TC_N_SYMMETRIES; symmetry++)
      {
        const TcBits bits = start | (empty & -empty);
        TcBits slid[TC_N_DIRECTIONS];
        TcDirection expected = 0, actual;
        float best_value = 0;

        tc_bits_slide (solver.rules, bits, slid);
        for (TcDirection i = 0; i < TC_N_DIRECTIONS; i++)
          if (slid[i] != bits && tc_solver_evaluate (&solver, slid[i]) > best_value)
            {
              best_value = tc_solver_evaluate (&solver, slid[i]);
              expected = i;
            }

        g_assert_true (tc_book_lookup (
            &table, tc_bits_transform (bits + higher_top_row, size, symmetry), 4, &actual));
        g_assert_cmpint (actual, ==, tc_symmetry_transform_direction (symmetry, expected));
      }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/tables/round-trip", test_table_round_trip);
  g_test_add_func ("/tables/snake-values", test_snake_values);
  g_test_add_func ("/tables/book-matches-solver", test_book_matches_solver);
  return g_test_run ();
}

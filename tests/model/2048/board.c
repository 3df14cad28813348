#include "support/support.h"

#define N_BOARDS 3000

static void
test_slides (void)
{
  static const struct
  {
    const char *before;
    TcDirection direction;
    const char *after;
    guint64 points;
  } cases[] = {
    { "8,8,16,0/0,0,0,0", TC_DIRECTION_LEFT, "16,16,0,0/0,0,0,0", 16 },
    { "2,2,2,2/0,0,0,0", TC_DIRECTION_RIGHT, "0,0,4,4/0,0,0,0", 8 },
    { "0,4,4,4/0,0,0,0", TC_DIRECTION_RIGHT, "0,0,4,8/0,0,0,0", 8 },
    { "2,0,0,2/2,4,0,2", TC_DIRECTION_LEFT, "4,0,0,0/2,4,2,0", 4 },
    { "2,4,0,0/0,0,0,0", TC_DIRECTION_LEFT, "2,4,0,0/0,0,0,0", 0 },
    { "2,0,2/2,4,0", TC_DIRECTION_LEFT, "4,0,0/2,4,0", 4 },
    { "2,0,2/2,4,0", TC_DIRECTION_RIGHT, "0,0,4/0,2,4", 4 },
    { "2,0,2/2,4,0", TC_DIRECTION_UP, "4,4,2/0,0,0", 4 },
    { "2,0,2/2,4,0", TC_DIRECTION_DOWN, "0,0,0/4,4,2", 4 },
    { "2,2/0,4/2,0", TC_DIRECTION_LEFT, "4,0/4,0/2,0", 4 },
    { "2,2/0,4/2,0", TC_DIRECTION_RIGHT, "0,4/0,4/0,2", 4 },
    { "2,2/0,4/2,0", TC_DIRECTION_UP, "4,2/0,4/0,0", 4 },
    { "2,2/0,4/2,0", TC_DIRECTION_DOWN, "0,0/0,2/4,4", 4 },
    { "4294967296,4294967296/0,0", TC_DIRECTION_LEFT, "8589934592,0/0,0", 8589934592 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TcBoard board = tc_test_parse_board (cases[i].before);
      TcSlide slide;
      const gboolean changed = tc_board_slide (&board, cases[i].direction, &slide);

      tc_assert_board (&board, cases[i].after);
      g_assert_cmpuint (slide.points, ==, cases[i].points);
      g_assert_cmpint (changed, ==, !g_str_equal (cases[i].before, cases[i].after));
    }
}

static void
test_last_pair (void)
{
  const TcBoard in_row = tc_test_parse_board ("2,4,2/4,2,4/16,8,8");
  const TcBoard in_column = tc_test_parse_board ("2,4,2/4,2,8/2,4,8");
  const TcBoard across_the_edge = tc_test_parse_board ("2,4,8/8,2,4/2,4,2");

  g_assert_true (tc_board_can_move (&in_row));
  g_assert_true (tc_board_can_move (&in_column));
  g_assert_false (tc_board_can_move (&across_the_edge));
}

static guint64
sum_tiles (const TcBoard *board)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < TC_BOARD_MAX_CELLS; cell++)
    sum += tc_rank_get_value (board->cells[cell]);
  return sum;
}

/* The image in which a slide in `direction` becomes a slide to the left. */
static TcBoard
turn_to_left (const TcBoard *board, TcDirection direction)
{
  const TcSize size = board->size;
  const gboolean upright = tc_direction_get_dy (direction) != 0;
  const gboolean mirrored = tc_direction_get_dx (direction) + tc_direction_get_dy (direction) > 0;
  TcBoard image = { upright ? (TcSize){ size.rows, size.columns } : size };

  for (guint cell = 0; cell < tc_size_get_cell_count (size); cell++)
    {
      const guint y = cell / image.size.columns, column = cell % image.size.columns;
      const guint x = mirrored ? image.size.columns - 1 - column : column;

      image.cells[cell] = board->cells[upright ? x * size.columns + y : y * size.columns + x];
    }
  return image;
}

/* The rule as a player would state it: close the gaps, then join pairs from the left. */
static guint64
slide_left_plainly (TcBoard *board)
{
  const guint columns = board->size.columns;
  guint64 points = 0;

  for (guint8 *row = board->cells; row < board->cells + tc_size_get_cell_count (board->size);
       row += columns)
    {
      guint8 tiles[TC_BOARD_MAX_SIDE + 1] = { 0 };
      guint n_tiles = 0;

      for (guint x = 0; x < columns; x++)
        if (row[x] != 0)
          tiles[n_tiles++] = row[x];

      memset (row, 0, columns);
      for (guint i = 0, x = 0; i < n_tiles; i++, x++)
        {
          row[x] = tiles[i];
          if (tiles[i] == tiles[i + 1])
            {
              points += tc_rank_get_value (++row[x]);
              i++;
            }
        }
    }
  return points;
}

typedef void (*Property) (const TcBoard *before, TcDirection direction, const TcBoard *after,
                          const TcSlide *slide);

static void
sum_is_kept (const TcBoard *before, TcDirection direction, const TcBoard *after,
             const TcSlide *slide)
{
  g_assert_cmpuint (sum_tiles (after), ==, sum_tiles (before));
}

static void
tiles_are_packed (const TcBoard *before, TcDirection direction, const TcBoard *after,
                  const TcSlide *slide)
{
  const TcBoard image = turn_to_left (after, direction);

  for (guint cell = 0; cell < tc_size_get_cell_count (image.size); cell++)
    if (cell % image.size.columns > 0 && image.cells[cell] != 0)
      g_assert_cmpuint (image.cells[cell - 1], !=, 0);
}

static void
directions_are_symmetric (const TcBoard *before, TcDirection direction, const TcBoard *after,
                          const TcSlide *slide)
{
  const TcBoard actual = turn_to_left (after, direction);
  TcBoard expected = turn_to_left (before, direction);

  g_assert_cmpuint (slide_left_plainly (&expected), ==, slide->points);
  g_assert_true (tc_board_equal (&actual, &expected));
}

static void
movements_tell_all (const TcBoard *before, TcDirection direction, const TcBoard *after,
                    const TcSlide *slide)
{
  TcBoard origins = { before->size }, ends = { before->size };

  for (guint i = 0; i < slide->n_movements; i++)
    {
      const TcMovement movement = slide->movements[i];

      g_assert_cmpuint (ends.cells[movement.to], ==, movement.merges ? movement.rank : 0);
      origins.cells[movement.from] = movement.rank;
      ends.cells[movement.to] = movement.rank + movement.merges;
    }
  g_assert_true (tc_board_equal (&origins, before));
  g_assert_true (tc_board_equal (&ends, after));
}

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  TcRandom random = tc_random_new (1, 0);

  for (int i = 0; i < N_BOARDS; i++)
    {
      const TcBoard before = tc_test_create_random_board (&random);
      gboolean can_move = FALSE;

      for (TcDirection direction = 0; direction < TC_N_DIRECTIONS; direction++)
        {
          TcBoard after = before;
          TcSlide slide;
          const gboolean changed = tc_board_slide (&after, direction, &slide);

          g_assert_cmpint (changed, ==, !tc_board_equal (&before, &after));
          (*property) (&before, direction, &after, &slide);
          can_move |= changed;
        }
      g_assert_cmpint (tc_board_can_move (&before), ==, can_move);
    }
}

static void
test_spawns (void)
{
  const TcBoard board = tc_test_parse_board ("0,2,0/4,0,8/2,4,0");
  TcRandom random = tc_random_new (2, 0);
  guint per_cell[9] = { 0 }, per_rank[3] = { 0 };

  for (int i = 0; i < 40000; i++)
    {
      const TcSpawn spawn = tc_board_choose_spawn (&board, &random);

      per_cell[spawn.cell]++;
      per_rank[spawn.rank]++;
    }
  for (gsize cell = 0; cell < G_N_ELEMENTS (per_cell); cell++)
    if (board.cells[cell] == 0)
      g_assert_cmpfloat_with_epsilon (per_cell[cell], 10000.0, 300);
    else
      g_assert_cmpuint (per_cell[cell], ==, 0);
  g_assert_cmpfloat_with_epsilon (per_rank[1], 36000.0, 200);
  g_assert_cmpuint (per_rank[1] + per_rank[2], ==, 40000);
}

/* The largest tile that n cells can make has rank n + 1, and only with the luck of a last 4. */
static void
test_goals (void)
{
  g_assert_cmpuint (tc_rank_get_value (tc_size_get_goal_rank ((TcSize){ 4, 4 })), ==, 2048);
  for (guint8 columns = TC_BOARD_MIN_SIDE; columns <= TC_BOARD_MAX_SIDE; columns++)
    for (guint8 rows = TC_BOARD_MIN_SIDE; rows <= TC_BOARD_MAX_SIDE; rows++)
      {
        const guint goal = tc_size_get_goal_rank ((TcSize){ columns, rows });

        g_assert_cmpuint (goal, <=, columns * rows);
        g_assert_cmpuint (goal, >=, tc_size_get_goal_rank ((TcSize){ columns - 1, rows }));
      }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/board/slides", test_slides);
  g_test_add_func ("/board/last-pair", test_last_pair);
  g_test_add_data_func ("/board/sum-is-kept", &(Property){ sum_is_kept }, test_property);
  g_test_add_data_func ("/board/packed", &(Property){ tiles_are_packed }, test_property);
  g_test_add_data_func ("/board/symmetry", &(Property){ directions_are_symmetric }, test_property);
  g_test_add_data_func ("/board/movements", &(Property){ movements_tell_all }, test_property);
  g_test_add_func ("/board/spawns", test_spawns);
  g_test_add_func ("/board/goals", test_goals);
  return g_test_run ();
}

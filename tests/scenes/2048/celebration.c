#include "scenes/2048/celebration.h"
#include "core/store/store-fixture.h"

#define EMPTY_ROWS "/0,0,0,0/0,0,0,0/0,0,0,0"

static TcStoreFixture *
create_fixture (void)
{
  TcStoreFixture *fixture = tc_store_fixture_new ("home", 1);

  tc_store_fixture_start (fixture, (TcSize){ 3, 3 });
  return fixture;
}

/* Moves left once for each of the `move_count` entries of `expected`, which is NULL for a move
 * without a celebration. */
static void
assert_celebrations (TcStoreFixture *fixture, const char *board, guint64 score,
                     TcAssistFlags assist_flags, const char *const *expected, guint move_count)
{
  g_autoptr (TcGame) game = tc_store_fixture_begin_game (fixture, board, score, assist_flags);
  TcCelebration celebration;

  tc_celebration_init (&celebration, fixture->store, game);
  for (guint i = 0; i < move_count; i++)
    {
      g_autofree char *text = NULL;

      tc_store_fixture_add_move (fixture, game, TC_DIRECTION_LEFT);
      text = tc_celebration_check (&celebration, fixture->store, game);
      g_assert_cmpstr (text, ==, expected[i]);
    }
}

static void
test_first_tile (void)
{
  /* The scores fall, so that none is a new best score. */
  static const struct
  {
    const char *board;
    guint64 score;
    TcAssistFlags assist_flags;
    const char *expected[2];
  } games[] = {
    { "32,16,16,0" EMPTY_ROWS, 9000, 0, { NULL, NULL } },
    { "64,64,4,4" EMPTY_ROWS, 8000, TC_ASSIST_POSITION, { NULL } },
    { "64,64,4,4" EMPTY_ROWS, 7000, TC_ASSIST_AUTOPLAY, { NULL } },
    { "64,32,32,0" EMPTY_ROWS, 6000, 0, { NULL, "Your first 128!" } },
    { "64,32,32,0" EMPTY_ROWS, 5000, 0, { NULL, NULL } },
  };
  g_autoptr (TcStoreFixture) fixture = create_fixture ();

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    assert_celebrations (fixture, games[i].board, games[i].score, games[i].assist_flags,
                         games[i].expected, games[i].assist_flags != 0 ? 1 : 2);
}

static void
test_best_score (void)
{
  g_autoptr (TcStoreFixture) fixture = create_fixture ();

  /* The first game has no score to beat, and ends with 108. */
  assert_celebrations (fixture, "4,4,0,0" EMPTY_ROWS, 100, 0, (const char *[]){ NULL }, 1);

  /* The scores are 108, 124 and 156: a tie, the new best score, and a further rise. */
  assert_celebrations (fixture, "16,8,4,4" EMPTY_ROWS, 100, 0,
                       (const char *[]){ NULL, "New best score!", NULL }, 3);
  assert_celebrations (fixture, "64,64,0,0" EMPTY_ROWS, 100, 0,
                       (const char *[]){ "Your first 128, and a new best score!" }, 1);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/celebration/first-tile", test_first_tile);
  g_test_add_func ("/celebration/best-score", test_best_score);
  return g_test_run ();
}

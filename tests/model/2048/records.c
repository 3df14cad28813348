#include "model/2048/records.h"
#include "model/2048/daily.h"
#include "support/support.h"

static TcSummary
create_summary (guint8 side, guint64 score, guint8 top_rank, guint32 winning_move,
                TcAssistFlags assist_flags)
{
  return (TcSummary){ .info.assist_flags = assist_flags,
                      .score = score,
                      .cursor = 2000,
                      .winning_move = winning_move,
                      .location = TC_LOCATION_HISTORY,
                      .over = TRUE,
                      .board = { { side, side }, { top_rank } } };
}

static TcRecords
compute_records (const TcSummary *games, guint game_count, TcRanking ranking)
{
  TcRecords records = { 0 };

  for (guint i = 0; i < game_count; i++)
    if (tc_summary_is_ranked (&games[i], TC_MODE_CLASSIC, (TcSize){ 4, 4 }, ranking))
      tc_records_add_game (&records, &games[i]);
  return records;
}

static void
test_rankings_are_separate (void)
{
  const TcSummary games[] = {
    create_summary (4, 3000, 8, 0, 0),
    create_summary (4, 21000, 11, 990, 0),
    create_summary (4, 36000, 12, 1010, 0),
    create_summary (5, 90000, 13, 900, 0),
    create_summary (4, 50000, 12, 950, TC_ASSIST_UNDO),
    create_summary (4, 100, 5, 0, TC_ASSIST_HINT),
    create_summary (4, 200, 13, 0, TC_ASSIST_POSITION),
    create_summary (4, 300, 6, 0, TC_ASSIST_REPEAT),
    create_summary (4, 400000, 15, 940, TC_ASSIST_AUTOPLAY | TC_ASSIST_UNDO),
    { .board.size = { 4, 4 } },
  };
  TcRecords records = compute_records (games, G_N_ELEMENTS (games), TC_RANKING_UNASSISTED);

  g_assert_cmpuint (records.game_count, ==, 3);
  g_assert_cmpuint (records.result_counts[TC_RESULT_WON], ==, 2);
  g_assert_cmpuint (records.top_rank, ==, 12);
  g_assert_cmpuint (records.fewest_moves, ==, 990);
  g_assert_cmpuint (records.top_games[0].score, ==, 36000);

  records = compute_records (games, G_N_ELEMENTS (games), TC_RANKING_ASSISTED);
  g_assert_cmpuint (records.game_count, ==, 4);
  g_assert_cmpuint (records.fewest_moves, ==, 950);
  g_assert_cmpuint (records.top_games[0].score, ==, 50000);
}

static void
test_results_are_counted_apart (void)
{
  TcSummary games[] = {
    create_summary (4, 21000, 11, 990, 0), create_summary (4, 3000, 8, 0, 0),
    create_summary (4, 8, 2, 0, 0),        create_summary (4, 30000, 10, 0, 0),
    create_summary (4, 90000, 13, 900, 0), create_summary (4, 90000, 13, 900, 0),
  };
  TcRecords records;

  games[2].over = games[3].over = FALSE;
  games[3].location = TC_LOCATION_IN_PROGRESS;
  games[4].location = TC_LOCATION_TRASH;
  games[5].info.flags = TC_GAME_UNPLAYED;
  records = compute_records (games, G_N_ELEMENTS (games), TC_RANKING_UNASSISTED);

  for (TcResult result = 0; result < TC_N_RESULTS; result++)
    g_assert_cmpuint (records.result_counts[result], ==, 1);
  g_assert_cmpuint (records.top_games[0].score, ==, 30000);
}

static void
test_top_scores (void)
{
  TcSummary games[31];

  /* Each score from 0 to 30 once, out of order. */
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    games[i] = create_summary (4, i * 12 % 31, 1, 0, 0);

  for (guint game_count = 0; game_count <= G_N_ELEMENTS (games); game_count++)
    {
      const TcRecords records = compute_records (games, game_count, TC_RANKING_UNASSISTED);

      g_assert_cmpuint (records.top_game_count, ==, MIN (game_count, TC_N_TOP_GAMES));
      for (guint index = 0; index < records.top_game_count; index++)
        {
          guint better_count = 0;

          for (guint i = 0; i < game_count; i++)
            better_count += games[i].score > records.top_games[index].score;
          g_assert_cmpuint (better_count, ==, index);
        }
    }
}

static void
test_summary_stops_at_the_cursor (void)
{
  g_autoptr (TcGame) game = tc_test_create_game ("1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  TcSummary summary;

  tc_game_play (game, TC_DIRECTION_LEFT, NULL);
  tc_summary_init_from_game (&summary, game, TC_LOCATION_HISTORY);
  g_assert_cmpuint (summary.winning_move, ==, 1);
  g_assert_cmpuint (summary.score, ==, 2048);

  tc_game_seek (game, 0);
  tc_summary_init_from_game (&summary, game, TC_LOCATION_HISTORY);
  g_assert_cmpuint (summary.winning_move, ==, 0);
  g_assert_cmpuint (summary.cursor, ==, 0);
  g_assert_cmpuint (summary.move_count, ==, 1);
}

static void
test_streak (void)
{
  static const guint played_days[] = { 98, 100, 101, 102 };
  /* Today, and the streak. Day 101 is as seen after a journey west. */
  static const guint cases[][2] = { { 102, 3 }, { 103, 3 }, { 104, 0 }, { 101, 3 }, { 1, 0 } };
  g_autoptr (GHashTable) days = g_hash_table_new (NULL, NULL);

  g_assert_cmpuint (tc_daily_count_streak (days, 102), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (played_days); i++)
    g_hash_table_add (days, GUINT_TO_POINTER (played_days[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpuint (tc_daily_count_streak (days, cases[i][0]), ==, cases[i][1]);
}

static void
test_trend (void)
{
  double scores[3 * TC_TREND_GAME_COUNT];
  TcTrend trend;

  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++)
    scores[i] = 100.0 * i;

  trend = tc_trend_compute (scores, G_N_ELEMENTS (scores));
  g_assert_cmpuint (trend.game_count, ==, TC_TREND_GAME_COUNT);
  g_assert_cmpfloat_with_epsilon (trend.recent_mean, 2450, 1e-6);
  g_assert_cmpfloat_with_epsilon (trend.earlier_mean, 1450, 1e-6);
  g_assert_cmpuint (tc_trend_compute (scores, 1).game_count, ==, 0);
}

static void
test_milestones (void)
{
  /* For the tiles 512 and 1024. A count or time of 0 means none. */
  static const struct
  {
    TcAssistFlags assist_flags;
    guint32 move_counts[2], times[2];
  } games[] = {
    { TC_ASSIST_UNDO, { 260, 500 }, { 90000, 200000 } },
    { TC_ASSIST_UNDO, { 270, 510 }, { 80000, 210000 } },
    { TC_ASSIST_UNDO, { 250, 0 }, { 0, 0 } },
    { TC_ASSIST_POSITION, { 1, 2 }, { 1, 2 } },
  };
  TcRecords records = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      TcSummary summary = create_summary (4, 10000, 10, 0, games[i].assist_flags);

      memcpy (summary.tile_moves, games[i].move_counts, sizeof games[i].move_counts);
      memcpy (summary.info.tile_times, games[i].times, sizeof games[i].times);
      tc_records_add_game (&records, &summary);
    }

  g_assert_cmpuint (records.fewest_tile_moves[0], ==, 250);
  g_assert_cmpuint (records.fewest_tile_moves[1], ==, 500);
  g_assert_cmpuint (records.fewest_tile_moves[2], ==, 0);
  g_assert_cmpuint (records.fastest_tile_times[0], ==, 80000);
  g_assert_cmpuint (records.fastest_tile_times[1], ==, 200000);
  g_assert_cmpuint (records.fastest_tile_times[2], ==, 0);
}

static void
test_undone_milestone_is_omitted (void)
{
  g_autoptr (TcGame) game = tc_test_create_game ("256,256,0/0,0,0/0,0,0");
  TcSummary summary;

  tc_game_play (game, TC_DIRECTION_LEFT, NULL);
  tc_summary_init_from_game (&summary, game, TC_LOCATION_HISTORY);
  g_assert_cmpuint (summary.tile_moves[0], ==, 1);

  tc_game_seek (game, 0);
  tc_summary_init_from_game (&summary, game, TC_LOCATION_HISTORY);
  g_assert_cmpuint (summary.tile_moves[0], ==, 0);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/records/rankings-are-separate", test_rankings_are_separate);
  g_test_add_func ("/records/results-are-counted-apart", test_results_are_counted_apart);
  g_test_add_func ("/records/top-scores", test_top_scores);
  g_test_add_func ("/records/summary-stops-at-the-cursor", test_summary_stops_at_the_cursor);
  g_test_add_func ("/records/streak", test_streak);
  g_test_add_func ("/records/trend", test_trend);
  g_test_add_func ("/records/milestones", test_milestones);
  g_test_add_func ("/records/undone-milestone-is-omitted", test_undone_milestone_is_omitted);
  return g_test_run ();
}

#include "support/support.h"

static void
test_replay (void)
{
  g_autofree char *path = tc_test_build_sample_path ("v2-power-ups.2048");
  g_auto (TcTestRun) run = tc_test_run_cli ("replay", path, NULL);

  g_assert_cmpstr (run.out, ==,
                   "board=0,0,0,0/512,0,0,0/256,0,0,0/128,0,0,2\nscore=3896\nmoves=6\nover=no\n"
                   "mode=power-ups\nundos=1\nswaps=1\nremovals=1\n");
}

static void
test_replay_code (void)
{
  g_auto (TcTestRun) run =
      tc_test_run_shell ("echo 'Try 4x4-PU-000200Q, with power-ups.' >code && cli replay code");

  tc_assert_contains (run.out, "board=0,0,0,0/0,0,0,2/0,0,0,2/0,0,0,0\n");
  tc_assert_contains (run.out, "mode=power-ups\n");
}

static void
test_review_refusal (void)
{
  g_autofree char *path = tc_test_build_sample_path ("v2-power-ups.2048");
  g_auto (TcTestRun) run = tc_test_run_cli ("review", path, NULL);

  tc_test_assert_refused (&run, 1, "classic games only");
}

static void
test_replay_held_counts (void)
{
  g_autofree char *path = tc_test_build_path ("held.2048");
  g_auto (TcTestRun) run = { 0 };

  tc_test_write_file (path,
                      "[2048]\nversion=2\nmode=power-ups\nstart=2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2\n"
                      "start-undos=0\nstart-swaps=1\nstart-removals=2\nlength=0\nmoves=\n",
                      -1);
  run = tc_test_run_cli ("replay", path, NULL);
  tc_assert_contains (run.out, "undos=0\nswaps=1\nremovals=2\n");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/power-up-commands/replay", test_replay);
  g_test_add_func ("/power-up-commands/replay-code", test_replay_code);
  g_test_add_func ("/power-up-commands/review-refusal", test_review_refusal);
  g_test_add_func ("/power-up-commands/replay-held-counts", test_replay_held_counts);
  return g_test_run ();
}

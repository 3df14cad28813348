#include <string.h>

#include "fuzz/fuzz.h"
#include "model/coach/coach.h"
#include "model/coach/weights.h"

/* No mutation finds a file of the right size and checksum, so an input that begins with this byte
 * is repeated to fill the networks, and is also the table. */
#define FILL_MARK '*'
#define MIN_PATTERN_SIZE (TC_TABLE_SEGMENT_COUNT * sizeof (guint16))

static GBytes *
fill_file (const uint8_t *pattern, size_t pattern_size)
{
  const gsize count = tc_network_count_weights (4);
  const TcTable table = { pattern, pattern_size / MIN_PATTERN_SIZE, pattern[0] };
  g_autofree guint8 *codes = g_malloc (count);

  memcpy (codes, pattern, MIN (pattern_size, count));
  for (gsize filled = pattern_size; filled < count; filled *= 2)
    memcpy (codes + filled, codes, MIN (filled, count - filled));
  return tc_weights_format ((TcWeights){ codes }, (TcWeights){ codes }, &table);
}

/* However bad the weights, the advice must be a move that can be made. */
static void
check_advice (TcCoach *coach, const char *text)
{
  TcBoard board = tc_test_parse_board (text);
  const TcMoveEvaluation evaluation = tc_coach_evaluate_board (coach, &board, TC_COACH_FAST);
  TcSlide slide;

  g_assert_true (evaluation.can_move && tc_board_slide (&board, evaluation.best, &slide));
  g_assert_true (evaluation.health > 0 && evaluation.health <= 1);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const char *const boards[] = {
    "64,8,2/16,4,0/2,0,0",
    "16384,8192,4096,2048/4,2,512,1024/0,0,0,2/0,0,0,2",
    "64,16,8,2/0,0,2,0",
  };
  const gboolean fills = size > MIN_PATTERN_SIZE && data[0] == FILL_MARK;
  g_autoptr (GBytes) file =
      fills ? fill_file (data + 1, size - 1) : g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TcCoach) coach = tc_coach_new (file, &error);

  g_assert_true (coach != NULL || !fills);
  if (tc_fuzz_check_verdict (coach != NULL, error))
    check_advice (coach, boards[size % G_N_ELEMENTS (boards)]);
  return 0;
}

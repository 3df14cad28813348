/* One sitting of drills. A wrong move is explained and not played, and the player then plays the
 * right one. A missed drill is asked once more at the end. */

#pragma once

#include "model/coach/teaching/drill.h"

typedef enum
{
  TC_ANSWER_IGNORED, /* the move is illegal, or the drill is over */
  TC_ANSWER_WRONG,
  TC_ANSWER_CORRECT, /* more moves follow */
  TC_ANSWER_COMPLETE,
} TcAnswerResult;

typedef struct TcDrillSession TcDrillSession;

/* @drill_count must be at least 1. */
TcDrillSession *tc_drill_session_new (const TcDrill *drills, guint drill_count);
void tc_drill_session_free (TcDrillSession *self);

const TcDrill *tc_drill_session_get_drill (const TcDrillSession *self);
const TcGame *tc_drill_session_get_game (const TcDrillSession *self);
guint tc_drill_session_get_index (const TcDrillSession *self);

/* Including the repetitions so far. */
guint tc_drill_session_get_drill_count (const TcDrillSession *self);

/* Of the current drill. */
gboolean tc_drill_session_is_complete (const TcDrillSession *self);
gboolean tc_drill_session_is_missed (const TcDrillSession *self);

/* On TC_ANSWER_WRONG and TC_ANSWER_COMPLETE, @advice explains the answer on the board before it. */
TcAnswerResult tc_drill_session_answer (TcDrillSession *self, TcDirection direction,
                                        TcAdvice *advice);

/* Counts as a miss. The current drill must not be complete. */
TcAdvice tc_drill_session_reveal_answer (TcDrillSession *self);

/* Starts the next drill. Returns FALSE, changing nothing, after the last. */
gboolean tc_drill_session_advance (TcDrillSession *self);

/* The translated verdict on the last answer, whose explanation is @advice. */
char *tc_drill_session_describe_answer (const TcDrillSession *self, const TcAdvice *advice);

/* How many drills were solved at the first attempt, as a translated sentence. */
char *tc_drill_session_describe_result (const TcDrillSession *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcDrillSession, tc_drill_session_free)

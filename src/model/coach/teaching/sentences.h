/* The coach's findings as translated sentences. Every result is plain text, owned by the caller. */

#pragma once

#include "model/coach/review.h"

/* @fraction, from 0 to 1, rounded down so that only 1 is 100%. */
char *tc_format_percentage (double fraction);

/* @first: (transfer full)
 * @second: (transfer full) (nullable) */
char *tc_join_sentences (char *first, char *second);

/* Returns NULL for TC_REASON_NONE. */
char *tc_reason_describe (const TcReason *self);

/* What to play, and why. */
char *tc_advice_describe (const TcAdvice *self);

/* Why the guard holds @direction. @advice is from tc_advice_compare (). */
char *tc_guard_describe (const TcAdvice *advice, TcDirection direction);

/* Which move was better than the one played, and why. */
char *tc_moment_describe (const TcMoment *self);

const char *tc_habit_get_title (TcHabit habit);

/* What the player does, and what to do instead. */
const char *tc_habit_get_description (TcHabit habit);

/* What the accuracy means, or why there is none. */
const char *tc_review_describe_accuracy (const TcReview *self);

/* The count of each kind of mark. */
char *tc_review_describe_marks (const TcReview *self);

/* The game must be over. */
char *tc_review_describe_turning_point (const TcReview *self);

/* The verdict on the move after the cursor of @game, which is the reviewed game. */
char *tc_review_describe_cursor (const TcReview *self, const TcGame *game);

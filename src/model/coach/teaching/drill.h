/* Exercises of one move or a few, from the built-in course and from the player's own games. */

#pragma once

#include "model/coach/review.h"

typedef enum
{
  TC_DRILL_KEEP_CORNER,
  TC_DRILL_BUILD_CHAIN,
  TC_DRILL_RECOVER,
  TC_DRILL_FINISH_MERGE,
  TC_DRILL_OWN_GAME,
} TcDrillTopic;

#define TC_N_DRILL_TOPICS 5
#define TC_N_COURSE_TOPICS 4
#define TC_DRILL_MAX_MOVES 3

/* A drill is identified by its board. */
typedef struct
{
  TcDrillTopic topic;
  TcBoard board;
  guint32 seed; /* of the new tiles */
  guint move_count;
  TcDirection answers[TC_DRILL_MAX_MOVES];
  guint alternative_mask; /* other directions that are accepted as the last move */
} TcDrill;

/* Returns FALSE if the deep level finds no fault with the move that was played. */
gboolean tc_drill_init_from_moment (TcDrill *self, TcCoach *coach, const TcMoment *moment);

/* One line: "TOPIC BOARD SEED ANSWERS ALTERNATIVES", as in "recover 2,4/0,8 7 ld -". Parsing checks
 * that every move is legal. */
gboolean tc_drill_parse (TcDrill *self, const char *text);
char *tc_drill_to_string (const TcDrill *self);

/* The game in which the drill is played. Its cursor is the index of the next answer. */
TcGame *tc_drill_create_game (const TcDrill *self);

gboolean tc_drill_accepts_move (const TcDrill *self, guint index, TcDirection direction);

const char *tc_drill_get_title (const TcDrill *self);

/* What the player is asked to do. */
char *tc_drill_describe_task (const TcDrill *self);

/* The built-in course, in order of teaching. */
guint tc_course_get_drill_count (void);
TcDrill tc_course_get_drill (guint index);

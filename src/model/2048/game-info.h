/* What is known about a game besides its moves, and its text in a file. */

#pragma once

#include <glib.h>

/* The help that a game had, which decides how it is ranked. */
typedef enum
{
  TC_ASSIST_UNDO = 1 << 0,
  TC_ASSIST_HINT = 1 << 1,
  TC_ASSIST_POSITION = 1 << 2,
  TC_ASSIST_AUTOPLAY = 1 << 3,
  TC_ASSIST_REPEAT = 1 << 4, /* another game was played from the same start and seed */
} TcAssistFlags;

typedef enum
{
  TC_GAME_KEPT_GOING = 1 << 0, /* the win has been seen */
  TC_GAME_UNPLAYED = 1 << 1,   /* opened or copied, and no new move has been made in it */
  TC_GAME_LATE = 1 << 2,       /* a daily board that was dealt after its day */
} TcGameFlags;

/* Records keeps the fastest way to each of the tiles from 512 to 2²⁰. */
#define TC_FIRST_MILESTONE_RANK 9
#define TC_N_MILESTONES 12

/* An ID, a time or a day of 0 means none. */
typedef struct
{
  guint64 seed;
  guint64 id;
  guint64 previous_id; /* the game that this one replaced */
  guint64 next_id;     /* the game that was left in order to come back to this one */
  guint64 played;      /* when it was last played, in seconds since 1970 */
  guint64 order;       /* the same in microseconds, by a clock that never goes back */
  guint64 daily;       /* for a daily board, its day as GDate counts them */
  guint64 play_time;   /* in milliseconds; 0 if it was not timed from its first move */
  guint32 tile_times[TC_N_MILESTONES]; /* the play time at which each was made */
  TcAssistFlags assist_flags;
  TcGameFlags flags;
} TcGameInfo;

/* An ID is not 0, and fits in the 53 bits that any tool's numbers hold exactly. */
static inline guint64
tc_game_id_from_hash (guint64 hash)
{
  return MAX (hash >> 11, 1);
}

/* Appends "key=value" and `terminator` for each field that differs from `base`. */
void tc_game_info_format (const TcGameInfo *self, const TcGameInfo *base, char terminator,
                          GString *text);

/* Ignores an unknown key. */
gboolean tc_game_info_parse_field (TcGameInfo *self, const char *key, const char *value,
                                   GError **error);

/* Reads the value of any numeric key of a game file, from 0 to `max`. */
gboolean tc_game_file_parse_number (const char *key, const char *value, guint64 max,
                                    guint64 *number, GError **error);

/* What the scene shows over the board for a win, a loss or a record, and when. */

#pragma once

#include "core/game-controller.h"
#include "core/store/standing.h"
#include "scenes/2048/celebration.h"

typedef struct
{
  TcBoardScene *scene;
  TcGameController *controller;
  gboolean won; /* and not yet played on from */
  gboolean over;
  double time;     /* in milliseconds since it came about */
  gboolean hidden; /* the player has put the card away to look at the board */
  gboolean has_buttons;
  TcStanding standing;
  TcCelebration celebration;
} TcOutcome;

/* Returns what there is to celebrate, in words, or NULL. */
char *tc_outcome_update (TcOutcome *self, TcGameChange change);

/* For when the store has listed its games. Returns whether the standing has just become known. */
gboolean tc_outcome_update_standing (TcOutcome *self);

/* Both are NULL while the game goes on. The second has the card's facts, for a screen reader. */
const char *tc_outcome_get_title (const TcOutcome *self);
char *tc_outcome_describe (const TcOutcome *self);

/* Whether it is so new that keys which were already on their way must not sweep it off. */
gboolean tc_outcome_is_fresh (const TcOutcome *self);

/* Whether the card is in place. */
gboolean tc_outcome_is_card_shown (const TcOutcome *self);

/* After a loss, Escape or a click beside the card puts it away, and either brings it back. */
gboolean tc_outcome_handle_event (TcOutcome *self, const TcEvent *event);

/* Returns whether more frames are needed. */
gboolean tc_outcome_advance (TcOutcome *self, gint64 microseconds);

void tc_display_list_add_outcome (TcDisplayList *list, const TcOutcome *self);

/* Notices a first-ever tile or a new best score, and throws confetti for it. */

#pragma once

#include "core/game-store.h"
#include "scenes/2048/board-scene.h"

typedef struct
{
  guint64 score_to_beat; /* 0 if there is none, or the game leads already */
  guint top_rank;        /* the highest ever made on this size */
  guint cell;            /* that the confetti comes from */
  double time_left;      /* in milliseconds */
} TcCelebration;

/* For a game that has just become the current one. */
void tc_celebration_init (TcCelebration *self, TcGameStore *store, const TcGame *game);

/* After a move. Returns what there is to celebrate, in words, or NULL. */
char *tc_celebration_check (TcCelebration *self, TcGameStore *store, const TcGame *game);

/* Returns whether confetti is still in the air. */
gboolean tc_celebration_advance (TcCelebration *self, TcBoardScene *scene, gint64 microseconds);

void tc_display_list_add_confetti (TcDisplayList *list, const TcCelebration *self,
                                   TcBoardScene *scene);

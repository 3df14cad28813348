/* The card that a win or a loss puts over the board. */

#pragma once

#include "core/store/standing.h"
#include "scenes/2048/board-scene.h"

typedef struct
{
  const char *title;
  const TcGame *game;
  TcStanding standing;
  gboolean has_buttons; /* leaves room for the page's own */
  double entrance;      /* from 0, unseen, to 1, in place */
} TcResultCard;

void tc_display_list_add_result_card (TcDisplayList *list, const TcResultCard *card,
                                      TcBoardScene *scene);

/* Both are for a card with buttons. */
TcRect tc_result_card_get_bounds (const TcViewport *viewport);
TcRect tc_result_card_get_button_area (const TcViewport *viewport);

/* What it shows, for a screen reader. */
char *tc_result_card_describe (const TcResultCard *card);

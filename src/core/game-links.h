/* The games that Undo and Redo lead to from the two ends of the current one. A game's file names
 * one stored game in each direction; these stacks also keep the games that are not stored. */

#pragma once

#include "model/2048/slot.h"

typedef enum
{
  TC_LINK_BACK,
  TC_LINK_FORWARD,
} TcLinkDirection;

typedef struct
{
  guint64 id;
  TcSlot slot;
  TcGame *game; /* a disposable game itself, or NULL for a stored one */
} TcGameLink;

/* Starts as zeros. */
typedef struct
{
  GQueue stacks[2];
  gboolean keeps_all_games; /* for a controller with no store */
} TcGameLinks;

void tc_game_links_clear (TcGameLinks *self, TcLinkDirection direction);

/* Makes `old_game` (transfer full) the neighbour of `new_game` in `direction`. */
void tc_game_links_push (TcGameLinks *self, TcLinkDirection direction, TcGame *old_game,
                         TcSlot old_slot, TcGame *new_game);

gboolean tc_game_links_has_target (const TcGameLinks *self, TcLinkDirection direction,
                                   const TcGame *current);

/* The caller owns the link's game. There must be a target. */
TcGameLink tc_game_links_pop (TcGameLinks *self, TcLinkDirection direction, const TcGame *current);

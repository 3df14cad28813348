/* A slot holds one game in progress. Each size has its own in each mode, and so has the daily
 * board. */

#pragma once

#include "model/2048/game.h"

/* Stored in the settings as numbers. */
typedef enum
{
  TC_SLOT_CLASSIC,
  TC_SLOT_DAILY,
  TC_SLOT_POWER_UPS,
} TcSlotKind;

typedef struct
{
  TcSlotKind kind;
  TcSize size;
} TcSlot;

/* The slot that a game takes unless it is given another. */
TcSlot tc_slot_from_game (const TcGame *game);

/* The slot of a game that is not a daily board. */
TcSlot tc_slot_from_mode (TcMode mode, TcSize size);
TcMode tc_slot_get_mode (TcSlot self);

gboolean tc_slot_equal (TcSlot a, TcSlot b);

/* The name of its file without the extension: "4x4", "power-ups-4x4" or "daily". */
char *tc_slot_to_string (TcSlot self);
gboolean tc_slot_parse (TcSlot *self, const char *name);

/* The translated text for power-ups. */

#pragma once

#include "model/2048/game.h"

/* "4 × 4", or "4 × 4, Power-Ups". */
char *tc_mode_format_label (TcMode mode, TcSize size);

/* For a screen reader: the move at `index` of a power-up game, and the power-ups that it earned. */
char *tc_power_ups_describe_move (const TcGame *game, guint index);

/* "Swap, 1 held". */
char *tc_power_up_describe_count (TcMoveKind power_up, guint count);

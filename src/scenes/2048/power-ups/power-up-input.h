/* Turns input into the use of a power-up. For a swap or a removal it holds the choice of tiles,
 * which takes the scene's keys and clicks until it is complete or cancelled.
 *
 * It adds the scene's actions "use-undo", "use-swap", "use-removal", "choose-tile", "cancel-choice"
 * and "give-up". Its property "prompt" says what to choose, and is NULL when nothing is. */

#pragma once

#include "core/game-controller.h"
#include "scenes/2048/board-scene.h"

#define TC_TYPE_POWER_UP_INPUT (tc_power_up_input_get_type ())
G_DECLARE_FINAL_TYPE (TcPowerUpInput, tc_power_up_input, TC, POWER_UP_INPUT, GObject)

/* `scene` must outlive it. */
TcPowerUpInput *tc_power_up_input_new (TcBoardScene *scene);

/* Call for each change of the controller's game, before any other function. */
void tc_power_up_input_update (TcPowerUpInput *self, TcGameController *controller,
                               TcGameChange change);

const char *tc_power_up_input_get_prompt (TcPowerUpInput *self);

/* Both return whether the input was consumed. */
gboolean tc_power_up_input_handle_event (TcPowerUpInput *self, const TcEvent *event);
gboolean tc_power_up_input_move_cursor (TcPowerUpInput *self, TcDirection direction);

void tc_power_up_input_add_items (TcPowerUpInput *self, TcDisplayList *list);

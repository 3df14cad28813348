/* Wild Tile: steer one tile, and keep it off the edge or take it to targets.
 *
 * "mode" is a TcWildTileMode. "run-changed" is emitted whenever the current run's result changes,
 * and "results-changed" when another may have. */

#pragma once

#include "core/game-store.h"
#include "core/store/run-history.h"
#include "scenes/scene.h"

typedef enum
{
  TC_WILD_TILE_CLASSIC,
  TC_WILD_TILE_TARGETS,
  TC_WILD_TILE_DAILY, /* Targets, with the seed of the day */
} TcWildTileMode;

typedef enum
{
  TC_RUN_SLOT_CURRENT,
  TC_RUN_SLOT_LAST,
  TC_RUN_SLOT_BEST, /* of the day, in TC_WILD_TILE_DAILY */
} TcRunSlot;

#define TC_TYPE_WILD_TILE (tc_wild_tile_get_type ())
G_DECLARE_FINAL_TYPE (TcWildTile, tc_wild_tile, TC, WILD_TILE, TcScene)

/* Until this is called, the scene has a history of its own that is not saved. @store gives the
 * date. */
void tc_wild_tile_attach (TcWildTile *self, TcRunHistory *history, TcGameStore *store);
TcRunHistory *tc_wild_tile_get_history (TcWildTile *self);

TcWildTileMode tc_wild_tile_get_mode (TcWildTile *self);

/* For the current mode. Where there has been no such run, `time_ms` is 0. */
TcRunResult *tc_wild_tile_copy_result (TcWildTile *self, TcRunSlot slot);

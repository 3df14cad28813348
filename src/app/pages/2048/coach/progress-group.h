/* The Progress section of Records. It reviews the games that have no rating yet, one by one. */

#pragma once

#include <adwaita.h>

#include "core/game-store.h"

#define TC_TYPE_PROGRESS_GROUP (tc_progress_group_get_type ())
G_DECLARE_FINAL_TYPE (TcProgressGroup, tc_progress_group, TC, PROGRESS_GROUP, AdwPreferencesGroup)

/* @game_ids: the guint64 IDs of finished games, the oldest first */
void tc_progress_group_set_games (TcProgressGroup *self, TcGameStore *store,
                                  const GArray *game_ids);

/* The `gameState` that the web game, gabrielecirulli/2048, keeps in local storage. */

#pragma once

#include "core/import/json.h"
#include "model/2048/game.h"

TcGame *tc_web_state_parse (JsonNode *root, GError **error);

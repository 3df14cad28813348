/* A game shared from andstatus/game2048: a header object, then one object for each ply. A ply is a
 * slide or a new tile. */

#pragma once

#include "core/import/json.h"
#include "model/2048/game.h"

gboolean tc_android_record_is_header (JsonNode *header);
TcGame *tc_android_record_parse (JsonNode *header, TcSpan plies, GError **error);

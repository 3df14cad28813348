#include <glib/gi18n.h>

#include "scenes/registry.h"
#include "scenes/wild-tile/wild-tile.h"

static const TcShortcut shortcuts[] = {
  { "Left Up Down Right", N_ ("Steer") },
  { "w a s d", N_ ("Steer") },
  { "space", N_ ("Play or Pause") },
  { "r", N_ ("Restart") },
  { "<Control>n", N_ ("New Game"), "scene.new-game" },
  { "g", N_ ("Ghost") },
  { "<Control>c", N_ ("Copy Result"), "scene.copy-result" },
  { NULL },
};

const TcSceneInfo tc_wild_tile_info = {
  .id = "wild-tile",
  .get_type = tc_wild_tile_get_type,
  .group = TC_GROUP_GAMES,
  .title = N_ ("Wild Tile"),
  .how_to_play = N_ ("Stay off the edge. Steer with the arrow keys, a swipe or a click beside the "
                     "tile. In Targets, also reach each target before its ring runs out; Daily has "
                     "the same targets for everyone. A run that you pause is ranked apart."),
  .technique =
      N_ ("The rules step from cell to cell at fixed times, and the drawing glides between "
          "the last two cells. The ghost is a second run that replays your best route."),
  .lesson = "keyboard",
  .shortcuts = shortcuts,
  .thumbnail_ms = 3120,
};

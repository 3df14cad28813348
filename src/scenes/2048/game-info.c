#include <glib/gi18n.h>

#include "core/import/import.h"
#include "scenes/2048/game-scene.h"
#include "scenes/registry.h"

static const TcShortcut shortcuts[] = {
  { "Left Up Down Right", N_ ("Slide") },
  { "<Control>n", N_ ("New Game"), "scene.new-game" },
  { "<Control>z", N_ ("Undo"), "scene.undo", "scene.undo-move" },
  { "<Control><Shift>z", N_ ("Redo"), "scene.redo", "scene.redo-move" },
  { "1", N_ ("Undo Power-Up") },
  { "2", N_ ("Swap Power-Up") },
  { "3", N_ ("Remove Power-Up") },
  { "<Control>i", N_ ("Hint"), "scene.hint" },
  { "<Control>p", N_ ("Autoplay"), "scene.autoplay" },
  { "<Control>r", N_ ("Review"), "scene.review" },
  { "<Control>l", N_ ("Drills"), "scene.drills" },
  { "<Control>u", N_ ("Guard Against Blunders"), "scene.guard" },
  { "<Control>d", N_ ("Daily Board"), "scene.daily" },
  { "<Control>h", N_ ("History"), "scene.history" },
  { "<Control>t", N_ ("Records"), "scene.records" },
  { "<Control>o", N_ ("Open Game"), "scene.open" },
  { "<Control>s", N_ ("Save Game"), "scene.save" },
  { "<Control>c", N_ ("Copy Position"), "scene.copy-position" },
  { "<Control>v", N_ ("Paste Board, Game or Code"), "scene.paste" },
  { "<Control>b", N_ ("Board Editor"), "scene.edit-board" },
  { "b", N_ ("Read the Board Aloud") },
  { "<Shift>Right", N_ ("Read the Next Cell Aloud") },
  { NULL },
};

static gboolean
check_board (const char *text, GError **error)
{
  g_autoptr (TcGame) game = tc_import_text (text, NULL, error);

  return game != NULL;
}

const TcSceneInfo tc_2048_info = {
  .id = "2048",
  .get_type = tc_game_scene_get_type,
  .group = TC_GROUP_GAMES,
  .title = N_ ("2048"),
  .how_to_play = N_ (
      "Slide the tiles with the arrow keys, W, A, S and D, a drag or a swipe. Equal tiles merge, and every move adds a new one. Make 2048 before the board fills up."),
  .technique = N_ (
      "A move is played at once and returns a list of tile movements; the picture is a function of that list and of time, so the next key never waits. Each tile is drawn once into an image surface and then copied. Only tiles that change size are drawn afresh, from a saved path."),
  .shortcuts = shortcuts,
  .credits = N_ ("2048 is a game by Gabriele Cirulli."),
  .check_board = check_board,
};

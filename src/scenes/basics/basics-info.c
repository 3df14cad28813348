#include <glib/gi18n.h>

#include "scenes/basics/basics.h"
#include "scenes/registry.h"

static const TcShortcut shortcuts[] = {
  { "Left", N_ ("Previous Step") },
  { "Right", N_ ("Next Step") },
  { "space", N_ ("Play") },
  { "Page_Up Page_Down", N_ ("Example") },
  { "<Control>f", N_ ("Search"), "scene.search" },
  { "p", N_ ("Choose a Point") },
  { "<Shift>Left <Shift>Right", N_ ("Move the Point") },
  { "g", N_ ("Grid") },
  { "b", N_ ("Bug") },
  { "r", N_ ("Reset") },
  { NULL },
};

const TcSceneInfo tc_basics_info = {
  .id = TC_LESSON_SCENE_ID,
  .get_type = tc_basics_get_type,
  .group = TC_GROUP_DEMOS,
  .title = N_ ("Drawing Basics"),
  .how_to_play = N_ (
      "Choose an example and step through it with the arrow keys, or click a line of code. The dashed line is the path, not yet painted. Drag a point, or change a color or line width, and both listings follow."),
  .technique = N_ (
      "Each example is a list of steps, kept as data. One function carries them out in Cairo and another prints them as JavaScript or C, so the picture and the listings always agree. The pen and the path come from asking Cairo what it holds after the current step."),
  .shortcuts = shortcuts,
  .thumbnail_ms = 9000,
};

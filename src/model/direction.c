#include "model/direction.h"

#include <glib/gi18n.h>

const char *
tc_direction_get_label (TcDirection direction)
{
  static const char *const names[TC_N_DIRECTIONS] = { NC_ ("direction", "Left"),
                                                      NC_ ("direction", "Right"),
                                                      NC_ ("direction", "Up"),
                                                      NC_ ("direction", "Down") };

  return g_dpgettext2 (NULL, "direction", names[direction]);
}

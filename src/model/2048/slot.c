#include "model/2048/slot.h"

#include <string.h>

#include "model/2048/board-text.h"
#include "model/2048/daily.h"

#define DAILY_NAME "daily"
#define POWER_UPS_PREFIX "power-ups-"

TcSlot
tc_slot_from_game (const TcGame *game)
{
  TcSlot slot = tc_slot_from_mode (tc_game_get_mode (game), tc_game_get_size (game));

  if (slot.kind == TC_SLOT_CLASSIC && tc_game_get_info (game)->daily != 0
      && tc_size_equal (slot.size, TC_DAILY_SIZE))
    slot.kind = TC_SLOT_DAILY;
  return slot;
}

TcSlot
tc_slot_from_mode (TcMode mode, TcSize size)
{
  return (TcSlot){ mode == TC_MODE_POWER_UPS ? TC_SLOT_POWER_UPS : TC_SLOT_CLASSIC, size };
}

TcMode
tc_slot_get_mode (TcSlot self)
{
  return self.kind == TC_SLOT_POWER_UPS ? TC_MODE_POWER_UPS : TC_MODE_CLASSIC;
}

gboolean
tc_slot_equal (TcSlot a, TcSlot b)
{
  return a.kind == b.kind && tc_size_equal (a.size, b.size);
}

char *
tc_slot_to_string (TcSlot self)
{
  g_autofree char *size = tc_size_to_string (self.size);

  if (self.kind == TC_SLOT_DAILY)
    return g_strdup (DAILY_NAME);
  return g_strconcat (self.kind == TC_SLOT_POWER_UPS ? POWER_UPS_PREFIX : "", size, NULL);
}

gboolean
tc_slot_parse (TcSlot *self, const char *name)
{
  if (g_str_equal (name, DAILY_NAME))
    {
      *self = (TcSlot){ TC_SLOT_DAILY, TC_DAILY_SIZE };
      return TRUE;
    }

  self->kind = g_str_has_prefix (name, POWER_UPS_PREFIX) ? TC_SLOT_POWER_UPS : TC_SLOT_CLASSIC;
  if (self->kind == TC_SLOT_POWER_UPS)
    name += strlen (POWER_UPS_PREFIX);
  return tc_size_parse (&self->size, name, NULL);
}

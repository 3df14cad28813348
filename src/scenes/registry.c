#include "scenes/registry.h"

#include <glib/gi18n.h>

extern const TcSceneInfo tc_2048_info, tc_wild_tile_info, tc_balls_info, tc_blocks_info,
    tc_oscillation_info, tc_distance_info, tc_chain_info, tc_basics_info;

const TcSceneInfo *const tc_registry[] = {
  &tc_2048_info,   &tc_wild_tile_info,   &tc_balls_info,
  &tc_blocks_info, &tc_oscillation_info, &tc_distance_info,
  &tc_chain_info,  &tc_basics_info,      NULL,
};

const TcSceneInfo *
tc_registry_find (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    {
      if (g_ascii_strcasecmp ((*info)->id, id) == 0)
        return *info;
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", (*info)->id);
    }

  /* Translators: the first %s is what was typed, the second a list of scene IDs. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("There is no scene “%s”; choose from %s"), id, known->str);
  return NULL;
}

TcScene *
tc_scene_new (const TcSceneInfo *info, guint64 seed)
{
  return g_object_new (info->get_type (), "seed", seed, NULL);
}

#include <glib/gi18n.h>

#include "cli/commands.h"
#include "scenes/registry.h"

static gboolean
run (const TcCommand *self, char ***argv, GError **error)
{
  if (!tc_command_parse (self, NULL, argv, 0, 0, error))
    return FALSE;

  for (const TcSceneInfo *const *info = tc_registry; *info != NULL; info++)
    g_print ("%s\n", (*info)->id);
  return TRUE;
}

const TcCommand tc_scenes_command = { "scenes", "", N_ ("List the scenes"), run };

#include "app/pages/wild-tile/run-commands.h"

#include <glib/gi18n.h>

#include "app/pages/wild-tile/best-runs-page.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"
#include "core/settings.h"
#include "scenes/wild-tile/run-text.h"
#include "scenes/wild-tile/wild-tile.h"

struct _TcRunCommands
{
  AdwBin parent_instance;
  TcWildTile *scene;
  TcGameStore *store;
};

typedef enum
{
  PROP_SCENE = 1,
  PROP_STORE,
} Property;

G_DEFINE_FINAL_TYPE (TcRunCommands, tc_run_commands, ADW_TYPE_BIN)

/* The day's best in the daily mode, and otherwise the last. */
static TcRunResult *
copy_shared_result (TcRunCommands *self)
{
  return tc_wild_tile_copy_result (
      self->scene, tc_wild_tile_get_mode (self->scene) == TC_WILD_TILE_DAILY ? TC_RUN_SLOT_BEST
                                                                             : TC_RUN_SLOT_LAST);
}

static void
results_changed_cb (TcRunCommands *self)
{
  g_autoptr (TcRunResult) result = copy_shared_result (self);

  tc_scene_enable_action (TC_SCENE (self->scene), "copy-result", result->time_ms > 0);
}

static void
copy_result_cb (TcRunCommands *self)
{
  g_autoptr (TcRunResult) result = copy_shared_result (self);
  g_autofree char *text = tc_run_result_format_for_sharing (result);

  tc_widget_copy_text (GTK_WIDGET (self), text, _ ("Result copied"));
}

static void
best_runs_cb (TcRunCommands *self)
{
  g_autoptr (TcRunResult) current = tc_wild_tile_copy_result (self->scene, TC_RUN_SLOT_CURRENT);

  tc_widget_push_subpage (
      GTK_WIDGET (self),
      tc_best_runs_page_new (tc_wild_tile_get_history (self->scene), current->mode));
}

static void
add_scene_action (TcRunCommands *self, const char *name, GCallback callback)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", callback, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (tc_scene_get_actions (TC_SCENE (self->scene))),
                           G_ACTION (action));
}

static void
tc_run_commands_constructed (GObject *object)
{
  TcRunCommands *self = TC_RUN_COMMANDS (object);
  g_autoptr (TcRunHistory) history = tc_run_history_new (tc_game_store_get_records (self->store));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) mode = g_property_action_new ("mode", self->scene, "mode");

  G_OBJECT_CLASS (tc_run_commands_parent_class)->constructed (object);

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (mode));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "run", G_ACTION_GROUP (actions));
  add_scene_action (self, "best-runs", G_CALLBACK (best_runs_cb));
  add_scene_action (self, "copy-result", G_CALLBACK (copy_result_cb));
  g_signal_connect_object (self->scene, "results-changed", G_CALLBACK (results_changed_cb), self,
                           G_CONNECT_SWAPPED);

  tc_settings_bind_properties (tc_settings_get ("wild-tile"), G_OBJECT (history));
  tc_wild_tile_attach (self->scene, history, self->store);
}

static void
tc_run_commands_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcRunCommands *self = TC_RUN_COMMANDS (object);

  if (id == PROP_SCENE)
    self->scene = g_value_dup_object (value);
  else if (id == PROP_STORE)
    self->store = g_value_dup_object (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_run_commands_dispose (GObject *object)
{
  TcRunCommands *self = TC_RUN_COMMANDS (object);

  g_clear_object (&self->scene);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (tc_run_commands_parent_class)->dispose (object);
}

static void
tc_run_commands_class_init (TcRunCommandsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->constructed = tc_run_commands_constructed;
  object_class->set_property = tc_run_commands_set_property;
  object_class->dispose = tc_run_commands_dispose;
  g_object_class_install_property (
      object_class, PROP_SCENE,
      g_param_spec_object ("scene", NULL, NULL, TC_TYPE_WILD_TILE, flags));
  g_object_class_install_property (
      object_class, PROP_STORE,
      g_param_spec_object ("store", NULL, NULL, TC_TYPE_GAME_STORE, flags));
}

static void
tc_run_commands_init (TcRunCommands *self)
{
}

#include "app/pages/2048/game-page.h"

#include <glib/gi18n.h>

#include "app/pages/2048/assist-dialog.h"
#include "app/pages/2048/coach/coach-navigation.h"
#include "app/pages/2048/coach/drill-page.h"
#include "app/pages/2048/daily/calendar.h"
#include "app/pages/2048/daily/daily-page.h"
#include "app/pages/2048/game-layout.h"
#include "app/pages/2048/history-page.h"
#include "app/pages/2048/import-export.h"
#include "app/pages/2048/records-page.h"
#include "app/pages/2048/result-buttons.h"
#include "app/pages/2048/size-page.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"
#include "core/settings.h"
#include "model/2048/board-text.h"
#include "scenes/2048/game-scene.h"
#include "scenes/2048/game-text.h"

struct _TcGamePage
{
  AdwBin parent_instance;
  TcGameScene *scene;
  TcGameStore *store;
  TcGameController *controller;
  GCancellable *replay_cancellable;
  TcGameLayout *layout;
  GtkLabel *daily_label;
};

typedef enum
{
  PROP_SCENE = 1,
  PROP_STORE,
  PROP_PACE,
  PROP_LAYOUT,
  PROP_OVERLAY,
  PROP_DAILY_LABEL,
} Property;

static const char *const mode_names[] = {
  [TC_SLOT_CLASSIC] = "classic", [TC_SLOT_DAILY] = "daily", [TC_SLOT_POWER_UPS] = "power-ups"
};

G_DEFINE_FINAL_TYPE (TcGamePage, tc_game_page, ADW_TYPE_BIN)

static GActionMap *
get_actions (TcGamePage *self)
{
  return G_ACTION_MAP (tc_scene_get_actions (TC_SCENE (self->scene)));
}

static TcSlot
read_slot_setting (void)
{
  GSettings *settings = tc_settings_get ("2048");

  return (TcSlot){ g_settings_get_uint (settings, "mode"),
                   { g_settings_get_uint (settings, "columns"),
                     g_settings_get_uint (settings, "rows") } };
}

/* The daily board leaves the size alone, for New Game to return to. */
static void
write_slot_setting (TcSlot slot)
{
  GSettings *settings = tc_settings_get ("2048");
  const TcSlot stored = read_slot_setting ();

  if (slot.kind != stored.kind)
    g_settings_set_uint (settings, "mode", slot.kind);
  if (slot.kind != TC_SLOT_DAILY && !tc_size_equal (slot.size, stored.size))
    {
      g_settings_set_uint (settings, "columns", slot.size.columns);
      g_settings_set_uint (settings, "rows", slot.size.rows);
    }
}

static void
set_action_state (TcGamePage *self, const char *action, const char *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (get_actions (self), action)),
      g_variant_new_string (state));
}

/* A daily board shows its date beside the scores, in a box that the label is the second line of. */
static void
show_daily_date (TcGamePage *self)
{
  const guint32 day = tc_game_get_info (tc_game_controller_get_game (self->controller))->daily;
  /* Translators: a day and its month, as short as can be, in the format of strftime (). */
  /* xgettext:no-c-format */
  g_autofree char *date = day != 0 ? tc_day_format (day, _ ("%b %-d")) : NULL;

  gtk_label_set_label (self->daily_label, date);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->daily_label)), day != 0);
}

static void
game_changed_cb (TcGamePage *self, TcGameChange change)
{
  static const char *const game_actions[] = { "copy-code", "copy-position", "copy-result",
                                              "drills",    "review",        "save" };
  const TcSlot slot = tc_game_controller_get_slot (self->controller);
  const gboolean ready = tc_game_controller_is_ready (self->controller);
  g_autofree char *name = NULL;

  if (change == TC_CHANGE_MOVED || change == TC_CHANGE_UNDONE)
    return;

  name = slot.kind == TC_SLOT_DAILY ? g_strdup ("") : tc_size_to_string (slot.size);
  set_action_state (self, "size", name);
  set_action_state (self, "mode", mode_names[slot.kind]);
  if (self->layout != NULL)
    tc_game_layout_set_aspect_ratio (self->layout, (double) slot.size.columns / slot.size.rows);
  if (self->daily_label != NULL)
    show_daily_date (self);
  for (gsize i = 0; i < G_N_ELEMENTS (game_actions); i++)
    tc_scene_enable_action (TC_SCENE (self->scene), game_actions[i], ready);
  write_slot_setting (slot);
}

static void
daily_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcGamePage *self = data;
  g_autofree char *streak = tc_game_store_describe_streak (self->store);

  tc_game_controller_open_daily (self->controller, tc_game_store_get_today (self->store));
  tc_widget_show_toast (
      data, streak != NULL ? streak : _ ("The same tiles for everyone. One attempt counts."));
}

static void
calendar_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_widget_push_subpage (self, tc_daily_page_new (TC_GAME_PAGE (self)->controller));
}

static void
mode_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  TcSlot slot = read_slot_setting ();

  for (slot.kind = 0; slot.kind < G_N_ELEMENTS (mode_names); slot.kind++)
    if (g_str_equal (g_variant_get_string (name, NULL), mode_names[slot.kind]))
      {
        if (slot.kind == TC_SLOT_DAILY)
          daily_cb (NULL, NULL, self);
        else
          tc_game_controller_switch_slot (TC_GAME_PAGE (self)->controller, slot);
      }
}

static void
copy_result_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *text =
      tc_game_format_result (tc_game_controller_get_game (TC_GAME_PAGE (self)->controller));

  tc_widget_copy_text (self, text, _ ("Result copied"));
}

static void
size_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  TcGameController *controller = TC_GAME_PAGE (self)->controller;
  const TcMode mode = tc_slot_get_mode (tc_game_controller_get_slot (controller));
  TcSize size;

  if (tc_size_parse (&size, g_variant_get_string (name, NULL), NULL))
    tc_game_controller_switch_slot (controller, tc_slot_from_mode (mode, size));
}

static void
other_size_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_widget_push_subpage (self, tc_size_page_new (TC_GAME_PAGE (self)->controller));
}

static void
history_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_widget_push_subpage (self, tc_history_page_new (TC_GAME_PAGE (self)->controller));
}

static void
records_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcGamePage *self = data;

  tc_widget_push_subpage (
      data, tc_records_page_new (self->store, tc_game_controller_get_slot (self->controller)));
}

static void
review_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  TcGameController *controller = TC_GAME_PAGE (self)->controller;

  tc_widget_push_review (self, controller, tc_game_copy (tc_game_controller_get_game (controller)));
}

static void
drills_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_widget_push_subpage (self, tc_drill_page_new (TC_GAME_PAGE (self)->store));
}

static void
cancel_replay (TcGamePage *self)
{
  g_cancellable_cancel (self->replay_cancellable);
  g_clear_object (&self->replay_cancellable);
}

static void
game_read_cb (GObject *store, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  TcGame *game = tc_game_store_read_game_finish (TC_GAME_STORE (store), result, &error);

  if (game != NULL)
    tc_widget_push_replay (self, TC_GAME_PAGE (self)->controller, game);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tc_widget_show_error (self, _ ("Could not open the saved game"), error);
}

static void
replay_cb (GSimpleAction *action, GVariant *id, gpointer data)
{
  TcGamePage *self = data;

  cancel_replay (self);
  self->replay_cancellable = g_cancellable_new ();
  tc_game_store_read_game_async (self->store, g_variant_get_uint64 (id), self->replay_cancellable,
                                 game_read_cb, self);
}

static void
restore_game_cb (GSimpleAction *action, GVariant *id, gpointer self)
{
  tc_game_store_restore_game (TC_GAME_PAGE (self)->store, g_variant_get_uint64 (id));
}

/* The player has left the page that asked for a replay. */
static void
tc_game_page_map (GtkWidget *widget)
{
  cancel_replay (TC_GAME_PAGE (widget));
  GTK_WIDGET_CLASS (tc_game_page_parent_class)->map (widget);
}

static void
tc_game_page_unmap (GtkWidget *widget)
{
  tc_game_controller_stop_autoplay (TC_GAME_PAGE (widget)->controller);
  GTK_WIDGET_CLASS (tc_game_page_parent_class)->unmap (widget);
}

static void
tc_game_page_constructed (GObject *object)
{
  static const GActionEntry actions[] = {
    { "calendar", calendar_cb },     { "copy-result", copy_result_cb },
    { "mode", mode_cb, "s", "''" },  { "daily", daily_cb },
    { "drills", drills_cb },         { "history", history_cb },
    { "other-size", other_size_cb }, { "records", records_cb },
    { "replay", replay_cb, "t" },    { "restore-game", restore_game_cb, "t" },
    { "review", review_cb },         { "size", size_cb, "s", "''" },
  };
  TcGamePage *self = TC_GAME_PAGE (object);

  G_OBJECT_CLASS (tc_game_page_parent_class)->constructed (object);
  self->controller = tc_game_controller_new (self->store, read_slot_setting ());
  tc_game_scene_set_controller (self->scene, self->controller);
  g_action_map_add_action_entries (get_actions (self), actions, G_N_ELEMENTS (actions), self);
  tc_assist_dialog_guard_actions (get_actions (self), GTK_WIDGET (self), self->controller);
  tc_import_export_add_actions (get_actions (self), GTK_WIDGET (self), self->controller);

  g_signal_connect_object (self->scene, "celebrate", G_CALLBACK (tc_widget_show_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->controller, "failed", G_CALLBACK (tc_widget_show_error), self,
                           G_CONNECT_SWAPPED);
  game_changed_cb (self, TC_CHANGE_STATE);
}

static void
tc_game_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcGamePage *self = TC_GAME_PAGE (object);

  switch ((Property) id)
    {
    case PROP_SCENE:
      self->scene = g_value_dup_object (value);
      break;
    case PROP_STORE:
      self->store = g_value_dup_object (value);
      break;
    case PROP_PACE:
      g_object_bind_property (self->controller, "pace", g_value_get_object (value), "value",
                              G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
      break;
    case PROP_LAYOUT:
      self->layout = g_value_get_object (value);
      break;
    case PROP_OVERLAY:
      tc_result_buttons_attach (g_value_get_object (value), self->scene);
      break;
    case PROP_DAILY_LABEL:
      self->daily_label = g_value_get_object (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_game_page_finalize (GObject *object)
{
  TcGamePage *self = TC_GAME_PAGE (object);

  cancel_replay (self);
  g_object_unref (self->controller);
  g_object_unref (self->store);
  g_object_unref (self->scene);
  G_OBJECT_CLASS (tc_game_page_parent_class)->finalize (object);
}

static void
tc_game_page_class_init (TcGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->constructed = tc_game_page_constructed;
  object_class->set_property = tc_game_page_set_property;
  object_class->finalize = tc_game_page_finalize;
  GTK_WIDGET_CLASS (klass)->map = tc_game_page_map;
  GTK_WIDGET_CLASS (klass)->unmap = tc_game_page_unmap;

  g_object_class_install_property (object_class, PROP_SCENE,
                                   g_param_spec_object ("scene", NULL, NULL, TC_TYPE_GAME_SCENE,
                                                        flags | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (object_class, PROP_STORE,
                                   g_param_spec_object ("store", NULL, NULL, TC_TYPE_GAME_STORE,
                                                        flags | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (
      object_class, PROP_PACE,
      g_param_spec_object ("pace", NULL, NULL, GTK_TYPE_ADJUSTMENT, flags));
  g_object_class_install_property (
      object_class, PROP_LAYOUT,
      g_param_spec_object ("layout", NULL, NULL, TC_TYPE_GAME_LAYOUT, flags));
  g_object_class_install_property (
      object_class, PROP_OVERLAY,
      g_param_spec_object ("overlay", NULL, NULL, GTK_TYPE_OVERLAY, flags));
  g_object_class_install_property (
      object_class, PROP_DAILY_LABEL,
      g_param_spec_object ("daily-label", NULL, NULL, GTK_TYPE_LABEL, flags));
}

static void
tc_game_page_init (TcGamePage *self)
{
}

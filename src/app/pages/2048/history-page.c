#include "app/pages/2048/history-page.h"

#include <glib/gi18n.h>

#include "app/keyboard.h"
#include "app/pages/2048/game-row.h"
#include "app/widgets/navigation-stack.h"
#include "app/widgets/notification-area.h"

/* A list view builds widgets for this many rows, however few are in view. */
#define BUILT_ROW_COUNT 200
#define ROWS_PER_FRAME 12

/* A shorter scan shows no progress. */
#define PROGRESS_DELAY_MS 300

/* In the order of the drop-down. */
typedef enum
{
  ORDER_NEWEST,
  ORDER_OLDEST,
  ORDER_HIGHEST,
  ORDER_LOWEST,
} Order;

struct _TcHistoryPage
{
  TcSubpage parent_instance;
  TcGameController *controller;
  TcGameStore *store;
  guint progress_source, fill_id;

  GtkStack *stack;
  GtkToggleButton *trash_button;
  GtkDropDown *order;
  GtkListView *list;
  GtkFilterListModel *filtered;
  GtkSortListModel *sorted;
  GtkSliceListModel *slice;
  GtkProgressBar *progress;
  GtkLabel *error_label;
};

G_DEFINE_FINAL_TYPE (TcHistoryPage, tc_history_page, TC_TYPE_SUBPAGE)

static gboolean
shows_trash (TcHistoryPage *self)
{
  return gtk_toggle_button_get_active (self->trash_button);
}

static gboolean
can_continue (const TcSummary *game)
{
  return game->location == TC_LOCATION_HISTORY && !game->over
         && !(game->info.flags & TC_GAME_UNPLAYED);
}

/* The model */

static gboolean
match_location (gpointer item, gpointer location)
{
  return tc_game_item_get_summary (item)->location == GPOINTER_TO_UINT (location);
}

static int
compare_games (gconstpointer first, gconstpointer second, gpointer data)
{
  const Order order = GPOINTER_TO_UINT (data);
  const TcSummary *a = tc_game_item_get_summary ((gpointer) first),
                  *b = tc_game_item_get_summary ((gpointer) second);
  const int ascending = order == ORDER_OLDEST ? tc_summary_compare_newest_first (b, a)
                                              : (a->score > b->score) - (a->score < b->score);

  return order == ORDER_HIGHEST ? -ascending : ascending;
}

/* Rows come a few to a frame, so that the first ones show at once. */
static gboolean
fill_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TcHistoryPage *self = TC_HISTORY_PAGE (widget);
  const guint size = gtk_slice_list_model_get_size (self->slice);
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (self->sorted));

  gtk_slice_list_model_set_size (self->slice, size < BUILT_ROW_COUNT
                                                  ? MIN (size + ROWS_PER_FRAME, MAX (size, count))
                                                  : G_MAXINT);
  if (gtk_slice_list_model_get_size (self->slice) < count)
    return G_SOURCE_CONTINUE;

  self->fill_id = 0;
  return G_SOURCE_REMOVE;
}

static void
update_state (TcHistoryPage *self)
{
  TcGameList *games = tc_game_store_get_games (self->store);
  const gboolean scanning = tc_game_list_get_progress (games) < 1;
  const gboolean has_rows = g_list_model_get_n_items (G_LIST_MODEL (self->sorted)) > 0;
  const char *name = has_rows             ? "list"
                     : scanning           ? "loading"
                     : shows_trash (self) ? "empty-trash"
                                          : "empty";
  const char *first_error;
  const guint error_count = tc_game_list_get_errors (games, &first_error);
  g_autofree char *errors = g_strdup_printf (
      ngettext ("%u game could not be read.", "%u games could not be read.", error_count),
      error_count);
  g_autofree char *message = g_strjoin (" ", errors, first_error, NULL);

  gtk_progress_bar_set_fraction (self->progress, tc_game_list_get_progress (games));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), scanning && self->progress_source == 0);
  gtk_label_set_label (self->error_label, message);
  gtk_widget_set_visible (GTK_WIDGET (self->error_label), error_count > 0);
  if (self->fill_id == 0)
    self->fill_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_cb, NULL, NULL);

  if (g_str_equal (name, gtk_stack_get_visible_child_name (self->stack)))
    return;
  gtk_stack_set_visible_child_name (self->stack, name);
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && !gtk_widget_has_focus (GTK_WIDGET (self->trash_button)))
    tc_subpage_focus (TC_SUBPAGE (self));
}

static void
progress_delay_cb (gpointer self)
{
  TC_HISTORY_PAGE (self)->progress_source = 0;
  update_state (self);
}

static void
order_changed_cb (TcHistoryPage *self)
{
  const Order order = gtk_drop_down_get_selected (self->order);
  g_autoptr (GtkCustomSorter) sorter =
      order != ORDER_NEWEST ? gtk_custom_sorter_new (compare_games, GUINT_TO_POINTER (order), NULL)
                            : NULL;

  gtk_slice_list_model_set_size (self->slice, ROWS_PER_FRAME);
  gtk_sort_list_model_set_sorter (self->sorted, GTK_SORTER (sorter));
  update_state (self);
}

static void
location_changed_cb (TcHistoryPage *self)
{
  g_autoptr (GtkCustomFilter) filter = gtk_custom_filter_new (
      match_location,
      GUINT_TO_POINTER (shows_trash (self) ? TC_LOCATION_TRASH : TC_LOCATION_HISTORY), NULL);

  g_object_set (self, "title", shows_trash (self) ? _ ("Trash") : _ ("History"), NULL);
  gtk_slice_list_model_set_size (self->slice, ROWS_PER_FRAME);
  gtk_filter_list_model_set_filter (self->filtered, GTK_FILTER (filter));
  update_state (self);
}

/* Commands */

static void
continue_game (TcHistoryPage *self, const TcSummary *game)
{
  if (!can_continue (game))
    return;

  tc_game_controller_continue_game (self->controller, game->info.id);
  tc_widget_close_subpages (GTK_WIDGET (self));
}

static void
delete_game (TcHistoryPage *self, const TcSummary *game)
{
  if (game->location != TC_LOCATION_HISTORY)
    return;

  tc_widget_show_undo_toast (GTK_WIDGET (self), _ ("Game moved to the trash"), "scene.restore-game",
                             g_variant_new_uint64 (game->info.id));
  tc_game_store_delete_game (self->store, game->info.id);
}

static void
restore_game (TcHistoryPage *self, guint64 id)
{
  tc_widget_show_toast (GTK_WIDGET (self), _ ("Game restored"));
  tc_game_store_restore_game (self->store, id);
}

static void
activate_cb (TcHistoryPage *self, guint position)
{
  g_autoptr (TcGameItem) item = g_list_model_get_item (G_LIST_MODEL (self->slice), position);
  const guint64 id = tc_game_item_get_summary (item)->info.id;

  if (tc_keyboard_is_repeating ())
    return;

  if (shows_trash (self))
    restore_game (self, id);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "scene.replay", "t", id);
}

static const TcSummary *
get_focused_game (GtkWidget *page)
{
  GtkWidget *row = gtk_widget_get_first_child (gtk_root_get_focus (gtk_widget_get_root (page)));

  return TC_IS_GAME_ROW (row) && !tc_keyboard_is_repeating ()
             ? tc_game_row_get_summary (TC_GAME_ROW (row))
             : NULL;
}

static gboolean
delete_key_cb (GtkWidget *page, GVariant *arguments, gpointer data)
{
  if (get_focused_game (page) != NULL)
    delete_game (TC_HISTORY_PAGE (page), get_focused_game (page));
  return GDK_EVENT_STOP;
}

static gboolean
continue_key_cb (GtkWidget *page, GVariant *arguments, gpointer data)
{
  if (get_focused_game (page) != NULL)
    continue_game (TC_HISTORY_PAGE (page), get_focused_game (page));
  return GDK_EVENT_STOP;
}

static gboolean
undo_key_cb (GtkWidget *page, GVariant *arguments, gpointer data)
{
  TcHistoryPage *self = TC_HISTORY_PAGE (page);
  const guint64 id = tc_game_store_get_last_deleted_id (self->store);

  if (id != 0)
    restore_game (self, id);
  return GDK_EVENT_STOP;
}

/* Rows */

static const TcSummary *
get_button_game (GtkWidget *button)
{
  return tc_game_row_get_summary (TC_GAME_ROW (gtk_widget_get_parent (button)));
}

static void
continue_clicked_cb (TcHistoryPage *self, GtkWidget *button)
{
  continue_game (self, get_button_game (button));
}

static void
delete_clicked_cb (TcHistoryPage *self, GtkWidget *button)
{
  if (shows_trash (self))
    restore_game (self, get_button_game (button)->info.id);
  else
    delete_game (self, get_button_game (button));
}

static void
set_button_face (GtkWidget *button, const char *icon_name, const char *label)
{
  g_object_set (button, "icon-name", icon_name, "tooltip-text", label, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

/* The list would focus a button rather than its row, so each has a key instead. */
static GtkWidget *
add_button (TcHistoryPage *self, GtkWidget *row, GCallback callback)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER,
                                    "can-focus", FALSE, NULL);

  g_signal_connect_swapped (button, "clicked", callback, self);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

static void
setup_cb (TcHistoryPage *self, GtkListItem *item)
{
  GtkWidget *row = tc_game_row_new ();

  set_button_face (add_button (self, row, G_CALLBACK (continue_clicked_cb)),
                   "media-playback-start-symbolic", _ ("Continue"));
  add_button (self, row, G_CALLBACK (delete_clicked_cb));
  gtk_list_item_set_child (item, row);
}

static void
bind_cb (TcHistoryPage *self, GtkListItem *item)
{
  const TcSummary *game = tc_game_item_get_summary (gtk_list_item_get_item (item));
  GtkWidget *row = gtk_list_item_get_child (item), *last_button = gtk_widget_get_last_child (row);

  tc_game_row_set_summary (TC_GAME_ROW (row), game);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (last_button), can_continue (game));
  if (game->location == TC_LOCATION_TRASH)
    set_button_face (last_button, "edit-undo-symbolic", _ ("Restore Game"));
  else
    set_button_face (last_button, "user-trash-symbolic", _ ("Delete Game"));
}

static void
tc_history_page_dispose (GObject *object)
{
  TcHistoryPage *self = TC_HISTORY_PAGE (object);

  g_clear_handle_id (&self->progress_source, g_source_remove);
  if (self->store != NULL)
    g_signal_handlers_disconnect_by_data (tc_game_store_get_games (self->store), self);
  G_OBJECT_CLASS (tc_history_page_parent_class)->dispose (object);
  g_clear_object (&self->controller);
  self->store = NULL;
}

static void
tc_history_page_class_init (TcHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tc_history_page_dispose;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, delete_key_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Delete, 0, delete_key_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, continue_key_cb,
                                NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, undo_key_cb, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, trash_button);
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, order);
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, filtered);
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, sorted);
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, slice);
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, progress);
  gtk_widget_class_bind_template_child (widget_class, TcHistoryPage, error_label);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, location_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, order_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
}

static void
tc_history_page_init (TcHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tc_history_page_new (TcGameController *controller)
{
  TcHistoryPage *self = g_object_new (TC_TYPE_HISTORY_PAGE, NULL);
  TcGameList *games;

  self->controller = g_object_ref (controller);
  self->store = tc_game_controller_get_store (controller);
  self->progress_source = g_timeout_add_once (PROGRESS_DELAY_MS, progress_delay_cb, self);
  games = tc_game_store_get_games (self->store);

  location_changed_cb (self);
  gtk_filter_list_model_set_model (self->filtered, G_LIST_MODEL (games));
  g_signal_connect_data (games, "items-changed", G_CALLBACK (update_state), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (games, "scan-changed", G_CALLBACK (update_state), self);
  update_state (self);
  tc_game_store_scan_games (self->store);
  return GTK_WIDGET (self);
}

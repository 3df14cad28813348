#include "app/pages/2048/result-buttons.h"

#include <glib/gi18n.h>

#include "app/widgets/shrink-bin.h"
#include "model/coach/review.h"
#include "scenes/2048/result-card.h"

#define DATA_KEY "tc-result-buttons"

typedef struct
{
  const char *label, *action;
} Step;

static const Step keep_going = { N_ ("Keep Going"), "scene.keep-going" };
static const Step new_game = { N_ ("New Game"), "scene.new-game" };
static const Step review = { N_ ("Review"), "scene.review" };
static const Step copy_result = { N_ ("Copy Result"), "scene.copy-result" };
static const Step leave_daily = { N_ ("Back to My Game"), "scene.leave-daily" };

/* The first is the suggested one. */
static const Step *const *
get_steps (TcGameScene *scene)
{
  static const Step *const won[] = { &keep_going, &new_game, &review, &copy_result, NULL };
  static const Step *const lost[] = { &new_game, &review, &copy_result, NULL };
  static const Step *const daily_won[] = { &keep_going, &review, &copy_result, NULL };
  static const Step *const daily_lost[] = { &copy_result, &leave_daily, &review, NULL };
  TcGameController *controller = tc_game_scene_get_controller (scene);
  const gboolean daily = tc_game_controller_get_slot (controller).kind == TC_SLOT_DAILY;

  if (tc_game_is_over (tc_game_controller_get_game (controller)))
    return daily ? daily_lost : lost;
  return daily ? daily_won : won;
}

static GtkWidget *
create_button (const Step *step, gboolean suggested)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", _ (step->label), "action-name", step->action,
                       "focus-on-click", FALSE, "hexpand", TRUE, "css-classes",
                       (const char *[]){ suggested ? "suggested-action" : "flat", NULL }, NULL);
}

static GtkWidget *
create_buttons (TcGameScene *scene)
{
  const TcGame *game = tc_game_controller_get_game (tc_game_scene_get_controller (scene));
  const Step *const *steps = get_steps (scene);
  GtkWidget *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 4, "valign", GTK_ALIGN_CENTER, "css-classes",
                                    (const char *[]){ "result-buttons", NULL }, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (column), create_button (*steps, TRUE));
  gtk_box_append (GTK_BOX (column), row);
  while (*++steps != NULL)
    if (*steps != &review || tc_review_check_game (game, NULL))
      gtk_box_append (GTK_BOX (row), create_button (*steps, FALSE));
  return g_object_new (TC_TYPE_SHRINK_BIN, "child", column, NULL);
}

static void
card_changed_cb (GtkOverlay *overlay, GParamSpec *pspec, TcGameScene *scene)
{
  GtkWidget *buttons = g_object_steal_data (G_OBJECT (overlay), DATA_KEY);
  gboolean shown;

  if (buttons != NULL)
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (overlay)) == buttons)
        gtk_widget_grab_focus (gtk_overlay_get_child (overlay));
      gtk_overlay_remove_overlay (overlay, buttons);
    }

  g_object_get (scene, "card-shown", &shown, NULL);
  if (!shown)
    return;

  buttons = create_buttons (scene);
  g_object_set_data (G_OBJECT (overlay), DATA_KEY, buttons);
  gtk_overlay_add_overlay (overlay, buttons);
}

static gboolean
get_position_cb (TcScene *scene, GtkWidget *child, GdkRectangle *allocation, GObject *overlay)
{
  const TcRect area = tc_result_card_get_button_area (tc_scene_get_viewport (scene));

  if (child != g_object_get_data (overlay, DATA_KEY))
    return FALSE;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  *allocation = (GdkRectangle){ area.x, area.y, area.width, area.height };
  return TRUE;
}

void
tc_result_buttons_attach (GtkOverlay *overlay, TcGameScene *scene)
{
  g_object_set (scene, "card-has-buttons", TRUE, NULL);
  g_signal_connect_object (scene, "notify::card-shown", G_CALLBACK (card_changed_cb), overlay,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (overlay, "get-child-position", G_CALLBACK (get_position_cb), scene,
                           G_CONNECT_SWAPPED);
}

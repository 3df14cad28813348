#include "app/pages/2048/coach/drill-page.h"

#include <glib/gi18n.h>

#include "app/scene-view/announcer.h"
#include "app/scene-view/scene-view.h"
#include "core/coach/coach-records.h"
#include "core/settings.h"
#include "model/coach/teaching/sentences.h"
#include "scenes/2048/drill-scene.h"

#define DRILLS_PER_SESSION 6

struct _TcDrillPage
{
  TcSubpage parent_instance;
  TcGameStore *store;
  guint course_index; /* where a repetition of the course goes on */

  TcDrillScene *scene;
  GtkStack *stack;
  GtkWidget *scene_view;
  AdwStatusPage *status;
  GtkButton *start_button;
};

G_DEFINE_FINAL_TYPE (TcDrillPage, tc_drill_page, TC_TYPE_SUBPAGE)

static GArray *
list_due_drills (TcDrillPage *self, guint *postponed_count)
{
  g_autoptr (GArray) records =
      tc_coach_records_list_drills (tc_game_store_get_records (self->store));
  const guint32 today = tc_game_store_get_today (self->store);

  *postponed_count = 0;
  for (guint i = 0; i < records->len; i++)
    *postponed_count +=
        tc_drill_record_is_postponed (&g_array_index (records, TcDrillRecord, i), today);
  return tc_drill_schedule_list_due (records, today);
}

static char *
describe_schedule (guint due_count, guint postponed_count)
{
  char *due = due_count > 0 ? g_strdup_printf (
                  ngettext ("%u more drill is waiting.", "%u more drills are waiting.", due_count),
                  due_count)
                            : g_strdup (_ ("Review a game to get new drills from it."));

  if (postponed_count == 0)
    return due;
  return tc_join_sentences (
      g_strdup_printf (ngettext ("%u that you missed will come back on another day.",
                                 "%u that you missed will come back on another day.",
                                 postponed_count),
                       postponed_count),
      due);
}

/* @result: (nullable): that of the session that has just ended */
static void
show_status (TcDrillPage *self, const char *result)
{
  guint postponed_count;
  g_autoptr (GArray) due = list_due_drills (self, &postponed_count);
  char *schedule = describe_schedule (due->len, postponed_count);
  g_autofree char *text =
      result != NULL ? tc_join_sentences (g_strdup (result), schedule) : schedule;
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_status_page_set_title (self->status,
                             result != NULL ? _ ("Session Complete") : _ ("No Drills Due"));
  adw_status_page_set_description (self->status, markup);
  gtk_button_set_label (self->start_button,
                        due->len > 0 ? _ ("More Drills") : _ ("Repeat the Course"));
  gtk_stack_set_visible_child_name (self->stack, "status");
  if (result != NULL)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->start_button));
      tc_announce (GTK_WIDGET (self), text);
    }
}

static void
start_session (TcDrillPage *self)
{
  guint postponed_count;
  g_autoptr (GArray) drills = list_due_drills (self, &postponed_count);

  if (drills->len == 0)
    while (drills->len < DRILLS_PER_SESSION)
      {
        const TcDrill drill =
            tc_course_get_drill (self->course_index++ % tc_course_get_drill_count ());

        g_array_append_val (drills, drill);
      }

  gtk_stack_set_visible_child_name (self->stack, "drill");
  gtk_widget_grab_focus (self->scene_view);
  tc_drill_scene_start_session (self->scene, (const TcDrill *) drills->data,
                                MIN (drills->len, DRILLS_PER_SESSION));
}

static void
attempted_cb (TcDrillPage *self, const TcDrill *drill, gboolean solved)
{
  tc_coach_records_add_attempt (tc_game_store_get_records (self->store), drill, solved,
                                tc_game_store_get_today (self->store));
}

/* The first task is announced, which needs a window. */
static void
tc_drill_page_root (GtkWidget *widget)
{
  TcDrillPage *self = TC_DRILL_PAGE (widget);
  guint postponed_count;
  g_autoptr (GArray) due = list_due_drills (self, &postponed_count);

  GTK_WIDGET_CLASS (tc_drill_page_parent_class)->root (widget);
  if (due->len > 0)
    start_session (self);
  else
    show_status (self, NULL);
}

static void
tc_drill_page_finalize (GObject *object)
{
  g_object_unref (TC_DRILL_PAGE (object)->store);
  G_OBJECT_CLASS (tc_drill_page_parent_class)->finalize (object);
}

static void
tc_drill_page_class_init (TcDrillPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_drill_page_finalize;
  widget_class->root = tc_drill_page_root;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_i, GDK_CONTROL_MASK, "scene.reveal",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/drill-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcDrillPage, scene);
  gtk_widget_class_bind_template_child (widget_class, TcDrillPage, stack);
  gtk_widget_class_bind_template_child (widget_class, TcDrillPage, scene_view);
  gtk_widget_class_bind_template_child (widget_class, TcDrillPage, status);
  gtk_widget_class_bind_template_child (widget_class, TcDrillPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, attempted_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_status);
  gtk_widget_class_bind_template_callback (widget_class, start_session);
}

static void
tc_drill_page_init (TcDrillPage *self)
{
  g_type_ensure (TC_TYPE_DRILL_SCENE);
  gtk_widget_init_template (GTK_WIDGET (self));
  tc_settings_bind_properties (tc_settings_get ("2048"), G_OBJECT (self->scene));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "scene",
                                  tc_scene_get_actions (TC_SCENE (self->scene)));
}

GtkWidget *
tc_drill_page_new (TcGameStore *store)
{
  TcDrillPage *self = g_object_new (TC_TYPE_DRILL_PAGE, NULL);

  self->store = g_object_ref (store);
  return GTK_WIDGET (self);
}

#include "app/widgets/notification-area.h"

#include <glib/gi18n.h>

#include "app/scene-view/announcer.h"

#define N_KINDS (TC_NOTICE_TOAST + 1)
#define TOAST_TIMEOUT_SECONDS 4
#define UNDO_TOAST_TIMEOUT_SECONDS 10
#define MAX_DETAIL_LINES 4
#define DATA_KEY "tc-notification-area"

/* AdwToastOverlay would cover the controls, crashes in libadwaita 1.2 when toasts follow each other
 * quickly, and from 1.7 announces a message a second time. */
struct _TcNotificationArea
{
  AdwBin parent_instance;
  GtkWidget *box;
  GtkWidget *notices[N_KINDS];
  GtkWidget *footer; /* while it is mapped */
  guint timeout_source;
};

G_DEFINE_FINAL_TYPE (TcNotificationArea, tc_notification_area, ADW_TYPE_BIN)

static TcNotificationArea *
find_area (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? g_object_get_data (G_OBJECT (root), DATA_KEY) : NULL;
}

gboolean
tc_notification_area_dismiss (TcNotificationArea *self, TcNoticeKind kind)
{
  GtkWidget *notice;

  g_return_val_if_fail (TC_IS_NOTIFICATION_AREA (self), FALSE);

  notice = g_steal_pointer (&self->notices[kind]);
  if (kind == TC_NOTICE_TOAST)
    g_clear_handle_id (&self->timeout_source, g_source_remove);
  if (notice != NULL)
    gtk_box_remove (GTK_BOX (self->box), notice);
  return notice != NULL;
}

static void
button_clicked_cb (TcNotificationArea *self, GtkWidget *button)
{
  for (TcNoticeKind kind = 0; kind < N_KINDS; kind++)
    if (self->notices[kind] == gtk_widget_get_parent (button))
      {
        tc_notification_area_dismiss (self, kind);
        return;
      }
}

static GtkWidget *
add_button (TcNotificationArea *self, GtkWidget *notice, GtkWidget *button)
{
  g_object_set (button, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  gtk_box_append (GTK_BOX (notice), button);
  g_signal_connect_object (button, "clicked", G_CALLBACK (button_clicked_cb), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return button;
}

static GtkWidget *
create_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

static void
timeout_cb (gpointer self)
{
  tc_notification_area_dismiss (self, TC_NOTICE_TOAST);
}

static void
set_timeout (TcNotificationArea *self, guint seconds)
{
  g_clear_handle_id (&self->timeout_source, g_source_remove);
  self->timeout_source = g_timeout_add_once (seconds * 1000, timeout_cb, self);
}

void
tc_notification_area_show (TcNotificationArea *self, TcNoticeKind kind, const char *title,
                           const char *detail)
{
  g_autofree char *announcement = g_strjoin ("\n", title, detail, NULL);
  GtkWidget *notice, *lines, *previous = NULL;

  g_return_if_fail (TC_IS_NOTIFICATION_AREA (self));

  notice = g_object_new (GTK_TYPE_BOX, "css-name", "notice", NULL);
  lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                        GTK_ALIGN_CENTER, "hexpand", kind != TC_NOTICE_TOAST, NULL);
  gtk_box_append (GTK_BOX (notice), lines);
  gtk_box_append (GTK_BOX (lines), create_label (title, detail != NULL ? "heading" : NULL));
  if (detail != NULL)
    {
      GtkWidget *label = create_label (detail, "caption");

      g_object_set (label, "lines", MAX_DETAIL_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_box_append (GTK_BOX (lines), label);
    }

  tc_notification_area_dismiss (self, kind);
  if (kind == TC_NOTICE_TOAST)
    {
      tc_notification_area_dismiss (self, TC_NOTICE_ERROR);
      gtk_widget_set_halign (notice, GTK_ALIGN_CENTER);
      gtk_widget_add_css_class (notice, "toast");
      set_timeout (self, TOAST_TIMEOUT_SECONDS);
    }
  else
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                        "tooltip-text", _ ("Dismiss"), "css-classes",
                                        (const char *[]){ "flat", "circular", NULL }, NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      _ ("Dismiss"), -1);
      add_button (self, notice, button);
    }

  for (TcNoticeKind other = 0; other < kind; other++)
    previous = self->notices[other] != NULL ? self->notices[other] : previous;
  gtk_box_insert_child_after (GTK_BOX (self->box), notice, previous);
  self->notices[kind] = notice;
  tc_announce (GTK_WIDGET (self), announcement);
}

void
tc_widget_show_toast (GtkWidget *widget, const char *message)
{
  TcNotificationArea *self = find_area (widget);

  if (self != NULL)
    tc_notification_area_show (self, TC_NOTICE_TOAST, message, NULL);
}

void
tc_widget_copy_text (GtkWidget *widget, const char *text, const char *message)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  tc_widget_show_toast (widget, message);
}

void
tc_widget_show_undo_toast (GtkWidget *widget, const char *message, const char *action,
                           GVariant *target)
{
  g_autoptr (GVariant) owned_target = target != NULL ? g_variant_ref_sink (target) : NULL;
  TcNotificationArea *self = find_area (widget);

  if (self == NULL)
    return;

  tc_notification_area_show (self, TC_NOTICE_TOAST, message, NULL);
  add_button (self, self->notices[TC_NOTICE_TOAST],
              g_object_new (GTK_TYPE_BUTTON, "label", _ ("Undo"), "action-target", owned_target,
                            "action-name", action, NULL));
  set_timeout (self, UNDO_TOAST_TIMEOUT_SECONDS);
}

void
tc_widget_show_error (GtkWidget *widget, const char *what_failed, const GError *cause)
{
  TcNotificationArea *self = find_area (widget);

  if (self == NULL)
    return;

  tc_notification_area_dismiss (self, TC_NOTICE_TOAST);
  tc_notification_area_show (self, TC_NOTICE_ERROR, what_failed, cause->message);
}

static void
update_footer (GtkWidget *footer)
{
  TcNotificationArea *self = find_area (footer);

  if (self == NULL || (!gtk_widget_get_mapped (footer) && self->footer != footer))
    return;

  self->footer = gtk_widget_get_mapped (footer) ? footer : NULL;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
tc_widget_mark_as_footer (GtkWidget *footer)
{
  g_signal_connect_after (footer, "map", G_CALLBACK (update_footer), NULL);
  g_signal_connect_after (footer, "unmap", G_CALLBACK (update_footer), NULL);
}

static int
measure_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

static void
tc_notification_area_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static GtkSizeRequestMode
tc_notification_area_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tc_notification_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TcNotificationArea *self = TC_NOTIFICATION_AREA (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));
  const int notices_height = measure_height (self->box, width);
  const int footer_height = self->footer != NULL ? measure_height (self->footer, -1) : 0;
  const int child_height =
      MAX (height - MAX (notices_height - footer_height, 0), measure_height (child, width));

  if (self->footer != NULL)
    gtk_widget_set_opacity (self->footer, notices_height > 0 ? 0 : 1);
  gtk_widget_size_allocate (child, &(GtkAllocation){ 0, 0, width, child_height }, -1);
  gtk_widget_size_allocate (
      self->box, &(GtkAllocation){ 0, height - notices_height, width, notices_height }, -1);
}

static void
tc_notification_area_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tc_notification_area_parent_class)->root (widget);
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), DATA_KEY, widget);
}

static void
tc_notification_area_unroot (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), DATA_KEY, NULL);
  GTK_WIDGET_CLASS (tc_notification_area_parent_class)->unroot (widget);
}

/* The notices come last, in drawing and for Tab. */
static void
child_changed_cb (TcNotificationArea *self)
{
  if (self->box != NULL)
    gtk_widget_insert_before (self->box, GTK_WIDGET (self), NULL);
}

static void
tc_notification_area_dispose (GObject *object)
{
  TcNotificationArea *self = TC_NOTIFICATION_AREA (object);

  g_clear_handle_id (&self->timeout_source, g_source_remove);
  g_clear_pointer (&self->box, gtk_widget_unparent);
  G_OBJECT_CLASS (tc_notification_area_parent_class)->dispose (object);
}

static void
tc_notification_area_class_init (TcNotificationAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tc_notification_area_dispose;
  widget_class->get_request_mode = tc_notification_area_get_request_mode;
  widget_class->measure = tc_notification_area_measure;
  widget_class->size_allocate = tc_notification_area_size_allocate;
  widget_class->root = tc_notification_area_root;
  widget_class->unroot = tc_notification_area_unroot;
}

static void
tc_notification_area_init (TcNotificationArea *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  self->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_set_parent (self->box, GTK_WIDGET (self));
  g_signal_connect (self, "notify::child", G_CALLBACK (child_changed_cb), NULL);
}

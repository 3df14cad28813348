/* An announcement is published as the description of the focused scene, because every Orca speaks a
 * change of that, and nothing else with it; gtk_accessible_announce () needs GTK 4.14 and Orca 45.
 * Any other widget may take its description from a relation, so there that function comes first. */

#include "app/scene-view/announcer.h"

#define ANNOUNCER_KEY "tc-announcer"
#define DESCRIPTION_KEY "tc-description"

typedef struct
{
  GtkWindow *window;
  GPtrArray *pending_texts;
  guint flush_source;
  gboolean has_been_active;      /* whether the focus has been reported after an activation */
  GtkWidget *target;             /* weak; the last focused widget that had something to publish */
  char *published_text;          /* the announcement that stands in for its description, or NULL */
  gboolean is_description_stale; /* whether that of `target` has been set since the last flush */
} Announcer;

static void
publish_description (GtkWidget *widget, const char *text)
{
  if (text != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static void
restore_description (Announcer *self)
{
  if (self->target != NULL)
    publish_description (self->target,
                         g_object_get_data (G_OBJECT (self->target), DESCRIPTION_KEY));
  g_clear_weak_pointer (&self->target);
  g_clear_pointer (&self->published_text, g_free);
}

static gboolean
has_pending_text (const Announcer *self, const char *text)
{
  return g_ptr_array_find_with_equal_func (self->pending_texts, text, g_str_equal, NULL);
}

static gboolean
try_accessible_announce (GtkWindow *window, const char *text)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (window));

  /* Without an accessibility bus GTK uses this context, in which an announcement crashes. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
  return TRUE;
#else
  return FALSE;
#endif
}

static void
publish_pending_texts (Announcer *self, GtkWidget *target)
{
  const char *description = g_object_get_data (G_OBJECT (target), DESCRIPTION_KEY);
  const char *previous_text = self->published_text != NULL ? self->published_text : description;
  g_autoptr (GString) text = g_string_new (NULL);

  /* At launch, the description has not been spoken yet. */
  if (!self->has_been_active && description != NULL && !has_pending_text (self, description))
    g_string_append (text, description);
  for (guint i = 0; i < self->pending_texts->len; i++)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                            (const char *) self->pending_texts->pdata[i]);
  g_ptr_array_set_size (self->pending_texts, 0);

  if (description == NULL && try_accessible_announce (self->window, text->str))
    return;

  /* Only a change is spoken, so a repeat gains a space. */
  if (g_strcmp0 (text->str, previous_text) == 0)
    g_string_append_c (text, ' ');

  publish_description (target, text->str);
  g_set_weak_pointer (&self->target, target);
  g_free (self->published_text);
  self->published_text = g_strdup (text->str);
}

/* This runs once the focus has settled. Restored any earlier, a description would be spoken. */
static void
flush_cb (gpointer data)
{
  Announcer *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkWidget *target = focus != NULL ? focus : GTK_WIDGET (self->window);

  self->flush_source = 0;
  if (target != self->target && (focus != NULL || self->pending_texts->len > 0))
    restore_description (self);

  if (self->pending_texts->len > 0)
    publish_pending_texts (self, target);
  else if (self->is_description_stale)
    restore_description (self);
  self->is_description_stale = FALSE;
}

static void
queue_flush (Announcer *self)
{
  /* An idle's priority would starve behind a scene that draws without a pause. */
  if (self->flush_source == 0)
    self->flush_source = g_timeout_add_once (0, flush_cb, self);
}

static void
announcer_free (gpointer data)
{
  Announcer *self = data;

  g_clear_handle_id (&self->flush_source, g_source_remove);
  g_clear_weak_pointer (&self->target);
  g_ptr_array_unref (self->pending_texts);
  g_free (self->published_text);
  g_free (self);
}

/* Returns NULL if `widget` is in no window of the application. */
static Announcer *
get_announcer (GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  return window != NULL ? g_object_get_data (G_OBJECT (window), ANNOUNCER_KEY) : NULL;
}

void
tc_announce (GtkWidget *widget, const char *text)
{
  Announcer *self;

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (text != NULL);

  self = get_announcer (widget);
  if (self == NULL || has_pending_text (self, text))
    return;

  g_ptr_array_add (self->pending_texts, g_strdup (text));
  queue_flush (self);
}

void
tc_widget_set_description (GtkWidget *widget, const char *description)
{
  Announcer *self;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (g_strcmp0 (description, g_object_get_data (G_OBJECT (widget), DESCRIPTION_KEY)) == 0)
    return;

  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (description), g_free);
  self = get_announcer (widget);
  if (self == NULL || !gtk_widget_is_focus (widget))
    {
      publish_description (widget, description);
      return;
    }

  if (self->target != widget)
    restore_description (self);
  g_set_weak_pointer (&self->target, widget);
  self->is_description_stale = TRUE;
  queue_flush (self);
}

/* Only for a widget that has a description from this file: an entry would select all its text. */
static gboolean
repeat_focus_cb (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  get_announcer (window)->has_been_active = TRUE;
  if (focus != NULL && g_object_get_data (G_OBJECT (focus), DESCRIPTION_KEY) != NULL)
    {
      gtk_window_set_focus (window, NULL);
      gtk_window_set_focus (window, focus);
    }
  return G_SOURCE_REMOVE;
}

/* GTK reports the focus before the window's activation, at which Orca can forget it and so ignore
 * announcements. At launch, GTK 4.8 reports both before an idle has put it on the bus. */
static void
is_active_cb (GtkWindow *window)
{
  if (gtk_window_is_active (window))
    g_idle_add_full (G_PRIORITY_LOW, repeat_focus_cb, g_object_ref (window), g_object_unref);
}

static void
window_added_cb (GtkApplication *application, GtkWindow *window)
{
  Announcer *self = g_new0 (Announcer, 1);

  self->window = window;
  self->pending_texts = g_ptr_array_new_with_free_func (g_free);
  g_object_set_data_full (G_OBJECT (window), ANNOUNCER_KEY, self, announcer_free);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (queue_flush), self);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (is_active_cb), NULL);
}

void
tc_announcer_init (GtkApplication *application)
{
  g_return_if_fail (GTK_IS_APPLICATION (application));

  g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), NULL);
}

#include "app/pages/balls/greeting-entry.h"

#include <glib/gi18n.h>

#include "app/scene-view/announcer.h"
#include "scenes/balls/greeting.h"

struct _TcGreetingEntry
{
  GtkBox parent_instance;
  GtkTextBuffer *buffer;
  GtkLabel *counter;
  GtkLabel *limit_label;
  gboolean is_replacing; /* the property "text" is being set */
};

typedef enum
{
  PROP_TEXT = 1,
} Property;

static GParamSpec *properties[PROP_TEXT + 1];

G_DEFINE_FINAL_TYPE (TcGreetingEntry, tc_greeting_entry, GTK_TYPE_BOX)

static char *
copy_text (TcGreetingEntry *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
changed_cb (TcGreetingEntry *self)
{
  g_autofree char *text = copy_text (self);
  g_autofree char *count =
      g_strdup_printf ("%u/%u", tc_greeting_get_length (text), TC_GREETING_MAX_LENGTH);

  gtk_label_set_text (self->counter, count);
  gtk_widget_set_visible (GTK_WIDGET (self->limit_label), FALSE);
  if (!self->is_replacing)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TEXT]);
}

static void
show_limit (TcGreetingEntry *self)
{
  g_autofree char *message = g_strdup_printf (
      ngettext ("The limit is %u character", "The limit is %u characters", TC_GREETING_MAX_LENGTH),
      TC_GREETING_MAX_LENGTH);

  gtk_label_set_text (self->limit_label, message);
  gtk_widget_set_visible (GTK_WIDGET (self->limit_label), TRUE);
  tc_announce (GTK_WIDGET (self), message);
}

/* Shortens the insertion, not the text after it. A combining mark still fits at the limit. */
static void
insert_text_cb (TcGreetingEntry *self, GtkTextIter *position, const char *text, int size)
{
  GtkTextIter start, end;
  g_autofree char *before = NULL, *after = NULL, *joined = NULL, *accepted = NULL;
  gboolean truncated;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  before = gtk_text_iter_get_text (&start, position);
  after = gtk_text_iter_get_text (position, &end);
  joined = g_strdup_printf ("%s%.*s", before, MIN (size, TC_GREETING_MAX_SIZE + 1), text);
  accepted = tc_greeting_normalize (
      joined, MAX (TC_GREETING_MAX_LENGTH - (int) tc_greeting_get_length (after), 0), &truncated);
  if (g_str_equal (accepted, joined))
    return;

  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  if (strlen (accepted) > strlen (before))
    gtk_text_buffer_insert (self->buffer, position, accepted + strlen (before), -1);
  if (truncated)
    show_limit (self);
}

static void
tc_greeting_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TEXT)
    g_value_take_string (value, copy_text (TC_GREETING_ENTRY (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
set_text (TcGreetingEntry *self, const char *text)
{
  g_autofree char *current = copy_text (self);

  if (text == NULL || g_str_equal (text, current))
    return;

  self->is_replacing = TRUE;
  gtk_text_buffer_set_text (self->buffer, text, -1);
  self->is_replacing = FALSE;
}

static void
tc_greeting_entry_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TEXT)
    set_text (TC_GREETING_ENTRY (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_greeting_entry_class_init (TcGreetingEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = tc_greeting_entry_get_property;
  object_class->set_property = tc_greeting_entry_set_property;
  properties[PROP_TEXT] =
      g_param_spec_string ("text", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  g_signal_new ("done", TC_TYPE_GREETING_ENTRY, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Escape, 0, "done", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/greeting-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, TcGreetingEntry, buffer);
  gtk_widget_class_bind_template_child (widget_class, TcGreetingEntry, counter);
  gtk_widget_class_bind_template_child (widget_class, TcGreetingEntry, limit_label);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, insert_text_cb);
}

static void
tc_greeting_entry_init (TcGreetingEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  changed_cb (self);
}

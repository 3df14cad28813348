#include "app/pages/basics/example-chooser.h"

#include <glib/gi18n.h>

#include "scenes/basics/listing.h"

/* What each row stands for. */
typedef struct
{
  const TcChapter *chapter;
  const TcExample *example;
  char *search_text; /* NULL until the first search */
} Entry;

struct _TcExampleChooser
{
  GtkPopover parent_instance;
  TcBasics *scene;
  GArray *entries;

  GtkEditable *search_entry;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (TcExampleChooser, tc_example_chooser, GTK_TYPE_POPOVER)

static Entry *
get_entry (TcExampleChooser *self, GtkListBoxRow *row)
{
  return &g_array_index (self->entries, Entry, gtk_list_box_row_get_index (row));
}

static void
clear_entry (gpointer entry)
{
  g_free (((Entry *) entry)->search_text);
}

static gboolean
filter_row_cb (GtkListBoxRow *row, gpointer data)
{
  TcExampleChooser *self = data;
  const char *query = gtk_editable_get_text (self->search_entry);
  Entry *entry = get_entry (self, row);

  if (query[0] == '\0')
    return TRUE;
  if (entry->search_text == NULL)
    entry->search_text = tc_listing_create_search_text (entry->example);
  return tc_listing_match_query (entry->search_text, query);
}

static void
update_header_cb (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  const TcChapter *chapter = get_entry (self, row)->chapter;

  if (before != NULL && get_entry (self, before)->chapter == chapter)
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (row, g_object_new (GTK_TYPE_LABEL, "label", _ (chapter->title),
                                                    "xalign", 0.0, "accessible-role",
                                                    GTK_ACCESSIBLE_ROLE_HEADING, "css-classes",
                                                    (const char *[]){ "heading", NULL }, NULL));
}

static void
row_activated_cb (TcExampleChooser *self, GtkListBoxRow *row)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  g_object_set (self->scene, "example", get_entry (self, row)->example->name, NULL);
}

/* Selects the first match, or without a query the current example, for Enter to open. */
static void
query_changed_cb (TcExampleChooser *self)
{
  const gboolean searching = gtk_editable_get_text (self->search_entry)[0] != '\0';
  const char *current = tc_basics_get_example (self->scene)->name;
  GtkListBoxRow *row;

  gtk_list_box_invalidate_filter (self->rows);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    if (searching ? filter_row_cb (row, self) : get_entry (self, row)->example->name == current)
      break;
  gtk_list_box_select_row (self->rows, row);
}

static void
query_activated_cb (TcExampleChooser *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  if (row != NULL)
    row_activated_cb (self, row);
}

static void
reveal_selection (TcExampleChooser *self)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->rows), &bounds))
    gtk_adjustment_clamp_page (scroll, bounds.origin.y - 2 * bounds.size.height,
                               bounds.origin.y + 3 * bounds.size.height);
}

/* Up and Down move the selection while the focus stays in the entry. */
static gboolean
key_pressed_cb (TcExampleChooser *self, guint keyval)
{
  const int direction = (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
                        - (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  if (direction == 0 || row == NULL)
    return GDK_EVENT_PROPAGATE;

  do
    row = gtk_list_box_get_row_at_index (self->rows, gtk_list_box_row_get_index (row) + direction);
  while (row != NULL && !filter_row_cb (row, self));

  if (row != NULL)
    {
      gtk_list_box_select_row (self->rows, row);
      reveal_selection (self);
      tc_scene_announce (TC_SCENE (self->scene), _ (get_entry (self, row)->example->title));
    }
  return GDK_EVENT_STOP;
}

static gboolean
reveal_selection_cb (GtkWidget *self, GdkFrameClock *clock, gpointer data)
{
  reveal_selection (TC_EXAMPLE_CHOOSER (self));
  return gtk_widget_get_height (GTK_WIDGET (TC_EXAMPLE_CHOOSER (self)->rows)) == 0;
}

static void
tc_example_chooser_map (GtkWidget *widget)
{
  TcExampleChooser *self = TC_EXAMPLE_CHOOSER (widget);

  gtk_editable_set_text (self->search_entry, "");
  query_changed_cb (self);
  GTK_WIDGET_CLASS (tc_example_chooser_parent_class)->map (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
  gtk_widget_add_tick_callback (widget, reveal_selection_cb, NULL, NULL);
}

static void
tc_example_chooser_finalize (GObject *object)
{
  TcExampleChooser *self = TC_EXAMPLE_CHOOSER (object);

  g_array_unref (self->entries);
  g_object_unref (self->scene);
  G_OBJECT_CLASS (tc_example_chooser_parent_class)->finalize (object);
}

static void
tc_example_chooser_class_init (TcExampleChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_example_chooser_finalize;
  widget_class->map = tc_example_chooser_map;
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/example-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, TcExampleChooser, search_entry);
  gtk_widget_class_bind_template_child (widget_class, TcExampleChooser, scroller);
  gtk_widget_class_bind_template_child (widget_class, TcExampleChooser, rows);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, query_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, query_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
tc_example_chooser_init (TcExampleChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);

  for (const TcChapter *chapter = tc_chapters; chapter->title != NULL; chapter++)
    for (const TcExample *example = chapter->examples; example->name != NULL; example++)
      {
        g_array_append_vals (self->entries, &(Entry){ chapter, example }, 1);
        gtk_list_box_append (self->rows, g_object_new (GTK_TYPE_LABEL, "label", _ (example->title),
                                                       "xalign", 0.0, NULL));
      }
  gtk_list_box_set_filter_func (self->rows, filter_row_cb, self, NULL);
  gtk_list_box_set_header_func (self->rows, update_header_cb, self, NULL);
}

GtkWidget *
tc_example_chooser_new (TcBasics *scene)
{
  TcExampleChooser *self;

  g_return_val_if_fail (TC_IS_BASICS (scene), NULL);

  self = g_object_new (TC_TYPE_EXAMPLE_CHOOSER, NULL);
  self->scene = g_object_ref (scene);
  return GTK_WIDGET (self);
}

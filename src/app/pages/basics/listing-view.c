#include "app/pages/basics/listing-view.h"

#include <glib/gi18n.h>

#include "app/pages/basics/code-pair.h"
#include "app/pages/basics/explanation.h"
#include "app/widgets/notification-area.h"
#include "scenes/basics/listing.h"

/* The widths, in characters, from which the two languages stand side by side. */
#define EXAMPLE_CHARS 70
#define LESSON_CHARS 86

struct _TcListingView
{
  GtkBox parent_instance;
  TcBasics *scene;
  guint frames_to_reveal;
  const TcExample *shown_example;
  guint shown_step, shown_edit_count;

  TcExplanation *explanation;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
  GtkWidget *headings;
  GtkMenuButton *copy_button;
};

G_DEFINE_FINAL_TYPE (TcListingView, tc_listing_view, GTK_TYPE_BOX)

static void
set_css_class (gpointer widget, const char *name, gboolean enabled)
{
  (enabled ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}

/* A lesson's section can be taller than the view, and then its start shows. */
static void
reveal_current_row (TcListingView *self)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, tc_basics_get_step (self->scene));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->rows), &bounds))
    {
      const double margin = MAX (gtk_adjustment_get_page_size (scroll) - bounds.size.height, 0) / 3;

      gtk_adjustment_clamp_page (scroll, bounds.origin.y - margin,
                                 bounds.origin.y + bounds.size.height + margin);
    }
}

/* Ticks come before layout, so the rows have their new positions only at the second. */
static gboolean
reveal_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TcListingView *self = TC_LISTING_VIEW (widget);

  if (--self->frames_to_reveal > 0)
    return G_SOURCE_CONTINUE;

  reveal_current_row (self);
  return G_SOURCE_REMOVE;
}

static void
queue_reveal (TcListingView *self)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);

  if (gtk_adjustment_get_upper (scroll) <= gtk_adjustment_get_page_size (scroll))
    return;
  if (self->frames_to_reveal == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_cb, NULL, NULL);
  self->frames_to_reveal = 2;
}

/* Rows are created when an example first needs them, and hidden when one needs fewer. */
static void
set_row_code (TcListingView *self, guint index, const char *canvas, const char *cairo,
              guint min_chars)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, index);

  if (row == NULL)
    {
      row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", g_object_new (TC_TYPE_CODE_PAIR, NULL),
                          "focus-on-click", FALSE, NULL);
      gtk_list_box_append (self->rows, GTK_WIDGET (row));
    }
  gtk_widget_set_visible (GTK_WIDGET (row), TRUE);
  gtk_list_box_row_set_activatable (row, canvas != NULL);
  set_css_class (row, "helpers", canvas == NULL);
  tc_code_pair_set_code (TC_CODE_PAIR (gtk_list_box_row_get_child (row)), canvas, cairo, min_chars);
}

/* A row for each step, and one for the helpers. */
static void
update_code (TcListingView *self, const TcExample *example)
{
  const guint min_chars = tc_example_is_lesson (example) ? LESSON_CHARS : EXAMPLE_CHARS;
  g_autofree char *helpers = tc_listing_format_helpers (example);
  GtkListBoxRow *row;
  guint index;

  for (index = 0; index <= tc_example_get_last_step (example); index++)
    {
      g_autofree char *canvas = tc_listing_format_step (example, index, TC_LANGUAGE_CANVAS);
      g_autofree char *cairo = tc_listing_format_step (example, index, TC_LANGUAGE_CAIRO);

      set_row_code (self, index, canvas, cairo, min_chars);
    }
  if (helpers[0] != '\0')
    set_row_code (self, index++, NULL, helpers, 0);
  for (; (row = gtk_list_box_get_row_at_index (self->rows, index)) != NULL; index++)
    gtk_widget_set_visible (GTK_WIDGET (row), FALSE);
}

static void
show_step (TcListingView *self, const TcExample *example, guint step)
{
  const TcCallInfo *call = &tc_calls[example->steps[step].call];
  const guint last = tc_example_is_lesson (example) ? 0 : tc_example_get_last_step (example);
  GtkListBoxRow *row;

  for (guint index = 0; (row = gtk_list_box_get_row_at_index (self->rows, index)) != NULL; index++)
    {
      set_css_class (row, "current", index == step);
      set_css_class (row, "ahead", index > step && index <= last);
    }
  tc_explanation_set_text (self->explanation, _ (call->meaning),
                           call->difference != NULL ? _ (call->difference) : NULL);
  reveal_current_row (self);
}

static void
update_rows (TcListingView *self)
{
  const TcExample *example = tc_basics_get_example (self->scene);
  const guint step = tc_basics_get_step (self->scene);

  if (self->shown_edit_count != tc_basics_get_edit_count (self->scene))
    update_code (self, example);
  if (self->shown_example != example)
    queue_reveal (self);
  if (self->shown_example != example || self->shown_step != step
      || self->shown_edit_count != tc_basics_get_edit_count (self->scene))
    show_step (self, example, step);

  self->shown_example = example;
  self->shown_step = step;
  self->shown_edit_count = tc_basics_get_edit_count (self->scene);
}

void
tc_listing_view_set_scene (TcListingView *self, TcBasics *scene)
{
  g_return_if_fail (self->scene == NULL);

  self->scene = g_object_ref (scene);
  g_signal_connect_object (scene, "updated", G_CALLBACK (update_rows), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (queue_reveal), self, G_CONNECT_SWAPPED);
  update_rows (self);
}

static void
row_activated_cb (TcListingView *self, GtkListBoxRow *row)
{
  tc_basics_set_step (self->scene, gtk_list_box_row_get_index (row));
}

static void
copy_cb (GtkWidget *widget, const char *action, GVariant *kind)
{
  g_autofree char *program = tc_listing_format_program (
      tc_basics_get_example (TC_LISTING_VIEW (widget)->scene), g_variant_get_uint32 (kind));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), program);
  tc_widget_show_toast (widget, _ ("Code copied"));
}

static void
create_copy_menu_cb (GtkMenuButton *button, gpointer data)
{
  const char *const labels[TC_N_PROGRAM_KINDS] = {
    [TC_PROGRAM_CANVAS] = _ ("Copy as JavaScript"),
    [TC_PROGRAM_HTML] = _ ("Copy as Web Page"),
    [TC_PROGRAM_CAIRO] = _ ("Copy as C Program"),
    [TC_PROGRAM_GTK] = _ ("Copy as GTK Program"),
  };
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  menu = g_menu_new ();
  for (TcProgramKind kind = 0; kind < TC_N_PROGRAM_KINDS; kind++)
    {
      g_autofree char *action = g_strdup_printf ("listing.copy(uint32 %u)", kind);

      g_menu_append (menu, labels[kind], action);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

GtkMenuButton *
tc_listing_view_get_copy_button (TcListingView *self)
{
  g_return_val_if_fail (TC_IS_LISTING_VIEW (self), NULL);

  return self->copy_button;
}

static void
tc_listing_view_dispose (GObject *object)
{
  TcListingView *self = TC_LISTING_VIEW (object);

  G_OBJECT_CLASS (tc_listing_view_parent_class)->dispose (object);
  g_clear_object (&self->scene);
}

static void
tc_listing_view_class_init (TcListingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tc_listing_view_dispose;
  gtk_widget_class_install_action (widget_class, "listing.copy", "u", copy_cb);
  g_type_ensure (TC_TYPE_EXPLANATION);
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/listing-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TcListingView, scroller);
  gtk_widget_class_bind_template_child (widget_class, TcListingView, rows);
  gtk_widget_class_bind_template_child (widget_class, TcListingView, explanation);
  gtk_widget_class_bind_template_child (widget_class, TcListingView, headings);
  gtk_widget_class_bind_template_child (widget_class, TcListingView, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
tc_listing_view_init (TcListingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->copy_button, create_copy_menu_cb, NULL, NULL);

  /* The columns of code do not mirror. */
  gtk_widget_set_direction (self->headings, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_parent (self->headings), GTK_TEXT_DIR_LTR);
  for (GtkWidget *label = gtk_widget_get_first_child (self->headings); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->copy_button), GTK_TEXT_DIR_LTR);
}

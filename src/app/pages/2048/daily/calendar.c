#include "app/pages/2048/daily/calendar.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "app/scene-view/scene-view.h"
#include "core/settings.h"
#include "paint/shapes.h"
#include "paint/text.h"
#include "scenes/2048/game-text.h"
#include "scenes/2048/tile-renderer.h"

#define DAYS_PER_WEEK 7
#define CELL_HEIGHT 44
#define CELL_RADIUS 7
#define DAY_KEY "tc-day"

struct _TcCalendar
{
  GtkBox parent_instance;
  TcGameStore *store;
  guint32 today, selected_day;
  GDate month; /* its first day */

  GtkLabel *title;
  GtkWidget *next_button;
  GtkGrid *grid;
};

static guint selected_signal;

G_DEFINE_FINAL_TYPE (TcCalendar, tc_calendar, GTK_TYPE_BOX)

char *
tc_day_format (guint32 day, const char *format)
{
  char text[256] = "";
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  g_date_strftime (text, sizeof text, format, &date);
  return g_strdup (text);
}

char *
tc_day_format_long (guint32 day)
{
  /* Translators: a date without its year, in the format of strftime (). */
  /* xgettext:no-c-format */
  return tc_day_format (day, _ ("%A, %B %-d"));
}

static guint32
get_day (gpointer widget)
{
  return GPOINTER_TO_UINT (g_object_get_data (widget, DAY_KEY));
}

/* Day 1 was a Monday. glibc counts the first weekday from a date, which is a Sunday or a Monday. */
static guint
get_column (guint32 day)
{
  const guint origin = (guint32) GPOINTER_TO_SIZE (nl_langinfo (_NL_TIME_WEEK_1STDAY)) == 19971201;

  return (day + 2 * DAYS_PER_WEEK + 1 - origin - nl_langinfo (_NL_TIME_FIRST_WEEKDAY)[0])
         % DAYS_PER_WEEK;
}

/* A late day is outlined in its tile's colour, where any other is filled with it. */
static TcColor
draw_result (cairo_t *cr, const TcViewport *viewport, const TcDailyResult *result)
{
  const TcColor color = tc_palette_get_tile_color (
      g_settings_get_uint (tc_settings_get ("2048"), "palette"), viewport->theme, result->top_rank);
  const TcColor text_color =
      result->late ? viewport->theme->foreground : tc_color_choose_text_color (color);
  const TcRect cell = { 0, 0, viewport->width, viewport->height };
  g_autofree char *label = tc_tile_format_label (result->top_rank);

  tc_path_rounded_rectangle (cr, tc_rect_inset (cell, result->late), CELL_RADIUS);
  tc_set_color (cr, result->late ? tc_color_fade (color, 0.2) : color);
  cairo_fill_preserve (cr);
  tc_set_color (cr, viewport->theme->muted);
  cairo_set_line_width (cr, 1.5 * result->late);
  cairo_set_dash (cr, (const double[]){ 4, 3 }, 2, 0);
  cairo_stroke (cr);

  tc_set_color (cr, text_color);
  tc_text_draw (cr, label, (TcRect){ 3, cell.height * 0.42, cell.width - 6, cell.height * 0.52 },
                14, TC_TEXT_BOLD);
  return text_color;
}

static void
draw_day_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  TcCalendar *self = data;
  const TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (area));
  const guint32 day = get_day (gtk_widget_get_parent (GTK_WIDGET (area)));
  g_autofree char *number = g_strdup_printf ("%u", day - g_date_get_julian (&self->month) + 1);
  TcDailyResult result;

  if (tc_daily_results_get (tc_game_store_get_records (self->store), day, &result))
    {
      tc_set_color (cr, draw_result (cr, &viewport, &result));
      tc_text_draw (cr, number, (TcRect){ 0, height * 0.07, width, height * 0.4 }, 11, 0);
      return;
    }

  tc_path_rounded_rectangle (cr, (TcRect){ 0, 0, width, height }, CELL_RADIUS);
  tc_set_color (cr, tc_color_fade (viewport.theme->foreground, day <= self->today ? 0.06 : 0));
  cairo_fill (cr);
  tc_set_color (cr, day == self->today ? viewport.theme->accent : viewport.theme->foreground);
  tc_text_draw (cr, number, (TcRect){ 0, 0, width, height }, 14 * viewport.text_scale,
                day == self->today ? TC_TEXT_BOLD : 0);
}

static void
day_toggled_cb (TcCalendar *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->selected_day = get_day (button);
  g_signal_emit (self, selected_signal, 0);
}

static GtkWidget *
create_day_button (TcCalendar *self, guint32 day)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-height", CELL_HEIGHT, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", area, "has-frame", FALSE, "sensitive",
                    day <= self->today, "active", day == self->selected_day, NULL);
  TcDailyResult result;
  g_autofree char *date = tc_day_format_long (day);
  g_autofree char *facts =
      tc_daily_results_get (tc_game_store_get_records (self->store), day, &result)
          ? tc_daily_result_describe (&result)
          : NULL;
  g_autofree char *name = g_strjoin (": ", date, facts, NULL);

  g_object_set_data (G_OBJECT (button), DAY_KEY, GUINT_TO_POINTER (day));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_day_cb, self, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (day_toggled_cb), self);
  return button;
}

static void
show_month (TcCalendar *self)
{
  const guint32 first_day = g_date_get_julian (&self->month);
  const guint day_count =
      g_date_get_days_in_month (g_date_get_month (&self->month), g_date_get_year (&self->month));
  /* Translators: a month and its year, in the format of strftime (). */
  /* xgettext:no-c-format */
  g_autofree char *title = tc_day_format (first_day, _ ("%OB %Y"));
  GtkWidget *child, *group = NULL;

  gtk_label_set_label (self->title, title);
  gtk_widget_set_sensitive (self->next_button, first_day + day_count <= self->today);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, child);

  for (guint32 day = first_day; day < first_day + DAYS_PER_WEEK; day++)
    {
      g_autofree char *name = tc_day_format (day, "%a");

      gtk_grid_attach (self->grid,
                       g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "css-classes",
                                     (const char *[]){ "caption", "dim-label", NULL }, NULL),
                       get_column (day), 0, 1, 1);
    }
  for (guint i = 0; i < day_count; i++)
    {
      child = create_day_button (self, first_day + i);
      gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (child), GTK_TOGGLE_BUTTON (group));
      group = child;
      gtk_grid_attach (self->grid, child, get_column (first_day + i),
                       1 + (get_column (first_day) + i) / DAYS_PER_WEEK, 1, 1);
    }
}

static void
previous_month_cb (TcCalendar *self)
{
  g_date_subtract_months (&self->month, 1);
  show_month (self);
}

static void
next_month_cb (TcCalendar *self)
{
  g_date_add_months (&self->month, 1);
  show_month (self);
}

void
tc_calendar_set_store (TcCalendar *self, TcGameStore *store)
{
  g_return_if_fail (TC_IS_CALENDAR (self) && self->store == NULL);

  self->store = g_object_ref (store);
  self->today = self->selected_day = tc_game_store_get_today (store);
  g_date_set_julian (&self->month, self->today);
  g_date_set_day (&self->month, 1);
  g_signal_connect_object (tc_game_store_get_records (store), "changed::" TC_DAILY_RESULTS_GROUP,
                           G_CALLBACK (show_month), self, G_CONNECT_SWAPPED);
  show_month (self);
}

guint32
tc_calendar_get_day (TcCalendar *self)
{
  g_return_val_if_fail (TC_IS_CALENDAR (self), 0);

  return self->selected_day;
}

static void
tc_calendar_finalize (GObject *object)
{
  g_clear_object (&TC_CALENDAR (object)->store);
  G_OBJECT_CLASS (tc_calendar_parent_class)->finalize (object);
}

static void
tc_calendar_class_init (TcCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_calendar_finalize;
  selected_signal = g_signal_new ("selected", TC_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "dailycalendar");
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, TcCalendar, title);
  gtk_widget_class_bind_template_child (widget_class, TcCalendar, next_button);
  gtk_widget_class_bind_template_child (widget_class, TcCalendar, grid);
  gtk_widget_class_bind_template_callback (widget_class, next_month_cb);
  gtk_widget_class_bind_template_callback (widget_class, previous_month_cb);
}

static void
tc_calendar_init (TcCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

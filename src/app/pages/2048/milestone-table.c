#include "app/pages/2048/milestone-table.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "paint/locale-format.h"
#include "paint/result-text.h"
#include "scenes/2048/game-text.h"

static GtkWidget *
create_figure (const char *text, int width_chars)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "width-chars", width_chars,
                       "css-classes", (const char *[]){ "numeric", NULL }, NULL);
}

static GtkWidget *
create_row (guint rank, guint time, guint move_count)
{
  g_autofree char *tile = tc_format_count (tc_rank_get_value (rank));
  g_autofree char *duration = time != 0 ? tc_format_duration (time) : g_strdup ("–");
  g_autofree char *moves = tc_format_move_count (move_count);
  g_autofree char *name =
      g_strjoin (C_ ("list", ", "), tile, moves, time != 0 ? duration : NULL, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", tile, NULL);

  adw_action_row_add_suffix (row, create_figure (duration, 6));
  adw_action_row_add_suffix (row, create_figure (moves, 12));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return GTK_WIDGET (row);
}

GtkWidget *
tc_milestone_table_new (const TcRecords *records)
{
  GtkWidget *list;

  if (records->fewest_tile_moves[0] == 0)
    return NULL;

  list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                       (const char *[]){ "boxed-list", NULL }, NULL);
  for (guint i = 0; i < TC_N_MILESTONES && records->fewest_tile_moves[i] != 0; i++)
    gtk_list_box_append (GTK_LIST_BOX (list),
                         create_row (TC_FIRST_MILESTONE_RANK + i, records->fastest_tile_times[i],
                                     records->fewest_tile_moves[i]));
  return list;
}

#include "scenes/wild-tile/run-text.h"

#include <glib/gi18n.h>

#include "paint/field.h"
#include "paint/result-text.h"

const char *
tc_run_mode_get_title (TcRunMode mode)
{
  return mode == TC_RUN_MODE_TARGETS ? C_ ("Wild Tile mode", "Targets")
                                     : C_ ("Wild Tile mode", "Classic");
}

const char *
tc_run_mode_get_instructions (TcRunMode mode)
{
  return mode == TC_RUN_MODE_TARGETS
             ? _ ("Reach each target before its ring runs out, and stay off the edge.")
             : _ (
                 "Stay off the edge. Steer with the arrow keys, a swipe or a click beside the tile.");
}

char *
tc_run_format_target (const TcRun *run)
{
  /* Translators: spoken; the score, and then the cell of the next target. */
  return g_strdup_printf (_ ("%u. Next: column %d, row %d"), run->score,
                          run->target.cell.column + 1, run->target.cell.row + 1);
}

char *
tc_format_target_count (guint count)
{
  return g_strdup_printf (ngettext ("%u target", "%u targets", count), count);
}

char *
tc_run_result_format_headline (const TcRunResult *self)
{
  return self->mode == TC_RUN_MODE_TARGETS ? tc_format_target_count (self->score)
                                           : tc_format_run_time (self->time_ms);
}

char *
tc_run_result_format_detail (const TcRunResult *self)
{
  return self->mode == TC_RUN_MODE_TARGETS ? tc_format_run_time (self->time_ms)
                                           : tc_format_run_speed (self->speed);
}

char *
tc_run_result_format_summary (const TcRunResult *self)
{
  g_autofree char *headline = tc_run_result_format_headline (self);
  g_autofree char *detail = tc_run_result_format_detail (self);

  return g_strjoin (" · ", headline, detail, self->paused ? _ ("Paused Run") : NULL, NULL);
}

char *
tc_run_result_format_for_sharing (const TcRunResult *self)
{
  g_autofree char *summary = tc_run_result_format_summary (self);
  g_autofree char *title =
      g_strjoin (" · ", _ ("Wild Tile"), tc_run_mode_get_title (self->mode), NULL);

  return tc_format_result_text (title, self->day, (const char *[]){ summary, NULL }, NULL);
}

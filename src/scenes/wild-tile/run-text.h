/* The results of Wild Tile in the player's language. */

#pragma once

#include "model/wild-tile/run-result.h"

const char *tc_run_mode_get_title (TcRunMode mode);
const char *tc_run_mode_get_instructions (TcRunMode mode);

/* For a screen reader: the score, and the cell of the target. */
char *tc_run_format_target (const TcRun *run);

/* Such as "12 targets". */
char *tc_format_target_count (guint count);

/* What the run is ranked by, and the figure that comes second. */
char *tc_run_result_format_headline (const TcRunResult *self);
char *tc_run_result_format_detail (const TcRunResult *self);

/* Both on one line, with the flag of a paused run. */
char *tc_run_result_format_summary (const TcRunResult *self);

/* For the clipboard. It gives away no target. */
char *tc_run_result_format_for_sharing (const TcRunResult *self);

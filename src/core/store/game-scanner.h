/* Lists the game files in steps, each of which gives all that is known so far. It only reads the
 * data directory and takes no lock, so it never delays a save. */

#pragma once

#include "core/store/game-item.h"

typedef struct TcGameScanner TcGameScanner;

typedef struct
{
  GPtrArray *items; /* of TcGameItem, newest first */
  double progress;  /* exactly 1 after the last step */
  guint error_count;
  char *first_error;
} TcScanResult;

TcGameScanner *tc_game_scanner_new (const char *data_path, const char *index_path);
void tc_game_scanner_free (TcGameScanner *self);

/* Blocks. The step after the last one starts another scan. */
TcScanResult *tc_game_scanner_run_step (TcGameScanner *self);

void tc_scan_result_free (TcScanResult *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcScanResult, tc_scan_result_free)

#pragma once

#include "model/coach/coach.h"

/* Returns a new coach. Thread-safe. The first successful call maps and checks the installed
 * weights, so it may block on the disk; later calls share that mapping and take microseconds. */
TcCoach *tc_coach_load (GError **error);

TcCoach *tc_coach_load_from (const char *path, GError **error);

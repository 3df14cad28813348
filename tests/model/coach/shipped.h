/* The coach as players get it. */

#pragma once

#include "model/coach/coach.h"

GBytes *tc_test_weights (void);
TcCoach *tc_test_coach (void);

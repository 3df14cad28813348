/* Cuts time into frames as different monitors would. */

#pragma once

#include "model/random.h"

#define TC_MS ((gint64) 1000)

/* 30, 60, 144 and 240 Hz, then frames of random length. */
#define TC_N_PACES 5

/* The length of the next frame, which is taken out of `*left`. */
gint64 tc_take_frame (guint pace, TcRandom *random, gint64 *left);

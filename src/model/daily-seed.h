/* The seed of a day's game, the same for everyone and in every release. */

#pragma once

#include <glib.h>

/* @day: as GDate counts days */
guint64 tc_daily_get_seed (guint32 day);

/* Where the programs' data is, found from the running executable so that any prefix works. */

#pragma once

#include <glib.h>

/* `relative` is a path below the share folder. */
char *tc_installation_build_path (const char *relative);

/* Takes the locale from the environment and loads the translations. */
void tc_installation_init_locale (void);

/* The functions that How It Works shows, which the build extracts from the sources it compiles. */

#pragma once

/* Those marked with @scene_id, the model's first. Empty if there are none. */
char *tc_excerpts_get_code (const char *scene_id);

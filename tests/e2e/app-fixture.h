/* The fixture of the end-to-end tests: Tilecade on a private desktop, as a player meets it.
 * Whatever looks at the program waits until it sees what it expects, and otherwise fails the test.
 */

#pragma once

#include "e2e/harness/accessible.h"
#include "e2e/harness/program.h"
#include "e2e/harness/x-input.h"
#include "model/2048/records.h"
#include "support/support.h"

#define TC_GAMES_DIRECTORY ".local/share/tilecade/games"
#define TC_HISTORY_DIRECTORY ".local/share/tilecade/history"
#define TC_SETTINGS_FILE ".config/glib-2.0/settings/keyfile"

typedef struct
{
  TcDesktop *desktop;
  TcProgram program;
  GString *speech; /* what was announced, a line each, and has not been heard yet */
  guint subscription;
  TcGame *game; /* what the window should hold, by the model's rules; may be NULL */
} TcAppFixture;

typedef void (*TcAppFixtureTest) (TcAppFixture *fixture, gconstpointer data);

void tc_app_fixture_add_test (const char *path, TcAppFixtureTest test, gconstpointer data);

/* The arguments are separated by spaces. */
void tc_app_fixture_start (TcAppFixture *self, const char *arguments);

/* Takes the game, leaves it as the one in progress and starts the program on it. */
void tc_app_fixture_resume_game (TcAppFixture *self, TcGame *game);

/* Launches the program a second time, which must end at once and well. */
void tc_app_fixture_launch_again (TcAppFixture *self, const char *arguments);

void tc_app_fixture_press_keys (TcAppFixture *self, const char *keys);

/* A direction in which `game` can move, and the name of a direction's arrow key. */
TcDirection tc_app_fixture_choose_move (const TcAppFixture *self);
const char *tc_direction_get_key_name (TcDirection direction);

/* These press arrow keys that change the board, and make the same moves in `game`. */
void tc_app_fixture_play_moves (TcAppFixture *self, guint n_moves);
void tc_app_fixture_finish_game (TcAppFixture *self);

/* The window. Patterns are globs. */

TcAccessible *tc_app_fixture_find_widget (TcAppFixture *self, AtspiRole role, const char *pattern);
void tc_app_fixture_wait_for_widget (TcAppFixture *self, AtspiRole role, const char *pattern);
void tc_app_fixture_wait_for_focus (TcAppFixture *self, AtspiRole role, const char *pattern);
gboolean tc_app_fixture_has_widget (TcAppFixture *self, AtspiRole role, const char *pattern);
TcExtents tc_app_fixture_get_extents (TcAppFixture *self, AtspiRole role, const char *pattern);

/* With the pointer, and as a screen reader does. GTK 4.8 misplaces what is in a menu, so only the
 * second works there. */
void tc_app_fixture_click (TcAppFixture *self, AtspiRole role, const char *pattern);
void tc_app_fixture_activate (TcAppFixture *self, AtspiRole role, const char *pattern);

/* Returns, and forgets, what was said up to the end of the first line that matches. */
char *tc_app_fixture_collect_announcements (TcAppFixture *self, const char *pattern);
void tc_app_fixture_wait_for_announcement (TcAppFixture *self, const char *pattern);
void tc_app_fixture_discard_announcements (TcAppFixture *self);

void tc_app_fixture_wait_for_board (TcAppFixture *self, const TcBoard *board);

/* The disk */

void tc_app_fixture_write_game (TcAppFixture *self, const char *path, const TcGame *game);

/* The game in progress as it is on disk now, or NULL. */
TcGame *tc_app_fixture_read_save (TcAppFixture *self, TcSize size);

/* The games that are kept now and have moves. */
GPtrArray *tc_app_fixture_read_history (TcAppFixture *self);

/* Whether the history has a game with these moves. */
gboolean tc_app_fixture_has_archived_game (TcAppFixture *self, const TcGame *game);

/* Waits until both the window and the disk hold `game`, with all its moves. */
void tc_app_fixture_wait_for_game (TcAppFixture *self);

/* Makes `game` the saved one of that size, once that is another game than before. */
void tc_app_fixture_wait_for_new_game (TcAppFixture *self, TcSize size);

/* The text of a stored setting, or NULL. `scene` is NULL for the application's own. */
char *tc_app_fixture_read_setting (TcAppFixture *self, const char *scene, const char *key);

/* A controller and a store on a real directory, with a backend that a test steers: its clock, its
 * random numbers, its timers and the fate of each write. Work runs on the calling thread, so a
 * seeded run is always the same. */

#pragma once

#include "core/game-controller.h"
#include "support/support.h"

#define TC_TEST_NO_LIMIT G_MAXSIZE

typedef struct
{
  TcStoreBackend backend;
  char *data_path, *cache_path;
  GSettings *settings; /* for the next start; may be NULL */
  TcGameStore *store;  /* both are NULL between a quit and a start */
  TcGameController *controller;

  TcRandom random;
  gint64 time;
  gsize max_file_size;         /* a longer write stops there and fails, as on a full disk */
  guint failure_percent;       /* of operations, chosen at random */
  guint operations_until_kill; /* if not 0: that operation is cut short, and none follows */
  gboolean killed;

  guint64 bytes_written;
  GString *messages; /* every "failed" signal, a line each */
} TcStoreFixture;

/* Does not start. Fixtures with one `name` share a directory, as two logins do. */
TcStoreFixture *tc_store_fixture_new (const char *name, guint64 seed);
void tc_store_fixture_free (TcStoreFixture *self);

/* Returns before the game has loaded. */
void tc_store_fixture_start (TcStoreFixture *self, TcSize size);

/* Returns the number of games with moves that could not be saved. */
guint tc_store_fixture_quit (TcStoreFixture *self);
void tc_store_fixture_kill (TcStoreFixture *self);

/* Delivers every result that is due, in all fixtures. No timer fires. */
void tc_store_fixture_dispatch (void);

/* The same, after firing each timer once. */
void tc_store_fixture_fire_timers (void);

const TcGame *tc_store_fixture_get_game (TcStoreFixture *self);
const TcGameInfo *tc_store_fixture_get_info (TcStoreFixture *self);

/* Makes legal moves until `move_count` are made or the game is over, and saves. */
void tc_store_fixture_play (TcStoreFixture *self, guint move_count);

/* Both bypass the controller, so that the test chooses the position and the assist flags.
 * Returns: (transfer full): a classic game without moves, now the store's current one */
TcGame *tc_store_fixture_begin_game (TcStoreFixture *self, const char *board, guint64 score,
                                     TcAssistFlags assist_flags);
void tc_store_fixture_add_move (TcStoreFixture *self, TcGame *game, TcDirection direction);

/* Returns once the hint is shown, or at once if there can be none. */
void tc_store_fixture_request_hint (TcStoreFixture *self);

/* Scans, and returns the TcSummary of each game in that location, newest first. */
GArray *tc_store_fixture_list (TcStoreFixture *self, TcLocation location);
guint tc_store_fixture_count (TcStoreFixture *self, TcLocation location);

guint64 tc_store_fixture_get_best (TcStoreFixture *self, TcSize size, TcRanking ranking);

/* A path below the data directory. */
char *tc_store_fixture_build_path (TcStoreFixture *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* NULL for a missing file; a damaged one fails the test. */
TcGame *tc_test_read_game (const char *path);
void tc_test_write_game (const char *path, const TcGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcStoreFixture, tc_store_fixture_free)

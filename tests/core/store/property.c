/* Random commands, failed writes, kills and restarts in two processes that share a directory. An
 * oracle watches the controllers' signals, and after each restart compares the files with what the
 * stores had reported as saved. */

#include "core/store/best-scores.h"
#include "core/store/store-fixture.h"
#include "model/2048/daily.h"
#include "support/random-move.h"

#define EPISODE_COUNT 50
#define COMMANDS_PER_EPISODE 2000
#define PROCESS_COUNT 2
#define SEED_COUNT 12

/* Games on these end within an episode many times over. */
static const TcSlot slots[] = {
  { TC_SLOT_CLASSIC, { 2, 2 } },   { TC_SLOT_CLASSIC, { 3, 2 } },   { TC_SLOT_CLASSIC, { 3, 3 } },
  { TC_SLOT_POWER_UPS, { 2, 2 } }, { TC_SLOT_POWER_UPS, { 3, 2 } },
};

typedef guint64 BestScores[G_N_ELEMENTS (slots)][TC_RANKING_NONE];

typedef struct
{
  guint64 id;
  TcGame *saved;         /* as last reported saved, or NULL */
  guint kept_move_count; /* of those moves, the ones that the player has not replaced since */
  gboolean saved_helped; /* it had a move that followed help */
  gboolean attempt_saved;
  guint64 deal_hash;
  GBytes *final_contents; /* of its file, once it is finished */
} GameModel;

/* What a process knows and has not reported as saved. */
typedef struct
{
  TcGame *game;
  gboolean helped;
  gboolean moved_with_help;
} UnsavedModel;

typedef struct Oracle Oracle;

typedef struct
{
  Oracle *oracle;
  TcStoreFixture *fixture;
  GHashTable *unsaved; /* from GameModel to UnsavedModel */
  BestScores best_scores;
  GameModel *current;
  gboolean current_finished, current_helped, current_repeated;
} Process;

struct Oracle
{
  GHashTable *games; /* from ID to GameModel */
  BestScores best_scores;
  Process processes[PROCESS_COUNT];
  TcRandom random;
  guint finished_count, helped_count, restart_count, power_up_count;
};

static void
game_model_free (gpointer data)
{
  g_autofree GameModel *model = data;

  g_clear_pointer (&model->saved, tc_game_free);
  g_clear_pointer (&model->final_contents, g_bytes_unref);
}

static void
unsaved_model_free (gpointer data)
{
  g_autofree UnsavedModel *model = data;

  g_clear_pointer (&model->game, tc_game_free);
}

static guint
choose (Oracle *self, guint bound)
{
  return tc_random_next_below (&self->random, bound);
}

/* Watching */

static gboolean
has_other_attempt (Process *process, const GameModel *game)
{
  GHashTableIter iter;
  gpointer value;

  for (g_hash_table_iter_init (&iter, process->oracle->games);
       g_hash_table_iter_next (&iter, NULL, &value);)
    {
      const GameModel *other = value;

      if (other != game && other->deal_hash == game->deal_hash
          && (other->attempt_saved || g_hash_table_contains (process->unsaved, other)))
        return TRUE;
    }
  return FALSE;
}

static void
set_current (Process *process, const TcGame *game, TcGameChange change)
{
  const guint64 id = tc_game_get_info (game)->id;
  GameModel *model = g_hash_table_lookup (process->oracle->games, &id);
  const UnsavedModel *unsaved = g_hash_table_lookup (process->unsaved, model);
  const gboolean is_copy =
      model == NULL && (tc_game_get_move_count (game) > 0 || change == TC_CHANGE_MOVED);

  if (model == NULL)
    {
      model = g_memdup2 (&(GameModel){ id, .deal_hash = tc_game_hash_deal (game) }, sizeof *model);
      g_hash_table_insert (process->oracle->games, &model->id, model);
    }
  process->current = model;
  process->current_finished = change != TC_CHANGE_MOVED && tc_game_is_finished (game);
  process->current_helped = is_copy || model->saved_helped || (unsaved != NULL && unsaved->helped);
  process->current_repeated = has_other_attempt (process, model);
}

static void
note_score (Process *process, const TcGame *game)
{
  const TcRanking ranking = tc_game_info_get_ranking (tc_game_get_info (game));

  for (gsize i = 0; i < G_N_ELEMENTS (slots); i++)
    if (ranking != TC_RANKING_NONE && tc_slot_equal (slots[i], tc_slot_from_game (game)))
      process->best_scores[i][ranking] =
          MAX (process->best_scores[i][ranking], tc_game_get_score (game));
}

static void
changed_cb (Process *process, TcGameChange change, TcGameController *controller)
{
  const TcGame *game = tc_game_controller_get_game (controller);
  UnsavedModel *unsaved;
  gboolean is_new_move;

  if (!tc_game_controller_is_ready (controller))
    return;
  if (process->current == NULL || process->current->id != tc_game_get_info (game)->id)
    set_current (process, game, change);
  if (process->current_finished || tc_game_is_disposable (game)
      || (change != TC_CHANGE_MOVED && change != TC_CHANGE_UNDONE))
    return;

  unsaved = g_hash_table_lookup (process->unsaved, process->current);
  if (unsaved == NULL)
    g_hash_table_insert (process->unsaved, process->current, unsaved = g_new0 (UnsavedModel, 1));
  is_new_move =
      change == TC_CHANGE_MOVED && tc_game_get_cursor (game) == tc_game_get_move_count (game);
  process->oracle->power_up_count +=
      is_new_move && tc_game_get_move (game, tc_game_get_cursor (game) - 1).kind != TC_MOVE_SLIDE;
  process->current_helped |=
      change == TC_CHANGE_UNDONE || (is_new_move && process->current_repeated);
  unsaved->helped = process->current_helped;
  unsaved->moved_with_help |= is_new_move && process->current_helped;
  if (process->current_helped)
    g_assert_cmpint (tc_game_info_get_ranking (tc_game_get_info (game)), !=, TC_RANKING_UNASSISTED);

  g_clear_pointer (&unsaved->game, tc_game_free);
  unsaved->game = tc_game_copy (game);
  if (process->current->saved != NULL)
    process->current->kept_move_count =
        MIN (process->current->kept_move_count,
             tc_game_count_common_moves (process->current->saved, game));
  note_score (process, game);
  process->current_finished = tc_game_is_finished (game);
}

static void
hint_cb (Process *process)
{
  process->current_helped |= !process->current_finished;
}

static GBytes *
read_bytes (const char *path)
{
  char *data;
  gsize size;

  return g_file_get_contents (path, &data, &size, NULL) ? g_bytes_new_take (data, size) : NULL;
}

/* For when the store has said that everything is saved. */
static void
acknowledge (Process *process)
{
  Oracle *oracle = process->oracle;
  GHashTableIter iter;
  gpointer key, value;

  for (g_hash_table_iter_init (&iter, process->unsaved);
       g_hash_table_iter_next (&iter, &key, &value);)
    {
      GameModel *model = key;
      UnsavedModel *unsaved = value;
      g_autofree char *path = tc_store_fixture_build_path (
          process->fixture, "history/%" G_GUINT64_FORMAT ".2048", model->id);

      g_clear_pointer (&model->saved, tc_game_free);
      model->saved = g_steal_pointer (&unsaved->game);
      model->kept_move_count = tc_game_get_move_count (model->saved);
      model->attempt_saved = TRUE;
      oracle->helped_count += unsaved->moved_with_help && !model->saved_helped;
      model->saved_helped |= unsaved->moved_with_help;
      if (model->final_contents == NULL && tc_game_is_finished (model->saved))
        model->final_contents = read_bytes (path);
    }
  g_hash_table_remove_all (process->unsaved);

  for (gsize i = 0; i < G_N_ELEMENTS (slots); i++)
    for (TcRanking ranking = 0; ranking < TC_RANKING_NONE; ranking++)
      oracle->best_scores[i][ranking] =
          MAX (oracle->best_scores[i][ranking], process->best_scores[i][ranking]);
}

/* Checking */

static void
check_file (Oracle *self, const char *path, gboolean in_slot, GHashTable *found)
{
  g_autoptr (TcGame) game = tc_test_read_game (path);
  g_autoptr (GBytes) contents = NULL;
  GameModel *model = g_hash_table_lookup (self->games, &tc_game_get_info (game)->id);

  if (model == NULL)
    return;

  if (model->saved != NULL)
    g_assert_cmpuint (tc_game_count_common_moves (game, model->saved), >=, model->kept_move_count);
  if (model->saved_helped)
    g_assert_cmpint (tc_game_info_get_ranking (tc_game_get_info (game)), !=, TC_RANKING_UNASSISTED);

  /* A slot has only a copy of a finished game. */
  if (in_slot && model->final_contents != NULL)
    return;
  g_hash_table_add (found, model);
  if (in_slot || (model->final_contents == NULL && !tc_game_is_finished (game)))
    return;

  contents = read_bytes (path);
  if (model->final_contents == NULL)
    model->final_contents = g_bytes_ref (contents);
  g_assert_true (g_bytes_equal (contents, model->final_contents));
}

static void
check_files (Oracle *self)
{
  static const char *const subdirectories[] = { "games", "history", "trash" };
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  gpointer value;

  for (gsize i = 0; i < G_N_ELEMENTS (subdirectories); i++)
    {
      g_autofree char *directory =
          tc_store_fixture_build_path (self->processes[0].fixture, "%s", subdirectories[i]);
      g_autoptr (GDir) dir = g_dir_open (directory, 0, NULL);

      for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
        {
          g_autofree char *path = g_build_filename (directory, name, NULL);

          g_assert_true (g_str_has_suffix (name, ".2048"));
          check_file (self, path, i == 0, found);
        }
    }

  for (g_hash_table_iter_init (&iter, self->games); g_hash_table_iter_next (&iter, NULL, &value);)
    if (((GameModel *) value)->saved != NULL || ((GameModel *) value)->final_contents != NULL)
      g_assert_true (g_hash_table_contains (found, value));
}

static void
start (Process *process)
{
  Oracle *oracle = process->oracle;

  process->current = NULL;
  g_hash_table_remove_all (process->unsaved);
  memset (process->best_scores, 0, sizeof process->best_scores);
  tc_store_fixture_start (process->fixture, slots[choose (oracle, G_N_ELEMENTS (slots))].size);
  g_signal_connect_swapped (process->fixture->controller, "hint", G_CALLBACK (hint_cb), process);
  g_signal_connect_swapped (process->fixture->controller, "changed", G_CALLBACK (changed_cb),
                            process);
}

static void
restart (Process *process)
{
  Oracle *oracle = process->oracle;
  TcRecordTable *records;

  oracle->restart_count++;
  start (process);
  tc_store_fixture_dispatch ();
  records = tc_game_store_get_records (process->fixture->store);
  for (gsize i = 0; i < G_N_ELEMENTS (slots); i++)
    for (TcRanking ranking = 0; ranking < TC_RANKING_NONE; ranking++)
      g_assert_cmpuint (
          tc_best_scores_get (records, tc_slot_get_mode (slots[i]), slots[i].size, ranking), >=,
          oracle->best_scores[i][ranking]);
  check_files (oracle);
}

/* Acting */

static const GameModel *
choose_saved_game (Oracle *self)
{
  const GameModel *chosen = NULL;
  const guint64 target = tc_random_next (&self->random);
  GHashTableIter iter;
  gpointer value;

  for (g_hash_table_iter_init (&iter, self->games); g_hash_table_iter_next (&iter, NULL, &value);)
    if (((GameModel *) value)->saved != NULL
        && (chosen == NULL || (((GameModel *) value)->id ^ target) < (chosen->id ^ target)))
      chosen = value;
  return chosen;
}

static void
use_saved_game (Process *process)
{
  Oracle *oracle = process->oracle;
  TcGameController *controller = process->fixture->controller;
  const GameModel *model = choose_saved_game (oracle);
  const guint kind = choose (oracle, 7);
  TcGame *copy;

  if (model == NULL)
    return;

  if (kind < 2)
    tc_game_controller_continue_game (controller, model->id);
  else if (kind == 2)
    tc_game_store_delete_game (process->fixture->store, model->id);
  else if (kind == 3)
    tc_game_store_restore_game (process->fixture->store, model->id);
  else if (kind == 4)
    tc_game_controller_deal_game (
        controller, tc_slot_from_mode (choose (oracle, 2), tc_game_get_size (model->saved)),
        tc_game_get_info (model->saved)->seed);
  else
    {
      copy = tc_game_copy (model->saved);
      if (choose (oracle, 2) == 0)
        tc_game_seek (copy, choose (oracle, tc_game_get_move_count (copy) + 1));
      if (kind == 5)
        tc_game_controller_start_copy (controller, copy);
      else
        tc_game_controller_import_game (controller, copy);
    }
}

/* Random play on these sizes would seldom earn any. */
static TcGame *
create_game_with_power_ups (Oracle *self)
{
  const TcPosition start = { tc_test_parse_board ("64,64,128/256,0,2"), .mode = TC_MODE_POWER_UPS,
                             .held = { 0, 1, 2, 1 } };

  return tc_game_new_from_position (&start, tc_random_next (&self->random));
}

static void
change_game (Process *process)
{
  Oracle *oracle = process->oracle;
  TcGameController *controller = process->fixture->controller;
  const TcSlot slot = slots[choose (oracle, G_N_ELEMENTS (slots))];
  const guint kind = choose (oracle, 22);

  if (kind < 7)
    tc_game_controller_start_new_game (controller);
  else if (kind < 9)
    tc_game_controller_switch_slot (controller, slot);
  else if (kind < 11)
    tc_game_controller_deal_game (controller, slot, choose (oracle, SEED_COUNT));
  else if (kind < 13)
    tc_game_controller_return_to_previous_game (controller);
  else if (kind < 14)
    tc_game_controller_open_daily (controller, tc_game_store_get_today (process->fixture->store)
                                                   - choose (oracle, 2));
  else if (kind < 16)
    tc_game_controller_start_copy (controller, create_game_with_power_ups (oracle));
  else
    use_saved_game (process);
}

static void
use_coach (Process *process)
{
  tc_store_fixture_dispatch ();
  if (choose (process->oracle, 2) == 0)
    tc_store_fixture_request_hint (process->fixture);
  else
    {
      /* The coach's thread would make the run differ each time, so the test moves in its copy. */
      tc_game_controller_toggle_autoplay (process->fixture->controller);
      tc_game_controller_stop_autoplay (process->fixture->controller);
    }
}

static void
save (Oracle *self)
{
  tc_store_fixture_fire_timers ();
  for (guint i = 0; i < PROCESS_COUNT; i++)
    if (tc_game_store_get_save_error (self->processes[i].fixture->store) == NULL)
      acknowledge (&self->processes[i]);
}

static void
disturb (Process *process)
{
  static const guint failure_percents[] = { 0, 0, 0, 0, 20, 100 };
  Oracle *oracle = process->oracle;
  TcStoreFixture *fixture = process->fixture;
  const guint kind = choose (oracle, 10);

  if (kind < 5)
    fixture->failure_percent = failure_percents[choose (oracle, G_N_ELEMENTS (failure_percents))];
  else if (kind < 6)
    fixture->time += ((gint64) choose (oracle, 7) - 3) * G_TIME_SPAN_HOUR;
  else if (kind < 9)
    fixture->operations_until_kill = 1 + choose (oracle, 8);
  else
    {
      tc_store_fixture_dispatch ();
      fixture->operations_until_kill = 0;
      if (!fixture->killed && fixture->failure_percent == 0)
        {
          g_assert_cmpuint (tc_store_fixture_quit (fixture), ==, 0);
          acknowledge (process);
        }
      else
        tc_store_fixture_quit (fixture);
      restart (process);
    }
}

static void
run_command (Process *process)
{
  Oracle *oracle = process->oracle;
  TcGameController *controller = process->fixture->controller;
  const guint kind = choose (oracle, 1000);

  if (kind < 400
      && tc_game_get_mode (tc_game_controller_get_game (controller)) == TC_MODE_POWER_UPS)
    tc_game_controller_use_power_up (
        controller,
        tc_test_choose_power_up (tc_game_controller_get_game (controller), &oracle->random));
  else if (kind < 860)
    tc_game_controller_move (controller, choose (oracle, TC_N_DIRECTIONS));
  else if (kind < 880)
    tc_game_controller_undo (controller, choose (oracle, 2));
  else if (kind < 895)
    tc_game_controller_redo (controller, choose (oracle, 2));
  else if (kind < 900)
    tc_game_controller_keep_going (controller);
  else if (kind < 906)
    use_coach (process);
  else if (kind < 975)
    change_game (process);
  else
    disturb (process);
}

static void
run_episode (Oracle *self, guint episode)
{
  g_autofree char *name = g_strdup_printf ("episode-%u", episode);

  self->games = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, game_model_free);
  memset (self->best_scores, 0, sizeof self->best_scores);
  for (Process *process = self->processes; process < self->processes + PROCESS_COUNT; process++)
    {
      *process = (Process){ self, tc_store_fixture_new (name, tc_random_next (&self->random)),
                            g_hash_table_new_full (NULL, NULL, NULL, unsaved_model_free) };
      start (process);
    }

  for (guint i = 0; i < COMMANDS_PER_EPISODE; i++)
    {
      Process *process = &self->processes[choose (self, 4) == 0];

      run_command (process);
      if (choose (self, 8) == 0)
        save (self);
      else if (choose (self, 2) == 0)
        tc_store_fixture_dispatch ();
      if (process->fixture->killed)
        {
          tc_store_fixture_kill (process->fixture);
          restart (process);
        }
    }

  for (Process *process = self->processes; process < self->processes + PROCESS_COUNT; process++)
    tc_store_fixture_kill (process->fixture);
  check_files (self);
  for (Process *process = self->processes; process < self->processes + PROCESS_COUNT; process++)
    {
      tc_store_fixture_free (process->fixture);
      g_hash_table_unref (process->unsaved);
    }
}

static void
test_nothing_is_lost (void)
{
  Oracle oracle = { .random = tc_random_new (g_test_thorough () ? g_test_rand_int () : 1, 0) };

  for (guint episode = 0; episode < EPISODE_COUNT; episode++)
    {
      GHashTableIter iter;
      gpointer value;

      run_episode (&oracle, episode);
      for (g_hash_table_iter_init (&iter, oracle.games);
           g_hash_table_iter_next (&iter, NULL, &value);)
        oracle.finished_count += ((GameModel *) value)->final_contents != NULL;
      g_hash_table_unref (oracle.games);
    }

  g_test_message ("%u restarts, %u finished games, %u helped games", oracle.restart_count,
                  oracle.finished_count, oracle.helped_count);
  g_assert_cmpuint (oracle.power_up_count, >, 300);
  g_assert_cmpuint (MIN (oracle.restart_count, MIN (oracle.finished_count, oracle.helped_count)), >,
                    300);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/property/nothing-is-lost", test_nothing_is_lost);
  return g_test_run ();
}

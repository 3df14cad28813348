/* What the controller's source files share. Each section calls only those above it, and commands.c
 * calls them all. */

#pragma once

#include "core/game-controller.h"
#include "core/game-links.h"
#include "model/2048/play-clock.h"

/* How the next game relates to the current one. */
typedef enum
{
  TC_TRANSITION_SWITCH,
  TC_TRANSITION_DEAL,
  TC_TRANSITION_BEGIN,
  TC_TRANSITION_BACK,
  TC_TRANSITION_FORWARD,
} TcTransition;

typedef struct TcCommand TcCommand;

struct TcCommand
{
  void (*execute) (TcGameController *self, TcCommand *command);
  guint64 number; /* a direction, a scope, a seed, a day or an ID */
  TcSlot slot;
  TcGame *game;
  TcMove move;
};

struct _TcGameController
{
  GObject parent_instance;
  TcGameStore *store;
  TcRandom random; /* without a store */

  TcGame *game;
  TcSlot slot;
  TcSlot regular_slot; /* the last one that was not the daily board's */
  TcGameLinks links;
  TcPlayClock clock;
  gboolean ready;
  gboolean finished;        /* the stored game is final, wherever the cursor is */
  gboolean repeated;        /* another game was played from the same deal */
  gboolean attempt_entered; /* since it became current */

  GQueue commands;
  gboolean loading;
  TcTransition transition; /* while loading */

  GCancellable *coach_cancellable;
  gboolean autoplaying;
  double pace;
  guint autoplay_source;
};

/* game-controller.c */

void tc_controller_emit_change (TcGameController *self, TcGameChange change);
guint64 tc_controller_generate_random (TcGameController *self);
void tc_controller_set_autoplaying (TcGameController *self, gboolean autoplaying);
void tc_controller_execute_commands (TcGameController *self);
void tc_controller_submit_command (TcGameController *self, TcCommand command);

/* transitions.c */

TcGame *tc_controller_assign_identity (TcGameController *self, TcGame *game);
TcGame *tc_controller_create_game (TcGameController *self, TcSlot slot);
TcGame *tc_controller_convert_to_copy (TcGameController *self, TcGame *game,
                                       TcAssistFlags assist_flags);
void tc_controller_set_game (TcGameController *self, TcGame *game, TcSlot slot,
                             TcTransition transition);
void tc_controller_open_game (TcGameController *self, TcOpenMode mode, TcOpenTarget target,
                              TcTransition transition);
void tc_controller_follow_link (TcGameController *self, TcLinkDirection direction);

/* moves.c */

void tc_controller_add_flags (TcGameController *self, TcAssistFlags assist_flags,
                              TcGameFlags flags);
void tc_controller_enter_attempt (TcGameController *self);
void tc_controller_step_forward (TcGameController *self);
void tc_controller_play_move (TcGameController *self, TcDirection direction);
void tc_controller_use_power_up (TcGameController *self, TcMove move);

/* autoplay.c */

void tc_controller_evaluate_board (gpointer data);
gboolean tc_controller_check_coach_can_move (TcGameController *self);

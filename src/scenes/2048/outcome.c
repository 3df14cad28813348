#include "scenes/2048/outcome.h"

#include <glib/gi18n.h>

#include "scenes/2048/result-card.h"

/* The card waits for the move to end, then fades in. */
#define FADE_START_MS 250.0
#define FADE_END_MS 450.0
#define FRESH_MS 700.0

static const TcGame *
get_game (const TcOutcome *self)
{
  return tc_game_controller_get_game (self->controller);
}

static gboolean
is_standing_known (const TcStanding *standing)
{
  return standing->ranking == TC_RANKING_NONE || standing->is_best || standing->position != 0;
}

gboolean
tc_outcome_update_standing (TcOutcome *self)
{
  TcGameStore *store = tc_game_controller_get_store (self->controller);
  const gboolean was_known = is_standing_known (&self->standing);
  TcStanding standing;

  self->celebration.top_rank =
      MAX (self->celebration.top_rank, tc_standing_get_top_rank (store, get_game (self)));
  if (!self->won && !self->over)
    return FALSE;

  /* A scan that is under way must not blank what the card shows. */
  standing = tc_standing_compute (store, get_game (self));
  if (standing.position != 0 || !was_known)
    self->standing = standing;
  return !was_known && is_standing_known (&self->standing);
}

char *
tc_outcome_update (TcOutcome *self, TcGameChange change)
{
  TcGameStore *store = tc_game_controller_get_store (self->controller);
  const TcGame *game = get_game (self);
  const gboolean is_other_game =
      change == TC_CHANGE_LOADED || change == TC_CHANGE_RESUMED || change == TC_CHANGE_BEGUN;

  self->over = tc_game_controller_is_ready (self->controller) && tc_game_is_over (game);
  self->won = tc_game_is_won (game) && tc_game_get_cursor (game) == tc_game_get_winning_move (game)
              && !(tc_game_get_info (game)->flags & TC_GAME_KEPT_GOING);
  if (change == TC_CHANGE_STATE)
    return NULL;

  self->hidden = FALSE;
  self->time = change == TC_CHANGE_MOVED || change == TC_CHANGE_BEGUN ? 0 : G_MAXDOUBLE;
  self->standing = (TcStanding){ TC_RANKING_NONE };
  if (store == NULL)
    return NULL;

  if (self->won || self->over)
    {
      self->standing = tc_standing_compute (store, game);
      if (self->standing.ranking != TC_RANKING_NONE && self->standing.position == 0)
        tc_game_store_scan_games (store);
    }
  if (is_other_game)
    tc_celebration_init (&self->celebration, store, game);
  return change == TC_CHANGE_MOVED ? tc_celebration_check (&self->celebration, store, game) : NULL;
}

const char *
tc_outcome_get_title (const TcOutcome *self)
{
  if (self->won)
    return self->over ? _ ("You win! Game over") : _ ("You win!");
  return self->over ? _ ("Game over") : NULL;
}

static TcResultCard
create_card (const TcOutcome *self)
{
  return (TcResultCard){
    .title = tc_outcome_get_title (self),
    .game = get_game (self),
    .standing = self->standing,
    .has_buttons = self->has_buttons,
    .entrance = tc_board_scene_is_animated (self->scene)
                    ? tc_get_progress (self->time, FADE_START_MS, FADE_END_MS)
                    : 1,
  };
}

char *
tc_outcome_describe (const TcOutcome *self)
{
  const TcResultCard card = create_card (self);

  return card.title != NULL ? tc_result_card_describe (&card) : NULL;
}

gboolean
tc_outcome_is_fresh (const TcOutcome *self)
{
  return (self->won || self->over) && self->time < FRESH_MS;
}

gboolean
tc_outcome_is_card_shown (const TcOutcome *self)
{
  return (self->won || self->over) && !self->hidden && create_card (self).entrance == 1;
}

gboolean
tc_outcome_handle_event (TcOutcome *self, const TcEvent *event)
{
  const TcRect card = tc_result_card_get_bounds (tc_scene_get_viewport (TC_SCENE (self->scene)));
  const gboolean on_card = tc_rect_contains (card, event->x, event->y);
  const gboolean is_escape =
      event->type == TC_EVENT_KEY_PRESS && event->key == TC_KEY_ESCAPE && !event->is_repeat;

  if (!self->over || tc_outcome_is_fresh (self)
      || !(is_escape || (event->type == TC_EVENT_CLICK && (self->hidden || !on_card))))
    return FALSE;

  self->hidden = !self->hidden;
  tc_scene_queue_frame (TC_SCENE (self->scene));
  return TRUE;
}

gboolean
tc_outcome_advance (TcOutcome *self, gint64 microseconds)
{
  self->time += microseconds / 1000.0;
  return tc_celebration_advance (&self->celebration, self->scene, microseconds)
         || tc_outcome_is_fresh (self);
}

void
tc_display_list_add_outcome (TcDisplayList *list, const TcOutcome *self)
{
  const TcResultCard card = create_card (self);

  if (card.title != NULL && !self->hidden)
    tc_display_list_add_result_card (list, &card, self->scene);
  tc_display_list_add_confetti (list, &self->celebration, self->scene);
}

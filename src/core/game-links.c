#include "core/game-links.h"

#define MAX_DEPTH 64

static void
link_free (gpointer data)
{
  TcGameLink *link = data;

  g_clear_pointer (&link->game, tc_game_free);
  g_free (link);
}

static guint64
get_linked_id (const TcGame *game, TcLinkDirection direction)
{
  return direction == TC_LINK_BACK ? tc_game_get_info (game)->previous_id
                                   : tc_game_get_info (game)->next_id;
}

void
tc_game_links_clear (TcGameLinks *self, TcLinkDirection direction)
{
  g_queue_clear_full (&self->stacks[direction], link_free);
}

void
tc_game_links_push (TcGameLinks *self, TcLinkDirection direction, TcGame *old_game, TcSlot old_slot,
                    TcGame *new_game)
{
  const gboolean disposable = self->keeps_all_games || tc_game_is_disposable (old_game);
  const TcGameLink link = { tc_game_get_info (old_game)->id, old_slot,
                            disposable ? old_game : NULL };
  const guint64 stored_id = disposable ? get_linked_id (old_game, direction) : link.id;
  TcGameInfo *info = tc_game_edit_info (new_game);

  if (stored_id != info->id)
    *(direction == TC_LINK_BACK ? &info->previous_id : &info->next_id) = stored_id;
  if (!disposable)
    tc_game_free (old_game);

  g_queue_push_head (&self->stacks[direction], g_memdup2 (&link, sizeof link));
  if (self->stacks[direction].length > MAX_DEPTH)
    link_free (g_queue_pop_tail (&self->stacks[direction]));
}

gboolean
tc_game_links_has_target (const TcGameLinks *self, TcLinkDirection direction, const TcGame *current)
{
  return self->stacks[direction].length > 0 || get_linked_id (current, direction) != 0;
}

TcGameLink
tc_game_links_pop (TcGameLinks *self, TcLinkDirection direction, const TcGame *current)
{
  g_autofree TcGameLink *link = g_queue_pop_head (&self->stacks[direction]);

  return link != NULL ? *link : (TcGameLink){ get_linked_id (current, direction) };
}

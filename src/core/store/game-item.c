#include "core/store/game-item.h"

#include <string.h>

struct _TcGameItem
{
  GObject parent_instance;
  TcSummary summary;
  TcFileIdentity identity;
};

G_DEFINE_FINAL_TYPE (TcGameItem, tc_game_item, G_TYPE_OBJECT)

static void
tc_game_item_class_init (TcGameItemClass *klass)
{
}

static void
tc_game_item_init (TcGameItem *self)
{
}

TcGameItem *
tc_game_item_new (const TcSummary *summary, TcFileIdentity identity)
{
  TcGameItem *self = g_object_new (TC_TYPE_GAME_ITEM, NULL);

  memcpy (&self->summary, summary, sizeof *summary);
  self->identity = identity;
  return self;
}

const TcSummary *
tc_game_item_get_summary (TcGameItem *self)
{
  return &self->summary;
}

const TcFileIdentity *
tc_game_item_get_identity (TcGameItem *self)
{
  return &self->identity;
}

int
tc_game_item_compare_newest_first (gconstpointer a, gconstpointer b)
{
  return tc_summary_compare_newest_first (&(*(TcGameItem *const *) a)->summary,
                                          &(*(TcGameItem *const *) b)->summary);
}

#include "app/scene-view/node-cache.h"

#define DEFAULT_CHUNK_SIZE 256

typedef struct
{
  TcDisplayItem item; /* the key; its `data` is dangling */
  GskRenderNode *node;
  guint64 last_used_frame;
} Entry;

struct TcNodeCache
{
  GHashTable *entries;
  TcViewport viewport; /* that the entries were recorded for */
  guint64 frame_number;
  GPtrArray *frame_nodes;
};

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  gsk_render_node_unref (entry->node);
  g_free (entry);
}

TcNodeCache *
tc_node_cache_new (void)
{
  TcNodeCache *self = g_new0 (TcNodeCache, 1);

  self->entries =
      g_hash_table_new_full (tc_display_item_hash, tc_display_item_equal, entry_free, NULL);
  self->frame_nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  return self;
}

void
tc_node_cache_free (TcNodeCache *self)
{
  g_hash_table_unref (self->entries);
  g_ptr_array_unref (self->frame_nodes);
  g_free (self);
}

/* The node's origin is the top left corner of `bounds`. */
static GskRenderNode *
record_item (const TcDisplayItem *item, TcRect bounds)
{
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, bounds.width, bounds.height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_translate (cr, -bounds.x, -bounds.y);
  item->draw (item->data, cr);
  cairo_destroy (cr);
  return node;
}

/* To repaint a Cairo node, Cairo replays it on a temporary surface as large as the extents of the
 * damage within it. Clipping a large node to each chunk of a grid skips the undamaged chunks, and
 * keeps that surface in the CPU's cache. A small node is one chunk: without a clip, Cairo pads a
 * scaled surface's extents, which takes pixman off its fast path.
 *
 * @node: (transfer full) */
static GskRenderNode *
split_into_chunks (GskRenderNode *node, TcRect bounds, double side)
{
  g_autoptr (GPtrArray) chunks = NULL;

  if (MAX (bounds.width, bounds.height) <= 2 * side)
    side = MAX (bounds.width, bounds.height);

  chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  for (int row = 0; row * side < bounds.height; row++)
    for (int column = 0; column * side < bounds.width; column++)
      g_ptr_array_add (
          chunks,
          gsk_clip_node_new (node, &GRAPHENE_RECT_INIT (column * side, row * side,
                                                        MIN (side, bounds.width - column * side),
                                                        MIN (side, bounds.height - row * side))));
  gsk_render_node_unref (node);
  return gsk_container_node_new ((GskRenderNode **) chunks->pdata, chunks->len);
}

static GskRenderNode *
ref_item_node (TcNodeCache *self, const TcDisplayItem *item, TcRect bounds)
{
  Entry *entry;

  if (item->revision == TC_REVISION_UNCACHED)
    return record_item (item, bounds);

  entry = g_hash_table_lookup (self->entries, item);
  if (entry == NULL)
    {
      const double chunk_size = item->chunk_size > 0
                                    ? item->chunk_size
                                    : tc_viewport_snap (&self->viewport, DEFAULT_CHUNK_SIZE);

      entry = g_new (Entry, 1);
      *entry = (Entry){ *item, split_into_chunks (record_item (item, bounds), bounds, chunk_size) };
      g_hash_table_add (self->entries, entry);
    }
  entry->last_used_frame = self->frame_number;
  return gsk_render_node_ref (entry->node);
}

static TcRect
round_to_pixels (TcRect rect, double scale)
{
  return tc_rect_scale (tc_rect_round_outwards (tc_rect_scale (rect, scale)), 1 / scale);
}

/* Every item gets a transform node: GTK pairs the nodes of two frames by their transforms, so an
 * inserted item does not invalidate those after it. */
static void
append_item_cb (gpointer target, const TcDisplayItem *item, const TcTransform *transform)
{
  TcNodeCache *self = target;
  const TcRect bounds = round_to_pixels (item->bounds, self->viewport.scale);
  const graphene_point_t origin = { transform->x + bounds.x * transform->scale,
                                    transform->y + bounds.y * transform->scale };
  g_autoptr (GskRenderNode) node = ref_item_node (self, item, bounds);
  g_autoptr (GskRenderNode) translucent_node =
      transform->opacity < 1 ? gsk_opacity_node_new (node, transform->opacity) : NULL;
  g_autoptr (GskTransform) matrix = gsk_transform_scale (
      gsk_transform_translate (gsk_transform_new (), &origin), transform->scale, transform->scale);

  g_ptr_array_add (
      self->frame_nodes,
      gsk_transform_node_new (translucent_node != NULL ? translucent_node : node, matrix));
}

static gboolean
is_unused_cb (gpointer entry, gpointer value, gpointer self)
{
  return ((Entry *) entry)->last_used_frame != ((TcNodeCache *) self)->frame_number;
}

GskRenderNode *
tc_node_cache_build_frame (TcNodeCache *self, TcScene *scene)
{
  TcDisplayList list = { .consume = append_item_cb, .target = self };
  GskRenderNode *frame;

  if (!tc_viewport_equal (&self->viewport, tc_scene_get_viewport (scene)))
    g_hash_table_remove_all (self->entries);
  self->viewport = *tc_scene_get_viewport (scene);
  self->frame_number++;

  tc_scene_build_display_list (scene, &list);
  g_hash_table_foreach_remove (self->entries, is_unused_cb, self);

  frame =
      gsk_container_node_new ((GskRenderNode **) self->frame_nodes->pdata, self->frame_nodes->len);
  g_ptr_array_set_size (self->frame_nodes, 0);
  return frame;
}

/* Turns a scene's display list into render nodes. GTK repaints only where a frame's nodes differ
 * from the previous frame's, so an item that is unchanged must keep its node. The nodes are Cairo
 * recordings, not bitmaps, and are therefore sharp at any scale. */

#pragma once

#include <gtk/gtk.h>

#include "scenes/scene.h"

typedef struct TcNodeCache TcNodeCache;

TcNodeCache *tc_node_cache_new (void);
void tc_node_cache_free (TcNodeCache *self);

/* Returns: (transfer full): the scene's current frame. Nodes that it does not use are evicted. */
GskRenderNode *tc_node_cache_build_frame (TcNodeCache *self, TcScene *scene);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcNodeCache, tc_node_cache_free)

#include "app/scene-view/scene-view.h"

#include <adwaita.h>
#include <math.h>

#include "app/scene-view/announcer.h"
#include "app/scene-view/cell-grid.h"
#include "app/scene-view/input.h"
#include "app/scene-view/node-cache.h"

struct _TcSceneView
{
  GtkWidget parent_instance;
  TcScene *scene;
  GtkWidget *cells;
  TcNodeCache *node_cache;
  guint tick_id;
  gint64 frame_time; /* of the last tick, or 0 after an idle period */
};

typedef enum
{
  PROP_SCENE = 1,
  PROP_LABEL,
} Property;

G_DEFINE_FINAL_TYPE (TcSceneView, tc_scene_view, GTK_TYPE_WIDGET)

static void
update_viewport (TcSceneView *self)
{
  TcViewport viewport = tc_widget_get_viewport (GTK_WIDGET (self));

  if (self->scene != NULL && gtk_widget_get_width (GTK_WIDGET (self)) > 0)
    tc_scene_set_viewport (self->scene, &viewport);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TcSceneView *self = TC_SCENE_VIEW (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);
  /* The first frame after an idle period counts as a whole one, so that it already shows movement.
   */
  const gint64 elapsed = self->frame_time != 0 ? MAX (now - self->frame_time, 0) : TC_FRAME_TIME;

  self->frame_time = now;
  gtk_widget_queue_draw (widget);
  if (tc_scene_advance (self->scene, elapsed))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
request_frames (TcSceneView *self)
{
  if (self->tick_id != 0 || self->scene == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->frame_time = 0;
  self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick_cb, NULL, NULL);
}

static void
stop_frames (TcSceneView *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
}

static gboolean
event_cb (GtkWidget *widget, const TcEvent *event)
{
  TcSceneView *self = TC_SCENE_VIEW (widget);

  return self->scene != NULL && tc_scene_handle_event (self->scene, event);
}

static void
update_description (TcSceneView *self)
{
  tc_widget_set_description (GTK_WIDGET (self), tc_scene_get_description (self->scene));
}

static void
set_scene (TcSceneView *self, TcScene *scene)
{
  guint columns, rows;

  g_return_if_fail (self->scene == NULL);

  self->scene = g_object_ref (scene);
  g_signal_connect_object (scene, "changed", G_CALLBACK (request_frames), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scene, "announce", G_CALLBACK (tc_announce), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scene, "notify::description", G_CALLBACK (update_description), self,
                           G_CONNECT_SWAPPED);
  update_description (self);

  tc_scene_get_grid (scene, &columns, &rows);
  if (columns > 0)
    {
      self->cells = tc_cell_grid_new (scene);
      gtk_widget_set_parent (self->cells, GTK_WIDGET (self));
    }
}

/* At a fractional scale a widget's origin can lie inside a device pixel. Returns the offset to the
 * nearest pixel corner, from which what a scene aligns to pixels is sharp. */
static graphene_point_t
get_pixel_offset (GtkWidget *widget, const TcViewport *viewport)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t origin;
  double x, y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    return *graphene_point_zero ();

  gtk_native_get_surface_transform (native, &x, &y);
  x += origin.x;
  y += origin.y;
  return GRAPHENE_POINT_INIT (tc_viewport_snap (viewport, x) - x,
                              tc_viewport_snap (viewport, y) - y);
}

static void
tc_scene_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TcSceneView *self = TC_SCENE_VIEW (widget);
  g_autoptr (GskRenderNode) frame = NULL;
  graphene_point_t offset;

  if (self->scene == NULL)
    return;

  frame = tc_node_cache_build_frame (self->node_cache, self->scene);
  offset = get_pixel_offset (widget, tc_scene_get_viewport (self->scene));
  gtk_snapshot_translate (snapshot, &offset);
  gtk_snapshot_append_node (snapshot, frame);
}

static void
tc_scene_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TcSceneView *self = TC_SCENE_VIEW (widget);
  const gboolean was_idle = self->tick_id == 0;

  /* This frame shows the new size. Another is needed only if that has set something moving. */
  update_viewport (self);
  if (was_idle && self->tick_id != 0 && !tc_scene_advance (self->scene, 0))
    stop_frames (self);

  if (self->cells != NULL)
    {
      gtk_widget_measure (self->cells, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_allocate (self->cells, width, height, baseline, NULL);
    }
}

/* GTK shows the focus while any key is down, which would flash a ring at every move. The view has
 * the focus by default, so it needs the ring only when Tab brings the focus back. */
static gboolean
tc_scene_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean from_elsewhere = gtk_root_get_focus (gtk_widget_get_root (widget)) != NULL;

  if (!GTK_WIDGET_CLASS (tc_scene_view_parent_class)->focus (widget, direction))
    return FALSE;

  if (from_elsewhere)
    gtk_widget_add_css_class (widget, "tabbed");
  return TRUE;
}

static void
focus_changed_cb (TcSceneView *self)
{
  if (!gtk_widget_has_focus (GTK_WIDGET (self)))
    gtk_widget_remove_css_class (GTK_WIDGET (self), "tabbed");
}

static void
tc_scene_view_realize (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  GTK_WIDGET_CLASS (tc_scene_view_parent_class)->realize (widget);
  /* "scale" is the fractional scale, since GTK 4.12. */
  g_signal_connect_object (surface, "notify::scale", G_CALLBACK (update_viewport), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "notify::scale-factor", G_CALLBACK (update_viewport), widget,
                           G_CONNECT_SWAPPED);
}

static void
tc_scene_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (tc_scene_view_parent_class)->map (widget);
  request_frames (TC_SCENE_VIEW (widget));
}

/* GTK goes on ticking a hidden widget. */
static void
tc_scene_view_unmap (GtkWidget *widget)
{
  stop_frames (TC_SCENE_VIEW (widget));
  GTK_WIDGET_CLASS (tc_scene_view_parent_class)->unmap (widget);
}

static void
tc_scene_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcSceneView *self = TC_SCENE_VIEW (object);

  switch ((Property) id)
    {
    case PROP_SCENE:
      set_scene (self, g_value_get_object (value));
      break;
    case PROP_LABEL:
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      g_value_get_string (value), -1);
      break;
    }
}

static void
tc_scene_view_dispose (GObject *object)
{
  TcSceneView *self = TC_SCENE_VIEW (object);

  g_clear_pointer (&self->cells, gtk_widget_unparent);
  g_clear_pointer (&self->node_cache, tc_node_cache_free);
  g_clear_object (&self->scene);
  G_OBJECT_CLASS (tc_scene_view_parent_class)->dispose (object);
}

static void
tc_scene_view_class_init (TcSceneViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = tc_scene_view_set_property;
  object_class->dispose = tc_scene_view_dispose;
  widget_class->snapshot = tc_scene_view_snapshot;
  widget_class->size_allocate = tc_scene_view_size_allocate;
  widget_class->focus = tc_scene_view_focus;
  widget_class->realize = tc_scene_view_realize;
  widget_class->map = tc_scene_view_map;
  widget_class->unmap = tc_scene_view_unmap;

  g_object_class_install_property (object_class, PROP_SCENE,
                                   g_param_spec_object ("scene", NULL, NULL, TC_TYPE_SCENE, flags));
  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, flags));
  gtk_widget_class_set_css_name (widget_class, "sceneview");
  /* Orca 48 speaks the description of a group twice. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_REGION);
}

static void
tc_scene_view_init (TcSceneView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkSettings *settings = gtk_widget_get_settings (widget);
  const GCallback update = G_CALLBACK (update_viewport);

  self->node_cache = tc_node_cache_new ();
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
  tc_input_attach (widget, event_cb);

  g_signal_connect (self, "notify::has-focus", G_CALLBACK (focus_changed_cb), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", update, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "notify", update, self, G_CONNECT_SWAPPED);
}

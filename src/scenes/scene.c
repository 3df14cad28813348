#include "scenes/scene.h"

typedef struct
{
  TcViewport viewport;
  guint64 seed;
  char *description;
  GSimpleActionGroup *actions;
} TcScenePrivate;

typedef enum
{
  PROP_SEED = 1,
  PROP_DESCRIPTION,
} Property;

static GParamSpec *properties[PROP_DESCRIPTION + 1];
static guint changed_signal, announce_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TcScene, tc_scene, G_TYPE_OBJECT)

static TcScenePrivate *
get_private (TcScene *self)
{
  return tc_scene_get_instance_private (self);
}

static void
tc_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SEED)
    g_value_set_uint64 (value, tc_scene_get_seed (TC_SCENE (object)));
  else
    g_value_set_string (value, tc_scene_get_description (TC_SCENE (object)));
}

static void
tc_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  get_private (TC_SCENE (object))->seed = g_value_get_uint64 (value);
}

static void
tc_scene_finalize (GObject *object)
{
  TcScenePrivate *priv = get_private (TC_SCENE (object));

  g_free (priv->description);
  g_object_unref (priv->actions);
  G_OBJECT_CLASS (tc_scene_parent_class)->finalize (object);
}

static void
draw_scene_cb (gconstpointer data, cairo_t *cr)
{
  TcScene *self = (TcScene *) data;

  TC_SCENE_GET_CLASS (self)->draw (self, cr);
}

static void
tc_scene_real_build_display_list (TcScene *self, TcDisplayList *list)
{
  const TcViewport *viewport = tc_scene_get_viewport (self);
  const TcRect bounds = { 0, 0, viewport->width, viewport->height };

  tc_display_list_add (list, &(TcDisplayItem){ draw_scene_cb, self, bounds, TC_REVISION_UNCACHED });
}

static void
tc_scene_class_init (TcSceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_scene_get_property;
  object_class->set_property = tc_scene_set_property;
  object_class->finalize = tc_scene_finalize;
  klass->build_display_list = tc_scene_real_build_display_list;

  properties[PROP_SEED] = g_param_spec_uint64 ("seed", NULL, NULL, 0, G_MAXUINT64, 0,
                                               TC_PARAM_WRITE | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, "", TC_PARAM_READ);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);

  changed_signal = g_signal_new ("changed", TC_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  announce_signal = g_signal_new ("announce", TC_TYPE_SCENE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tc_scene_init (TcScene *self)
{
  TcScenePrivate *priv = get_private (self);

  priv->viewport = tc_viewport_new (800, 600);
  priv->description = g_strdup ("");
  priv->actions = g_simple_action_group_new ();
}

void
tc_scene_build_display_list (TcScene *self, TcDisplayList *list)
{
  g_return_if_fail (TC_IS_SCENE (self));

  TC_SCENE_GET_CLASS (self)->build_display_list (self, list);
}

void
tc_scene_draw (TcScene *self, cairo_t *cr)
{
  TcDisplayList list = tc_display_list_new_for_context (cr);

  tc_scene_build_display_list (self, &list);
}

void
tc_scene_draw_opaque (TcScene *self, cairo_t *cr)
{
  const TcViewport *viewport = tc_scene_get_viewport (self);

  tc_set_color (cr, viewport->theme->background);
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_fill (cr);
  tc_scene_draw (self, cr);
}

void
tc_scene_draw_for_export (TcScene *self, cairo_t *cr)
{
  if (TC_SCENE_GET_CLASS (self)->draw_export != NULL)
    TC_SCENE_GET_CLASS (self)->draw_export (self, cr);
  else if (tc_scene_is_transparent (self))
    tc_scene_draw (self, cr);
  else
    tc_scene_draw_opaque (self, cr);
}

gboolean
tc_scene_is_transparent (TcScene *self)
{
  const TcSceneClass *klass = TC_SCENE_GET_CLASS (self);

  return klass->is_transparent != NULL && klass->is_transparent (self);
}

gboolean
tc_scene_advance (TcScene *self, gint64 microseconds)
{
  const TcSceneClass *klass = TC_SCENE_GET_CLASS (self);

  return klass->advance != NULL && klass->advance (self, microseconds);
}

gboolean
tc_scene_handle_event (TcScene *self, const TcEvent *event)
{
  const TcSceneClass *klass = TC_SCENE_GET_CLASS (self);

  return klass->handle_event != NULL && klass->handle_event (self, event);
}

void
tc_scene_play_until (TcScene *self, gint64 microseconds)
{
  const TcSceneClass *klass = TC_SCENE_GET_CLASS (self);

  if (klass->start != NULL)
    klass->start (self);
  while (microseconds > 0 && tc_scene_advance (self, MIN (microseconds, TC_FRAME_TIME)))
    microseconds -= TC_FRAME_TIME;
}

const TcViewport *
tc_scene_get_viewport (TcScene *self)
{
  return &get_private (self)->viewport;
}

void
tc_scene_set_viewport (TcScene *self, const TcViewport *viewport)
{
  const TcSceneClass *klass = TC_SCENE_GET_CLASS (self);

  if (tc_viewport_equal (tc_scene_get_viewport (self), viewport))
    return;

  get_private (self)->viewport = *viewport;
  if (klass->viewport_changed != NULL)
    klass->viewport_changed (self);
  tc_scene_queue_frame (self);
}

void
tc_scene_get_grid (TcScene *self, guint *columns, guint *rows)
{
  const TcSceneClass *klass = TC_SCENE_GET_CLASS (self);

  *columns = *rows = 0;
  if (klass->get_grid != NULL)
    klass->get_grid (self, columns, rows);
}

char *
tc_scene_describe_cell (TcScene *self, guint column, guint row, TcRect *area)
{
  return TC_SCENE_GET_CLASS (self)->describe_cell (self, column, row, area);
}

guint64
tc_scene_get_seed (TcScene *self)
{
  return get_private (self)->seed;
}

const char *
tc_scene_get_description (TcScene *self)
{
  return get_private (self)->description;
}

GActionGroup *
tc_scene_get_actions (TcScene *self)
{
  return G_ACTION_GROUP (get_private (self)->actions);
}

void
tc_scene_queue_frame (TcScene *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
tc_scene_announce (TcScene *self, const char *text)
{
  g_signal_emit (self, announce_signal, 0, text);
}

void
tc_scene_set_description (TcScene *self, const char *description)
{
  TcScenePrivate *priv = get_private (self);

  if (g_str_equal (priv->description, description))
    return;

  g_free (priv->description);
  priv->description = g_strdup (description);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DESCRIPTION]);
}

void
tc_scene_add_actions (TcScene *self, const GActionEntry *entries, int n_entries)
{
  g_action_map_add_action_entries (G_ACTION_MAP (get_private (self)->actions), entries, n_entries,
                                   self);
}

void
tc_scene_enable_action (TcScene *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (get_private (self)->actions), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

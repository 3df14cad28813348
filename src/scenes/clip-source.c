#include "scenes/clip-source.h"

#define MOVE_DURATION_MS 300
#define FINAL_PAUSE_MS 1500

G_DEFINE_INTERFACE (TcClipSource, tc_clip_source, TC_TYPE_SCENE)

static TcScene *
tc_clip_source_real_create_clip (TcClipSource *self, const TcViewport *viewport,
                                 const TcClipRange *range)
{
  TcScene *clip = tc_clip_source_duplicate (self, viewport);

  tc_scene_play_until (clip, 0);
  return clip;
}

static void
tc_clip_source_default_init (TcClipSourceInterface *iface)
{
  iface->create_clip = tc_clip_source_real_create_clip;
}

TcClipRange
tc_clip_source_get_default_range (TcClipSource *self)
{
  g_return_val_if_fail (TC_IS_CLIP_SOURCE (self), (TcClipRange){ 0 });

  return TC_CLIP_SOURCE_GET_IFACE (self)->get_default_range (self);
}

TcScene *
tc_clip_source_create_clip (TcClipSource *self, const TcViewport *viewport,
                            const TcClipRange *range)
{
  g_return_val_if_fail (TC_IS_CLIP_SOURCE (self), NULL);
  g_return_val_if_fail (range->start_move <= range->end_move, NULL);

  return TC_CLIP_SOURCE_GET_IFACE (self)->create_clip (self, viewport, range);
}

guint
tc_clip_get_duration_for_moves (guint move_count)
{
  return MIN ((guint64) move_count * MOVE_DURATION_MS + FINAL_PAUSE_MS, TC_CLIP_MAX_DURATION_MS);
}

TcScene *
tc_clip_source_duplicate (TcClipSource *self, const TcViewport *viewport)
{
  TcScene *copy =
      g_object_new (G_OBJECT_TYPE (self), "seed", tc_scene_get_seed (TC_SCENE (self)), NULL);
  g_autofree GParamSpec **specs = g_object_class_list_properties (G_OBJECT_GET_CLASS (self), NULL);

  tc_scene_set_viewport (copy, viewport);
  for (GParamSpec **spec = specs; *spec != NULL; spec++)
    if (((*spec)->flags & (G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY)) == G_PARAM_READWRITE
        && !G_IS_PARAM_SPEC_OBJECT (*spec))
      {
        g_auto (GValue) value = G_VALUE_INIT;

        g_object_get_property (G_OBJECT (self), (*spec)->name, &value);
        g_object_set_property (G_OBJECT (copy), (*spec)->name, &value);
      }
  return copy;
}

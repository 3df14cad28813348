/* Implemented by every scene that moves, so that it can be exported as a looping clip. */

#pragma once

#include "scenes/scene.h"

#define TC_CLIP_MIN_DURATION_MS 100
#define TC_CLIP_MAX_DURATION_MS (10 * 60 * 1000)

typedef struct
{
  guint duration_ms;

  /* For a recorded game, the clip goes from one position to another, each given as a count of
   * moves. All three are 0 in any other scene. */
  guint start_move, end_move, move_count;
} TcClipRange;

#define TC_TYPE_CLIP_SOURCE (tc_clip_source_get_type ())
G_DECLARE_INTERFACE (TcClipSource, tc_clip_source, TC, CLIP_SOURCE, TcScene)

struct _TcClipSourceInterface
{
  GTypeInterface parent_iface;

  TcClipRange (*get_default_range) (TcClipSource *self);

  /* By default, a duplicate that has been started. */
  TcScene *(*create_clip) (TcClipSource *self, const TcViewport *viewport,
                           const TcClipRange *range);
};

TcClipRange tc_clip_source_get_default_range (TcClipSource *self);

/* Returns a scene at the first frame of the clip. It shares nothing with @self, so another thread
 * can play it. */
TcScene *tc_clip_source_create_clip (TcClipSource *self, const TcViewport *viewport,
                                     const TcClipRange *range);

/* The length at which @move_count moves play at a comfortable pace, with a pause at the end. */
guint tc_clip_get_duration_for_moves (guint move_count);

/* For implementations: a new scene with the type, the seed and the writable properties of @self. */
TcScene *tc_clip_source_duplicate (TcClipSource *self, const TcViewport *viewport);

/* Draws a timed animation: the dot on its path, the sum that put it there, and a graph of place
 * against time. */

#pragma once

#include "model/timed/timeline.h"
#include "scenes/scene.h"

typedef struct
{
  TcRect field;
  TcRect formula;
  TcRect graph;
} TcTimedLayout;

typedef struct
{
  const TcViewport *viewport;
  const TcTimeline *timeline;
  double mark_interval; /* milliseconds between the marks on the path */
  gboolean trail;
  gboolean drift_bug;  /* adds a ring where a sum of frames would put the dot */
  const char *caption; /* stands where the formula does */
} TcTimedPicture;

TcTimedLayout tc_timed_layout (const TcViewport *viewport);
void tc_timed_add_items (const TcTimedPicture *self, TcDisplayList *list);

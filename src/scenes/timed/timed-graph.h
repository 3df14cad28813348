/* The graph of a timed animation's position against time. */

#pragma once

#include "model/timed/timeline.h"
#include "paint/display-list.h"
#include "paint/viewport.h"

typedef struct
{
  const TcViewport *viewport;
  const TcTimeline *timeline;
  TcRect field; /* in which the dot moves */
  TcRect panel; /* that the graph fills */
} TcTimedGraph;

void tc_timed_graph_add_items (const TcTimedGraph *self, TcDisplayList *list);

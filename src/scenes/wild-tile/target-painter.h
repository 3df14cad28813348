/* Draws the target of a run in Targets, with the time that is left to reach it. */

#pragma once

#include "model/wild-tile/run.h"
#include "paint/field.h"

void tc_display_list_add_target (TcDisplayList *list, const TcViewport *viewport, TcRect field,
                                 const TcRun *run);

/* The display items of a particle system. */

#pragma once

#include "model/balls/particle-system.h"
#include "paint/display-list.h"
#include "paint/viewport.h"

void tc_display_list_add_balls (TcDisplayList *list, const TcViewport *viewport,
                                const TcParticleSystem *system);

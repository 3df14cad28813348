/* Executes an example's steps in Cairo, with the same calls and helpers that the listing shows. */

#pragma once

#include <cairo.h>

#include "model/basics/examples.h"

typedef struct TcStepRunner TcStepRunner;

/* The current transform of @page becomes the example's identity. */
TcStepRunner *tc_step_runner_new (cairo_t *page);

/* Restores each state that the steps left saved on the page, and clears its path. */
void tc_step_runner_free (TcStepRunner *self);

void tc_step_runner_run_step (TcStepRunner *self, const TcStep *step);

/* The bitmap's context while one is being drawn on, and otherwise the page's. */
cairo_t *tc_step_runner_get_context (const TcStepRunner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcStepRunner, tc_step_runner_free)

/* A step as source code, the same in every locale. */

#pragma once

#include "model/basics/examples.h"

/* Replaces the fields in @code, a template from calls.c, with the values of @step. */
char *tc_example_expand_code (const TcExample *self, guint step, TcLanguage language,
                              const char *code);

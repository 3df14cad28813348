/* Each example, described once. The picture and all listings are generated from this. */

#pragma once

#include "model/basics/calls.h"

#define TC_MAX_STEPS 32
#define TC_LESSON_WIDTH 400
#define TC_LESSON_HEIGHT 300

typedef struct
{
  TcCall call;
  double args[8];   /* as calls.h lists them */
  const char *text; /* the string to draw, a font family, or the name of a variable */
  guint32 rgb;
  TcKeyword keywords[2];
} TcStep;

/* A common mistake, as the steps that it replaces. */
typedef struct
{
  const char *title; /* marked with N_ (); NULL if the example has no bug */
  struct
  {
    guint index;
    TcStep step;
  } replacements[2];
  gboolean enabled;
} TcExampleBug;

/* Owns no memory, so a copy can be edited. */
typedef struct
{
  const char *name;
  const char *title; /* marked with N_ () */
  int width, height;
  const char *summary; /* marked with N_ () */

  /* TC_CALL_NONE follows the last. The first is TC_CALL_CONTEXT, except in a lesson. */
  TcStep steps[TC_MAX_STEPS];
  TcExampleBug bug;
} TcExample;

typedef struct
{
  const char *title;         /* marked with N_ () */
  const TcExample *examples; /* ends with one whose name is NULL */
} TcChapter;

/* Ends with one whose title is NULL. */
extern const TcChapter tc_chapters[];

/* @index counts through all chapters. Returns NULL past the end. */
const TcExample *tc_example_get_nth (guint index);
guint tc_example_get_count (void);
gboolean tc_example_find_index (const char *name, guint *index, GError **error);
const TcExample *tc_example_find (const char *name, GError **error);

/* A lesson is a program that runs; its steps are sections of code, and draw nothing. */
gboolean tc_example_is_lesson (const TcExample *self);
guint tc_example_get_last_step (const TcExample *self);
void tc_example_set_bug_enabled (TcExample *self, gboolean enabled);

/* The latest step up to @step that has one of @traits, or NULL. */
const TcStep *tc_example_find_latest (const TcExample *self, guint step, TcCallTraits traits);

/* The step that created the bitmap on which @step draws, or NULL if it draws on the page. */
const TcStep *tc_example_find_bitmap (const TcExample *self, guint step);

/* A colour channel from 0 to 1, rounded as a listing prints it. */
double tc_step_get_channel (const TcStep *self, guint channel);

/* An angle as the fraction of π that a listing prints. */
void tc_step_get_angle (const TcStep *self, guint arg, int *numerator, int *denominator);

/* A word's shape in balls. Pango draws it, so every script and emoji that has a font works. */

#pragma once

#include "model/balls/pattern.h"

/* As many large balls as it takes to trace the strokes. */
#define TC_WORD_BEADS 0

/* The steps of the density control. The first is TC_WORD_BEADS. */
#define TC_N_DENSITIES 7
guint tc_density_get_ball_count (guint density);

typedef struct
{
  guint ball_count; /* or TC_WORD_BEADS */
  const char *font; /* a family; NULL or empty for the default */
  guint color_scheme;
} TcWordStyle;

/* @word can have several lines. One that leaves no ink gives no targets. */
TcPattern *tc_word_pattern_new (const char *word, const TcWordStyle *style);

#include "model/coach/teaching/progress.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "model/coach/teaching/sentences.h"

/* A change counts if it is at least this large, and at least its own standard error. */
#define MIN_CHANGE 0.01
#define MIN_HABIT_COST 0.01

#define NO_ACCURACY "none"

TcGameRating
tc_game_rating_create (const TcReview *review)
{
  TcGameRating self = { review->has_accuracy, review->accuracy };

  memcpy (self.habit_costs, review->habit_costs, sizeof self.habit_costs);
  return self;
}

static gboolean
parse_fraction (const char *text, double max, double *fraction)
{
  char *end;

  *fraction = g_ascii_strtod (text, &end);
  return end != text && *end == '\0' && *fraction >= 0 && *fraction <= max;
}

gboolean
tc_game_rating_parse (TcGameRating *self, const char *text)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", -1);

  *self = (TcGameRating){ .has_accuracy = !g_str_equal (text, NO_ACCURACY) };
  if (!self->has_accuracy)
    return TRUE;
  if (g_strv_length (fields) != 1 + TC_N_HABITS)
    return FALSE;

  /* A player who is worse than random loses more than all of the accuracy. */
  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    if (!parse_fraction (fields[1 + habit], TC_N_DIRECTIONS, &self->habit_costs[habit]))
      return FALSE;
  return parse_fraction (fields[0], 1, &self->accuracy);
}

char *
tc_game_rating_to_string (const TcGameRating *self)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text;

  if (!self->has_accuracy)
    return g_strdup (NO_ACCURACY);

  text = g_string_new (g_ascii_formatd (number, sizeof number, "%.4f", self->accuracy));
  for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
    g_string_append_printf (
        text, " %s", g_ascii_formatd (number, sizeof number, "%.4f", self->habit_costs[habit]));
  return g_string_free (text, FALSE);
}

static double
compute_mean (const double *values, guint count)
{
  double sum = 0;

  for (guint i = 0; i < count; i++)
    sum += values[i];
  return sum / MAX (count, 1);
}

static double
compute_variance_of_mean (const double *values, guint count)
{
  const double mean = compute_mean (values, count);
  double sum = 0;

  for (guint i = 0; i < count; i++)
    sum += (values[i] - mean) * (values[i] - mean);
  return sum / (count - 1) / count;
}

static TcChange
compute_change (const double *values, guint count)
{
  const guint half = count / 2;
  TcChange change = { TC_TREND_UNKNOWN };
  double standard_error;

  if (count < TC_PROGRESS_MIN_TREND_GAMES)
    return change;

  change.earlier = compute_mean (values, half);
  change.later = compute_mean (values + half, count - half);
  standard_error = sqrt (compute_variance_of_mean (values, half)
                         + compute_variance_of_mean (values + half, count - half));
  if (fabs (change.later - change.earlier) < MAX (MIN_CHANGE, standard_error))
    change.trend = TC_TREND_STEADY;
  else
    change.trend = change.later > change.earlier ? TC_TREND_RISING : TC_TREND_FALLING;
  return change;
}

TcProgress
tc_progress_compute (const TcGameRating *ratings, guint rating_count)
{
  double costs[TC_N_HABITS][TC_PROGRESS_MAX_GAMES];
  TcProgress self = { 0 };
  guint first = rating_count;

  for (guint count = 0; first > 0 && count < TC_PROGRESS_MAX_GAMES;)
    count += ratings[--first].has_accuracy;

  for (guint i = first; i < rating_count; i++)
    if (ratings[i].has_accuracy)
      {
        for (TcHabit habit = 0; habit < TC_N_HABITS; habit++)
          costs[habit][self.game_count] = ratings[i].habit_costs[habit];
        self.accuracies[self.game_count++] = ratings[i].accuracy;
      }

  for (TcHabit habit = 1; habit < TC_N_HABITS; habit++)
    if (compute_mean (costs[habit], self.game_count)
        > compute_mean (costs[self.habit], self.game_count))
      self.habit = habit;

  self.mean_accuracy = compute_mean (self.accuracies, self.game_count);
  self.accuracy_change = compute_change (self.accuracies, self.game_count);
  self.has_habit = compute_mean (costs[self.habit], self.game_count) >= MIN_HABIT_COST;
  self.habit_change = compute_change (costs[self.habit], self.game_count);
  return self;
}

char *
tc_progress_describe_accuracy (const TcProgress *self)
{
  g_autofree char *earlier = tc_format_percentage (self->accuracy_change.earlier);
  g_autofree char *later = tc_format_percentage (self->accuracy_change.later);

  switch (self->accuracy_change.trend)
    {
    case TC_TREND_RISING:
      /* Translators: each %s is a percentage. */
      return g_strdup_printf (_ ("Rising, from %s in your earlier games to %s."), earlier, later);
    case TC_TREND_FALLING:
      /* Translators: each %s is a percentage. */
      return g_strdup_printf (_ ("Falling, from %s in your earlier games to %s."), earlier, later);
    case TC_TREND_STEADY:
      return g_strdup (_ ("About the same as in your earlier games."));
    case TC_TREND_UNKNOWN:
    default:
      return g_strdup (_ ("Finish a few more games to see a trend."));
    }
}

char *
tc_progress_describe_habit (const TcProgress *self)
{
  g_autofree char *earlier = tc_format_percentage (self->habit_change.earlier);
  g_autofree char *later = tc_format_percentage (self->habit_change.later);

  g_return_val_if_fail (self->has_habit, NULL);

  switch (self->habit_change.trend)
    {
    case TC_TREND_FALLING:
      /* Translators: each %s is a percentage. */
      return g_strdup_printf (
          _ ("Fading: it cost %s of accuracy in your earlier games, and now %s."), earlier, later);
    case TC_TREND_RISING:
      /* Translators: each %s is a percentage. */
      return g_strdup_printf (
          _ ("Growing: it cost %s of accuracy in your earlier games, and now %s."), earlier, later);
    case TC_TREND_STEADY:
      /* Translators: %s is a percentage. */
      return g_strdup_printf (_ ("Not fading yet: it still costs %s of accuracy."), later);
    case TC_TREND_UNKNOWN:
    default:
      return g_strdup (tc_habit_get_description (self->habit));
    }
}

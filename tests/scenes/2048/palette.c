#include <math.h>

#include "scenes/2048/palette.h"
#include "support/support.h"

#define RANK_2048 11
#define MIN_CONTRAST 4.5

/* In CIE76 units, of which about 2.3 are just noticeable. */
#define MIN_DIFFERENCE 17

typedef struct
{
  double at[3];
} Vector;

typedef struct
{
  double at[3][3];
} Matrix;

/* Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB. */
static const struct
{
  const char *path;
  Matrix matrix;
} visions[] = {
  { "/palette/distinct/normal", { { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } } } },
  { "/palette/distinct/protanopia",
    { { { 0.152286, 1.052583, -0.204868 },
        { 0.114503, 0.786281, 0.099216 },
        { -0.003882, -0.048116, 1.051998 } } } },
  { "/palette/distinct/deuteranopia",
    { { { 0.367322, 0.860646, -0.227968 },
        { 0.280085, 0.672501, 0.047413 },
        { -0.011820, 0.042940, 0.968881 } } } },
  { "/palette/distinct/tritanopia",
    { { { 1.255528, -0.076749, -0.178779 },
        { -0.078411, 0.930809, 0.147602 },
        { 0.004733, 0.691367, 0.303900 } } } },
};

/* To XYZ, as shares of the D65 white. */
static const Matrix to_xyz = { { { 0.433953, 0.376219, 0.189828 },
                                 { 0.212673, 0.715152, 0.072175 },
                                 { 0.017758, 0.109477, 0.872766 } } };

static Vector
apply_matrix (const Matrix *matrix, Vector from)
{
  Vector to;

  for (int row = 0; row < 3; row++)
    {
      const double *weights = matrix->at[row];
      const double sum =
          weights[0] * from.at[0] + weights[1] * from.at[1] + weights[2] * from.at[2];

      to.at[row] = CLAMP (sum, 0, 1);
    }
  return to;
}

static Vector
convert_to_lab (TcColor color, const Matrix *vision)
{
  Vector rgb = { { color.red, color.green, color.blue } }, xyz;

  for (int i = 0; i < 3; i++)
    rgb.at[i] = rgb.at[i] <= 0.04045 ? rgb.at[i] / 12.92 : pow ((rgb.at[i] + 0.055) / 1.055, 2.4);
  xyz = apply_matrix (&to_xyz, apply_matrix (vision, rgb));
  for (int i = 0; i < 3; i++)
    xyz.at[i] = xyz.at[i] > 0.008856 ? cbrt (xyz.at[i]) : 7.787 * xyz.at[i] + 16.0 / 116;
  return (Vector){ { 116 * xyz.at[1] - 16, 500 * (xyz.at[0] - xyz.at[1]),
                     200 * (xyz.at[1] - xyz.at[2]) } };
}

static double
compute_difference (TcColor a, TcColor b, const Matrix *vision)
{
  const Vector p = convert_to_lab (a, vision), q = convert_to_lab (b, vision);

  return hypot (hypot (p.at[0] - q.at[0], p.at[1] - q.at[1]), p.at[2] - q.at[2]);
}

static void
test_distinct (gconstpointer vision)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    {
      const TcTheme *theme = tc_theme_get (dark, FALSE);
      double least = INFINITY;

      for (guint a = 0; a <= TC_PALETTE_RANKS; a++)
        for (guint b = 0; b < a; b++)
          least = fmin (least,
                        compute_difference (
                            tc_palette_get_tile_color (TC_PALETTE_COLOR_BLIND, theme, a),
                            tc_palette_get_tile_color (TC_PALETTE_COLOR_BLIND, theme, b), vision));
      g_test_message ("Least difference: %.1f", least);
      g_assert_cmpfloat (least, >=, MIN_DIFFERENCE);
    }
}

static Vector
get_default_lab (gboolean dark, guint rank)
{
  return convert_to_lab (
      tc_palette_get_tile_color (TC_PALETTE_DEFAULT, tc_theme_get (dark, FALSE), rank),
      &visions[0].matrix);
}

static void
test_default_is_distinct (void)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    for (guint a = 0; a <= TC_PALETTE_RANKS; a++)
      {
        const TcTheme *theme = tc_theme_get (dark, FALSE);
        const TcColor tile = tc_palette_get_tile_color (TC_PALETTE_DEFAULT, theme, a);
        const TcColor board = tc_palette_get_board_color (TC_PALETTE_DEFAULT, theme);

        for (guint b = 0; b < a; b++)
          g_assert_cmpfloat (
              compute_difference (tile, tc_palette_get_tile_color (TC_PALETTE_DEFAULT, theme, b),
                                  &visions[0].matrix),
              >=, 15);
        if (a >= 1 && a <= RANK_2048)
          g_assert_cmpfloat (tc_color_get_contrast (tile, board), >=, 3);
      }
}

/* From 2 to 2048 the hue turns in one direction, by less than a full circle. */
static void
test_default_is_ordered (void)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    {
      double total_angle = 0;

      for (guint rank = 2; rank <= RANK_2048; rank++)
        {
          const Vector from = get_default_lab (dark, rank - 1), to = get_default_lab (dark, rank);
          const double angle =
              remainder (atan2 (to.at[2], to.at[1]) - atan2 (from.at[2], from.at[1]), 2 * G_PI);

          g_assert_cmpfloat (angle, >, 0);
          total_angle += angle;
        }
      g_assert_cmpfloat (total_angle, <, 1.5 * G_PI);
    }
}

/* It has the most chroma of the tiles up to 4096, and is lighter than any from 8 up. */
static void
test_default_goal_stands_out (void)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    for (guint rank = 1; rank <= RANK_2048 + 1; rank++)
      {
        const Vector goal = get_default_lab (dark, RANK_2048), other = get_default_lab (dark, rank);

        g_assert_cmpint (tc_palette_has_disc (TC_PALETTE_DEFAULT, rank), ==, rank == RANK_2048);
        g_assert_cmpfloat (hypot (goal.at[1], goal.at[2]), >=, hypot (other.at[1], other.at[2]));
        if (rank >= 3)
          g_assert_cmpfloat (goal.at[0], >=, other.at[0]);
      }
}

/* Release 1.0 stored these numbers in the settings. */
static void
test_stored_numbers (void)
{
  static const guint32 first_tiles[] = { 0xbd8cf5, 0xfff4e0, 0xffdcc3 };

  for (guint number = 0; number < G_N_ELEMENTS (first_tiles); number++)
    g_assert_cmpfloat (
        compute_difference (tc_palette_get_tile_color (number, tc_theme_get (FALSE, FALSE), 1),
                            tc_color_from_rgb (first_tiles[number]), &visions[0].matrix),
        <, 0.01);
}

static void
test_contrast_formula (void)
{
  const TcColor white = TC_RGB (0xffffff);

  g_assert_cmpfloat_with_epsilon (tc_color_get_contrast (tc_color_from_rgb (0), white), 21, 1e-9);
  g_assert_cmpfloat_with_epsilon (tc_color_get_contrast (white, tc_color_from_rgb (0x767676)), 4.54,
                                  0.01);
}

static void
test_digits_are_legible (void)
{
  for (TcPalette palette = 0; palette < TC_N_PALETTES; palette++)
    for (int style = 0; style < 4; style++)
      for (guint rank = 1; rank < 64; rank++)
        {
          const TcColor tile =
              tc_palette_get_tile_color (palette, tc_theme_get (style % 2, style / 2), rank);

          g_assert_cmpfloat (tc_color_get_contrast (tile, tc_color_choose_text_color (tile)), >=,
                             MIN_CONTRAST);
        }
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/palette/contrast-formula", test_contrast_formula);
  g_test_add_func ("/palette/digits-are-legible", test_digits_are_legible);
  g_test_add_func ("/palette/stored-numbers", test_stored_numbers);
  g_test_add_func ("/palette/default/distinct", test_default_is_distinct);
  g_test_add_func ("/palette/default/ordered", test_default_is_ordered);
  g_test_add_func ("/palette/default/goal-stands-out", test_default_goal_stands_out);
  for (gsize i = 0; i < G_N_ELEMENTS (visions); i++)
    g_test_add_data_func (visions[i].path, &visions[i].matrix, test_distinct);
  return g_test_run ();
}

#include "scenes/balls/ball-palette.h"

#include <glib/gi18n.h>

#define EMOJI_COLOR_COUNT 10

/* `sample` is what an emoji's pixels are compared with. */
static const struct
{
  guint32 sample, light, dark;
} palette[] = {
  { 0x9141ac, 0x7b35a8, 0xbd8cf5 }, /* violet */
  { 0xff80ab, 0xd6408b, 0xf58fc2 }, /* pink */
  { 0xf57c00, 0xdd6b20, 0xf4a261 }, /* orange */
  { 0x26a69a, 0x12939a, 0x5fd3cd }, /* teal */
  { 0xfdd835, 0xb98400, 0xe9c46a }, /* gold */
  { 0x7cb342, 0x4a9a3f, 0x95d57f }, /* green */
  { 0x42a5f5, 0x3d6fd9, 0x86aefb }, /* blue */
  { 0xf44336, 0xd23c4b, 0xff8585 }, /* red */
  { 0x40302a, 0x241031, 0x70607f }, /* dark */
  { 0xeeeeee, 0xd5c4ee, 0xf6f0ff }, /* pale */
  { 0, 0x1a3f9c, 0xb3c7ff },        /* navy */
  { 0, 0x0b83c4, 0x5cc0f5 },        /* sky */
  { 0, 0x1e6b45, 0x4fbf8a },        /* pine */
  { 0, 0x8a5a2b, 0xd3a577 },        /* brown */
  { 0, 0x241031, 0xf6f0ff },        /* ink */
};

static const struct
{
  const char *id, *title;
  guint8 colors[TC_N_LETTER_COLORS];
} schemes[TC_N_BALL_SCHEMES] = {
  { "orchid", NC_ ("color scheme", "Orchid"), { 0, 1, 2, 3 } },
  { "sunset", NC_ ("color scheme", "Sunset"), { 7, 2, 4, 1 } },
  { "ocean", NC_ ("color scheme", "Ocean"), { 10, 11, 3, 6 } },
  { "forest", NC_ ("color scheme", "Forest"), { 12, 5, 13, 4 } },
  { "festive", NC_ ("color scheme", "Festive"), { 7, 12, 4, 5 } },
  { "ink", NC_ ("color scheme", "Ink"), { 14, 14, 14, 14 } },
};

TcColor
tc_ball_color (guint number, const TcTheme *theme)
{
  const TcColor color =
      tc_color_from_rgb (theme->dark ? palette[number].dark : palette[number].light);

  return tc_color_mix (color, theme->foreground, theme->high_contrast ? 0.3 : 0);
}

guint8
tc_ball_color_find_nearest (guint32 rgb)
{
  int least = G_MAXINT;
  guint8 nearest = 0;

  for (gsize number = 0; number < EMOJI_COLOR_COUNT; number++)
    {
      int distance = 0;

      for (int shift = 0; shift < 24; shift += 8)
        {
          const int difference =
              (int) (rgb >> shift & 0xff) - (int) (palette[number].sample >> shift & 0xff);

          distance += difference * difference;
        }
      if (distance < least)
        {
          least = distance;
          nearest = number;
        }
    }
  return nearest;
}

guint8
tc_ball_scheme_get_color (guint scheme, guint letter_index)
{
  return schemes[scheme].colors[letter_index % TC_N_LETTER_COLORS];
}

const char *
tc_ball_scheme_get_id (guint scheme)
{
  return schemes[scheme].id;
}

const char *
tc_ball_scheme_get_title (guint scheme)
{
  return g_dpgettext2 (NULL, "color scheme", schemes[scheme].title);
}

#include "paint/theme.h"

#define ACCENT_MIX_STEP 0.02

/* clang-format off */
static const TcTheme themes[2][2] = {
  /* background, foreground, muted, field, line, accent, warning */
  { { FALSE, FALSE, TC_RGB (0xfafafa), TC_RGB (0x241031), TC_RGB (0x665a70), TC_RGB (0xf0e8fc),
      TC_RGB (0xd5c4ee), TC_RGB (0x7b35a8), TC_RGB (0xc01c28) },
    { FALSE, TRUE,  TC_RGB (0xfafafa), TC_RGB (0x000000), TC_RGB (0x241031), TC_RGB (0xffffff),
      TC_RGB (0x665a70), TC_RGB (0x542169), TC_RGB (0xa51d2d) } },
  { { TRUE,  FALSE, TC_RGB (0x242424), TC_RGB (0xf6f0ff), TC_RGB (0xbbaecb), TC_RGB (0x30243b),
      TC_RGB (0x4c3b5e), TC_RGB (0xbd8cf5), TC_RGB (0xff7b63) },
    { TRUE,  TRUE,  TC_RGB (0x242424), TC_RGB (0xffffff), TC_RGB (0xf6f0ff), TC_RGB (0x000000),
      TC_RGB (0xbbaecb), TC_RGB (0xd9bcff), TC_RGB (0xffa494) } },
};
/* clang-format on */

const TcTheme *
tc_theme_get (gboolean dark, gboolean high_contrast)
{
  return &themes[dark != FALSE][high_contrast != FALSE];
}

static TcColor
adjust_for_contrast (const TcTheme *theme, TcColor color)
{
  const TcColor extreme = tc_color_from_rgb (theme->dark ? 0xffffff : 0x000000);

  while (tc_color_get_contrast (color, theme->field) < (theme->high_contrast ? 7 : 4.5))
    color = tc_color_mix (color, extreme, ACCENT_MIX_STEP);
  return color;
}

const TcTheme *
tc_theme_get_with_accent (const TcTheme *base, TcColor accent)
{
  static GHashTable *interned_themes; /* a set of GBytes */
  g_autoptr (GBytes) bytes = NULL;
  TcTheme theme = *base;

  theme.accent = adjust_for_contrast (base, accent);
  bytes = g_bytes_new (&theme, sizeof theme);
  if (interned_themes == NULL)
    interned_themes = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  if (!g_hash_table_contains (interned_themes, bytes))
    g_hash_table_add (interned_themes, g_bytes_ref (bytes));
  return g_bytes_get_data (g_hash_table_lookup (interned_themes, bytes), NULL);
}

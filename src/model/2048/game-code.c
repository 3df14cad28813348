#include "model/2048/game-code.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"

#define MIN_DIGITS 6
#define MAX_DIGITS 13
#define MAX_BYTES 256

/* U is not a digit, so no classic code begins with this. */
#define POWER_UPS_MARK "PU"

/* Crockford's base 32, which leaves out the letters that look like digits. */
static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* Odd weights, so that any one wrong character changes the sum. */
static char
check_digit (TcMode mode, TcSize size, guint64 seed)
{
  guint sum = mode + 3 * size.columns + 5 * size.rows;

  for (guint weight = 7; seed != 0; seed >>= 5, weight += 2)
    sum += weight * (seed & 31);
  return digits[sum % 32];
}

char *
tc_game_code_format (TcMode mode, TcSize size, guint64 seed)
{
  char text[MAX_DIGITS + 1] = { 0 };
  int start = MAX_DIGITS;

  for (guint64 rest = seed; rest != 0 || start > MAX_DIGITS - MIN_DIGITS; rest >>= 5)
    text[--start] = digits[rest & 31];
  return g_strdup_printf ("%ux%u-%s%s%c", size.columns, size.rows,
                          mode == TC_MODE_POWER_UPS ? POWER_UPS_MARK "-" : "", text + start,
                          check_digit (mode, size, seed));
}

/* Upper case, without spaces or hyphens, and with look-alike letters as digits. */
static char *
normalize (const char *text)
{
  GString *code = g_string_new (NULL);

  for (gsize i = 0; i < MAX_BYTES && text[i] != '\0'; i++)
    if (!g_ascii_isspace (text[i]) && text[i] != '-')
      g_string_append_c (code, g_ascii_toupper (text[i]));
  g_strdelimit (code->str, "O", '0');
  g_strdelimit (code->str, "IL", '1');
  return g_string_free (code, FALSE);
}

static gboolean
decode (const char *code, TcMode *mode, TcSize *size, guint64 *seed)
{
  if (strlen (code) < strlen ("4X4") || code[1] != 'X'
      || !tc_size_is_valid (code[0] - '0', code[2] - '0'))
    return FALSE;

  *size = (TcSize){ code[0] - '0', code[2] - '0' };
  code += strlen ("4X4");
  *mode = g_str_has_prefix (code, POWER_UPS_MARK) ? TC_MODE_POWER_UPS : TC_MODE_CLASSIC;
  if (*mode == TC_MODE_POWER_UPS)
    code += strlen (POWER_UPS_MARK);
  if (strlen (code) < MIN_DIGITS + 1)
    return FALSE;

  for (*seed = 0; code[1] != '\0'; code++)
    {
      const char *digit = strchr (digits, *code);

      if (digit == NULL || *seed > G_MAXUINT64 >> 5)
        return FALSE;
      *seed = *seed << 5 | (digit - digits);
    }
  return *code == check_digit (*mode, *size, *seed);
}

static gboolean
set_mistyped_error (GError **error)
{
  return tc_set_invalid_data_error (error, _ ("The game code has a wrong or missing character"));
}

gboolean
tc_game_code_parse (const char *text, TcMode *mode, TcSize *size, guint64 *seed, GError **error)
{
  g_autofree char *code = normalize (text);

  return (strnlen (text, MAX_BYTES) < MAX_BYTES && decode (code, mode, size, seed))
         || set_mistyped_error (error);
}

/* A size, a hyphen and a word, not followed by a file name's extension. */
static GRegex *
get_candidate_pattern (void)
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new ("(?<![0-9A-Z])([2-9])[X×]([2-9])\\p{Pd}"
                                              "((?:-?[0-9A-Z]){4,20}+)(?!\\.2048)",
                                              G_REGEX_CASELESS, 0, NULL));
  return pattern;
}

gboolean
tc_game_code_find (const char *text, TcMode *mode, TcSize *size, guint64 *seed, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  gboolean has_candidate = FALSE, found = FALSE;

  for (g_regex_match (get_candidate_pattern (), text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *code = g_match_info_expand_references (match, "\\1x\\2-\\3", NULL);
      TcMode next_mode = TC_MODE_CLASSIC;
      TcSize next_size = { 0 };
      guint64 next_seed = 0;

      has_candidate = TRUE;
      if (!tc_game_code_parse (code, &next_mode, &next_size, &next_seed, NULL))
        continue;
      if (found && (*mode != next_mode || !tc_size_equal (*size, next_size) || *seed != next_seed))
        return tc_set_invalid_data_error (error, _ ("There are several game codes; give only one"));

      *mode = next_mode;
      *size = next_size;
      *seed = next_seed;
      found = TRUE;
    }

  /* A code by itself may be spaced in any way. */
  if (found || tc_game_code_parse (text, mode, size, seed, NULL))
    return TRUE;
  if (has_candidate
      || g_regex_match_simple ("^\\s*+[1-9] *x *\\d[ \\w-]*+\\s*+$", text, G_REGEX_CASELESS, 0))
    return set_mistyped_error (error);

  g_set_error (error, TC_ERROR, TC_ERROR_UNRECOGNIZED, _ ("There is no game code in the text"));
  return FALSE;
}

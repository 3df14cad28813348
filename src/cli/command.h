/* What the commands of tilecade-cli share. */

#pragma once

#include "model/2048/game.h"
#include "model/coach/coach.h"

typedef struct TcCommand TcCommand;

struct TcCommand
{
  const char *name;
  const char *operands; /* as --help shows them */
  const char *summary;  /* untranslated */

  /* argv[0] is the command's name. A G_OPTION_ERROR means bad usage, any other bad input. */
  gboolean (*run) (const TcCommand *self, char ***argv, GError **error);
};

/* Takes the options and the command's name out of argv, leaving between `min` and `max` operands.
 */
gboolean tc_command_parse (const TcCommand *self, const GOptionEntry *options, char ***argv,
                           guint min, guint max, GError **error);

/* Sets a G_OPTION_ERROR and returns FALSE. */
gboolean tc_set_usage_error (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Reads the value of a numeric option. A NULL `text` leaves `number` alone. */
gboolean tc_option_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                                 guint64 *number, GError **error);

/* Reads the value of --level. A NULL `text` leaves `level` alone. */
gboolean tc_option_parse_level (const char *text, TcCoachLevel *level, GError **error);

/* Reads the game that an operand names; the error names the file. */
TcGame *tc_operand_read_game (const char *operand, GError **error);

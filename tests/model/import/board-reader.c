#include "model/import/board-reader.h"

#include "support/support.h"

#define BOARDS_PER_FORM 400

static void
assert_reads_as (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *actual = NULL;
  TcBoard board;

  if (!tc_board_read (&board, text, &error))
    g_error ("%s:\n%s", error->message, text);
  actual = tc_board_to_string (&board);
  if (!g_str_equal (actual, expected))
    g_error ("Read %s, expected %s:\n%s", actual, expected, text);
}

static void
assert_refused (const char *text, const char *cause)
{
  TcBoard board = tc_test_parse_board ("2,0/0,4");
  g_autoptr (GError) error = NULL;

  if (tc_board_read (&board, text, &error))
    g_error ("Read %s:\n%s", tc_board_to_string (&board), text);
  tc_assert_error_says (error, cause);
  tc_assert_board (&board, "2,0/0,4");
}

/* "\n" stands for a line break of any kind, and "~" for a rule as wide as the board. */
typedef struct
{
  const char *name;
  const char *prefix, *row_start, *delimiter, *row_end, *row_separator, *suffix;
  const char *empty_cells[6];
  gboolean square_only;
} Form;

#define SYMBOLS                                                                                    \
  {                                                                                                \
    "0", ".", "-", "_", "·"                                                                       \
  }

static const Form forms[] = {
  { "plain", "", "", ",", "", "/", "", SYMBOLS },
  { "spaces", "", "", " ", "", "\n", "\n", SYMBOLS },
  { "double-spaced", "\n", "", " ", "\n", "\n", "\n", SYMBOLS },
  { "captioned", "Score: 128\n", "", " ", "", "\n", "\nWhat now, left or up?", SYMBOLS },
  { "nested-list", "[", "[", ",", "]", ",", "]", { "0", "null", "None", "\"\"" } },
  { "indented-json", "[\n", "\t[\n\t\t", ",\n\t\t", "\n\t]", ",\n", "\n]\n", { "0", "null" } },
  { "c-initializer", "{\n", "{", ",", "}", ",\n", ",\n};", { "0" } },
  { "row-lists", "", "[", ",", "]", "\n", "", { "0" } },
  { "tuples", "(", "(", ",", ")", ",", ")", { "0" } },
  { "flat-list", "[", "", ",", "", ",", "]", { "0", "null" }, TRUE },
  { "flat-line", "", "", " ", "", " ", "\n", SYMBOLS, TRUE },
  { "flat-column", "", "", "\n", "", "\n", "\n", { "0" }, TRUE },
  { "numpy-print", "[", "[", " ", "]", "\n ", "]", { "0", "0." } },
  { "numpy-repr", "board = array([", "[", ",", "]", ",\n", "], dtype=int64)", { "0" } },
  { "matlab", "[", "", " ", "", ";", "]", { "0" } },
  { "cell-brackets", "", "[", "][", "]", "\n", "", { "0", "", "." } },
  { "ruled", "~\n", "|", "|", "|", "\n~\n", "\n~\n", { "", "0", ".", "-" } },
  { "framed", "~\n", "|", "|", "|", "\n", "\n~\n", { "", "0", "-" } },
  { "framed-spaces", "~\n", "|", " ", "|", "\n", "\n~\n", SYMBOLS },
  { "piped", "", "|", "|", "|", "\n", "", { "", "0" } },
  { "inner-rules", "", "", "|", "", "\n~\n", "", { "0", "." } },
  { "box-drawing", "╔═╤═╗\n", "║", "│", "║", "\n╟─┼─╢\n", "\n╚═╧═╝", { "", "·" } },
  { "markdown", "| | |\n|:-:|---|\n", "|", "|", "|", "\n", "\n", { "", "0", "-" } },
  { "tabs", "", "", "\t", "", "\n", "\n", { "", "\"\"" }, TRUE },
  { "csv", "", "", ",", "", "\n", "\n", { "" }, TRUE },
  { "semicolons", "", "", ";", "", "\n", "\n", { "" }, TRUE },
  { "padded-tabs", "", "\t", "\t\t", "\t", "\n", "\n", SYMBOLS },
  { "trailing-commas", "", "", ",", ",", "\n", "\n", { "0" } },
};

typedef struct
{
  GString *text;
  TcRandom *random;
  const char *space, *newline;
} Printer;

static const char *
choose_string (TcRandom *random, const char *const *choices)
{
  return choices[tc_random_next_below (random, g_strv_length ((char **) choices))];
}

static void
print_padding (Printer *self)
{
  for (guint count = tc_random_next_below (self->random, 4); count > 0; count--)
    g_string_append (self->text, self->space);
}

static void
print_part (Printer *self, const char *part)
{
  static const char *const rules[] = { "+----+----+", "----------",  "=========",
                                       "|---+---|",   "─────┼─────", NULL };

  for (; *part != '\0'; part++)
    if (*part == '\n')
      {
        print_padding (self);
        g_string_append (self->text, self->newline);
      }
    else if (*part == '~')
      g_string_append (self->text, choose_string (self->random, rules));
    else if (*part == ' ')
      g_string_append (self->text, self->space);
    else
      g_string_append_c (self->text, *part);
}

static char *
print_board (const TcBoard *board, const Form *form, TcRandom *random)
{
  static const char *const spaces[] = { " ", "\u00a0", "\u2007", "\u3000", "\u202f", NULL };
  static const char *const newlines[] = { "\n", "\r\n", "\r", NULL };
  const char *empty_cell = choose_string (random, form->empty_cells);
  Printer printer = { g_string_new (NULL), random };

  printer.space = choose_string (random, spaces);
  printer.newline = choose_string (random, newlines);
  print_part (&printer, form->prefix);
  for (guint cell = 0; cell < tc_size_get_cell_count (board->size); cell++)
    {
      const guint column = cell % board->size.columns;

      print_part (&printer, cell > 0 && column == 0 ? form->row_separator : "");
      print_part (&printer, column == 0 ? form->row_start : form->delimiter);
      print_padding (&printer);
      if (board->cells[cell] == 0)
        g_string_append (printer.text, empty_cell);
      else
        g_string_append_printf (printer.text, "%" G_GUINT64_FORMAT,
                                tc_rank_get_value (board->cells[cell]));
      print_padding (&printer);
      print_part (&printer, column + 1 == board->size.columns ? form->row_end : "");
    }
  print_part (&printer, form->suffix);
  return g_string_free (printer.text, FALSE);
}

static void
test_round_trip (gconstpointer data)
{
  const Form *form = data;
  TcRandom random = tc_random_new (1, form - forms);

  for (int count = 0; count < BOARDS_PER_FORM;)
    {
      const TcBoard board = tc_test_create_random_board (&random);
      g_autofree char *text = print_board (&board, form, &random);
      g_autofree char *expected = tc_board_to_string (&board);

      /* Blanks are certain only in a square board, and doubled tabs only beside written zeros. */
      if (((form->square_only || strstr (text, "\"\"") != NULL)
           && board.size.columns != board.size.rows)
          || (g_str_equal (form->delimiter, "\t\t") && tc_board_count_empty (&board) == 0)
          || (g_str_equal (form->row_end, ",") && tc_board_count_empty (&board) == 0))
        continue;
      assert_reads_as (text, expected);
      count++;
    }
}

static void
test_hex (void)
{
  TcRandom random = tc_random_new (2, 0);

  for (int i = 0; i < BOARDS_PER_FORM; i++)
    {
      const guint64 bits = (tc_random_next (&random) | 1) & (G_MAXUINT64 >> i % 64);
      g_autofree char *text = g_strdup_printf (
          i % 2 == 0 ? "%016" G_GINT64_MODIFIER "x" : " 0x%016" G_GINT64_MODIFIER "X\r\n", bits);
      TcBoard board = { { 4, 4 } };
      g_autofree char *expected = NULL;

      for (guint cell = 0; cell < 16; cell++)
        board.cells[cell] = bits >> (60 - 4 * cell) & 15;
      expected = tc_board_to_string (&board);
      assert_reads_as (text, expected);
    }
}

static void
test_special_cases (void)
{
  static const char *const cases[][2] = {
    { "2\t\t4\n\t8\t16\n32\t64\t", "2,0,4/0,8,16/32,64,0" },
    { "2\t0\t\n\t8\t16\n32\t\t4", "2,0,0/0,8,16/32,0,4" },
    { "\t\t\t\n\t2\t\t\n\t\t\t4", "0,0,0,0/0,2,0,0/0,0,0,4" },
    { "2\t4\t\n8\t16\t\n32\t64\t\n", "2,4,0/8,16,0/32,64,0" },
    { "2\t4\t\n8\t16\t\n", "2,4/8,16" },
    { "2\t\t0\n1024\t4", "2,0/1024,4" },
    { "2 4 8\t\n4 8 2", "2,4,8/4,8,2" },
    { "2,0,16,/0,4,0,/", "2,0,16/0,4,0" },
    { "2,4,8,\n4,8,2,\n2,4,8", "2,4,8/4,8,2/2,4,8" },
    { "[2, 0, 0, 4, ]", "2,0/0,4" },
    { "[2 0 0 4 0 0 0\n 8 16]", "2,0,0/4,0,0/0,8,16" },
    { "002 000 016\r000 004 000", "2,0,16/0,4,0" },
    { "1,024\t16.384\n2\u00a0048\t1,048,576", "1024,16384/2048,1048576" },
    { "2,128,256/4,131,072,0", "2,128,256/4,131072,0" },
    { "[[2.000e+00 0.000e+00]\n [1.024e+03 4E+00]]", "2,0/1024,4" },
    { "- - -\n- 2 -\n- - -", "0,0,0/0,2,0/0,0,0" },
    { "| 2 | 4 |\n|---|---|\n|   | 8 |", "2,4/0,8" },
    { "| | |\n|-|-|\n|2| |\n| |4|", "2,0/0,4" },
    { "|2|4|\n|-|-|\n| |8|", "2,4/0,8" },
    { "|2|-|4|\n|-|-|-|\n|-|8|-|", "2,0,4/0,0,0/0,8,0" },
    { "+-+-+\n| | |\n|2| |\n| | |\n+-+-+\n| | |\n| |4|\n| | |\n+-+-+", "2,0/0,4" },
    { "# Exported\n> 2 0\n> 0 4", "2,0/0,4" },
    { "My board:\n0000000000000021", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,4,2" },
    { "\u200e2\u200b 0/0 4\ufeff", "2,0/0,4" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads_as (cases[i][0], cases[i][1]);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "no tiles" },
    { ". .\n. .", "no tiles" },
    { "0000000000000000", "no tiles" },
    { "001020014320a85", "15 hex digits" },
    { "0x001020014320a8520", "17 hex digits" },
    { "2 0 4", "3 cells" },
    { "2\n\n4\n8\n16", "2 to 9" },
    { "2 0\n0 4 0", "Row 2 has 3 cells, but row 1 has 2" },
    { "\t\t2\n4\t\t\t2\n16\t8\t4\n8\t2\t32\t4", "Row 2 has 4 cells" },
    { "2,,0/0,4", "Row 2 has 2 cells" },
    { "2,,0 4/0 4 0", "Row 1 has a blank cell" },
    { "\t2\t\n4\t\t\n", "either 3 × 2 or 2 × 2" },
    { "| 2 |\n|   | 4", "either 3 × 2 or 2 × 2" },
    { ",2\n4,\n,\n", "either 2 × 3 or 2 × 2" },
    { "|2|-|\n|-|-|\n|-|8|", "Line 2 may be a table’s rule" },
    { "2 0\n0 3", "Line 2 has “3”" },
    { "1 0\n0 2", "Line 1 has “1”" },
    { "2 0\n0 2\nO 2", "Line 3 has “O”" },
    { "n/a,,\n2,,4\n,,8", "Line 1 has “n”" },
    { "NaN\t\n2\t4\n4\t8", "Line 1 has “NaN”" },
    { "-2 0/0 2", "“-2”" },
    { "2.5 0/0 2", "“2.5”" },
    { "0x10 0/0 2", "“0x10”" },
    { "18446744073709551616 0/0 2", "“18446744073709551616”" },
    { "9223372036854775808 9223372036854775808/0 2", "add up to more" },
    { "[[2,0],[0,4],[a,b]]", "“a”" },
    { "[[2,0],[0,4],", "brackets do not match" },
    { "2 0]/[0 4", "brackets do not match" },
    { "2 0\n0 4\nafter left:\n2 0\n4 0", "Line 3 has words between" },
    { "2 0\n0 4\n\n2 0\n4 0", "second board seems to begin on line 4" },
    { "[[2,0],[0,4]]\n[[2,0],[4,0]]", "second board seems to begin on line 2" },
    { "+--\n|2|0|\n|0|4|\n+--\n+--\n|2|0|\n|4|0|\n+--", "second board" },
    { "2 0 0 0 0 0 0 0 0 0/2 0 0 0 0 0 0 0 0 0", "2 to 9" },
  };
  g_autofree char *commas = g_strnfill (TC_BOARD_TEXT_MAX_BYTES, ',');

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
  assert_refused (commas, "too long");
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *path = g_strconcat ("/board-reader/round-trip/", forms[i].name, NULL);

      g_test_add_data_func (path, &forms[i], test_round_trip);
    }
  g_test_add_func ("/board-reader/round-trip/hex", test_hex);
  g_test_add_func ("/board-reader/special-cases", test_special_cases);
  g_test_add_func ("/board-reader/refusals", test_refusals);
  return g_test_run ();
}

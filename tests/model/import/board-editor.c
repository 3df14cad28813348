#include "model/import/board-editor.h"

#include "support/support.h"

static void
type_keys (TcBoardEditor *editor, const char *keys)
{
  for (; *keys != '\0'; keys++)
    if (*keys == ' ')
      tc_board_editor_commit_digits (editor);
    else if (*keys == '/')
      tc_board_editor_end_row (editor);
    else if (*keys == '<')
      tc_board_editor_delete_backward (editor);
    else
      tc_board_editor_type_digit (editor, *keys);
}

static void
test_typing (void)
{
  static const struct
  {
    const char *keys, *board;
    guint cursor;
  } cases[] = {
    { "204", "2,0,4/0,0,0", 3 },          { "2048", "2048,0,0/0,0,0", 1 },
    { "20 48", "2,0,4/8,0,0", 4 },        { "2040", "2,0,4/0,0,0", 4 },
    { "25", "256,0,0/0,0,0", 0 },         { "2512", "2,512,0/0,0,0", 2 },
    { "81", "8,16,0/0,0,0", 1 },          { "8192", "8192,0,0/0,0,0", 1 },
    { "1632", "16,32,0/0,0,0", 2 },       { "5 10 ", "512,1024,0/0,0,0", 2 },
    { "38", "32,8,0/0,0,0", 2 },          { "7927", "2,0,0/0,0,0", 1 },
    { "2/4", "2,0,0/4,0,0", 4 },          { "222/4", "2,2,2/4,0,0", 4 },
    { "2481<<", "2,4,0/0,0,0", 2 },       { "<4", "4,0,0/0,0,0", 1 },
    { "444442048", "4,4,4/4,4,2048", 5 }, { "44444488", "4,4,4/4,4,4", 5 },
    { "444444 8", "4,4,4/4,4,8", 5 },     { "444444<", "4,4,4/4,4,0", 5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TcBoardEditor) editor = tc_board_editor_new ((TcSize){ 3, 2 });

      g_test_message ("%s", cases[i].keys);
      type_keys (editor, cases[i].keys);
      tc_assert_board (tc_board_editor_get_board (editor), cases[i].board);
      g_assert_cmpuint (tc_board_editor_get_cursor (editor), ==, cases[i].cursor);
    }
}

static TcBoard
create_typable_board (TcRandom *random)
{
  TcBoard board = tc_test_create_random_board (random);

  for (guint cell = 0; cell < tc_size_get_cell_count (board.size); cell++)
    board.cells[cell] %= TC_BOARD_EDITOR_MAX_RANK + 1;
  return board;
}

/* Only the cells 2, 0, 4, 8 need a separator. */
static void
test_random_boards (void)
{
  TcRandom random = tc_random_new (1, 0);

  for (int i = 0; i < 300; i++)
    {
      const TcBoard board = create_typable_board (&random);
      g_autoptr (TcBoardEditor) editor = tc_board_editor_new (board.size);
      g_autofree char *expected = tc_board_to_string (&board);
      g_autoptr (GString) keys = g_string_new (expected);

      g_string_replace (keys, "/", ",", 0);
      g_string_replace (keys, "2,0,4,8", "2 0,4,8", 0);
      g_string_replace (keys, ",", i % 2 == 0 ? "" : " ", 0);
      type_keys (editor, keys->str);
      tc_assert_board (tc_board_editor_get_board (editor), expected);
    }
}

static void
test_undo_removes_one_tile (void)
{
  g_autoptr (TcBoardEditor) editor = tc_board_editor_new ((TcSize){ 2, 2 });

  g_assert_false (tc_board_editor_can_undo (editor));
  type_keys (editor, "2048204");
  tc_board_editor_undo (editor);
  tc_assert_board (tc_board_editor_get_board (editor), "2048,2/0,0");
  g_assert_cmpuint (tc_board_editor_get_cursor (editor), ==, 3);
  tc_board_editor_undo (editor);
  tc_board_editor_undo (editor);
  tc_assert_board (tc_board_editor_get_board (editor), "0,0/0,0");
  g_assert_false (tc_board_editor_can_undo (editor));

  tc_board_editor_redo (editor);
  tc_assert_board (tc_board_editor_get_board (editor), "2048,0/0,0");
  type_keys (editor, "8");
  g_assert_false (tc_board_editor_can_redo (editor));
}

static void
test_resize (void)
{
  g_autoptr (TcBoardEditor) editor = tc_board_editor_new ((TcSize){ 3, 2 });

  type_keys (editor, "248/163264");
  tc_board_editor_resize (editor, (TcSize){ 2, 3 });
  tc_assert_board (tc_board_editor_get_board (editor), "2,4/16,32/0,0");
  tc_board_editor_undo (editor);
  tc_assert_board (tc_board_editor_get_board (editor), "2,4,8/16,32,64");
}

static void
test_random_commands_undo_to_empty (void)
{
  TcRandom random = tc_random_new (2, 0);
  g_autoptr (TcBoardEditor) editor = tc_board_editor_new ((TcSize){ 2, 2 });
  TcBoard last_board;

  for (int i = 0; i < 5000; i++)
    {
      const guint choice = tc_random_next_below (&random, 40);

      if (choice == 0)
        tc_board_editor_resize (editor, tc_test_create_random_board (&random).size);
      else if (choice == 1)
        tc_board_editor_undo (editor);
      else if (choice == 2)
        tc_board_editor_replace_tile (editor, 3);
      else
        type_keys (editor, (const char[]){ "0123456789 /<"[choice % 13], '\0' });
      g_assert_cmpuint (tc_board_editor_get_cursor (editor), <,
                        tc_size_get_cell_count (tc_board_editor_get_board (editor)->size));
    }

  tc_board_editor_resize (editor, (TcSize){ 9, 9 });
  last_board = *tc_board_editor_get_board (editor);
  while (tc_board_editor_can_undo (editor))
    tc_board_editor_undo (editor);
  tc_assert_board (tc_board_editor_get_board (editor), "0,0/0,0");
  while (tc_board_editor_can_redo (editor))
    tc_board_editor_redo (editor);
  g_assert_true (tc_board_equal (tc_board_editor_get_board (editor), &last_board));
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/board-editor/typing", test_typing);
  g_test_add_func ("/board-editor/random-boards", test_random_boards);
  g_test_add_func ("/board-editor/undo", test_undo_removes_one_tile);
  g_test_add_func ("/board-editor/resize", test_resize);
  g_test_add_func ("/board-editor/random-commands", test_random_commands_undo_to_empty);
  return g_test_run ();
}

#include "core/import/android-record.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/2048/move-text.h"
#include "model/error.h"
#include "model/import/board-grid.h"

#define TYPE_PREFIX "org.andstatus.game2048:GameRecord:"
#define SUPPORTED_TYPE TYPE_PREFIX "2"

/* A game has 4 directions and at most 2 × 81 new tiles, so a larger cache means varied spacing. */
#define MAX_CACHED_VALUES 1024

typedef struct
{
  TcSpan remaining;
  guint side;
  GHashTable *nodes; /* source text → JsonNode; parsing every ply would take seconds */
  GString *key;
} PlyReader;

typedef struct
{
  gboolean is_slide;
  TcDirection direction;
  TcSpawn spawn;
} Ply;

static void
ply_reader_clear (PlyReader *self)
{
  g_hash_table_unref (self->nodes);
  g_string_free (self->key, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlyReader, ply_reader_clear)

/* The node is valid until the next call. */
static JsonNode *
parse_cached (PlyReader *self, TcSpan value)
{
  JsonNode *node;

  g_string_append_len (g_string_truncate (self->key, 0), value.start, value.end - value.start);
  node = g_hash_table_lookup (self->nodes, self->key->str);
  if (node != NULL)
    return node;

  if (g_hash_table_size (self->nodes) == MAX_CACHED_VALUES)
    g_hash_table_remove_all (self->nodes);
  node = tc_json_parse (value);
  if (node != NULL)
    g_hash_table_insert (self->nodes, g_strdup (self->key->str), node);
  return node;
}

static gboolean
read_direction (JsonNode *name, TcDirection *direction)
{
  for (*direction = 0; *direction < TC_N_DIRECTIONS; ++*direction)
    if (g_strcmp0 (tc_json_get_string (name), tc_direction_to_string (*direction)) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
read_spawn (JsonNode *moves, guint side, TcSpawn *spawn)
{
  JsonArray *array = tc_json_get_array (moves);
  JsonNode *move = array != NULL && json_array_get_length (array) == 1
                       ? json_array_get_element (array, 0)
                       : NULL;
  JsonNode *piece = tc_json_get_member (move, "first");
  JsonNode *square = tc_json_get_member (piece, "square");
  guint64 rank, x, y;

  if (g_strcmp0 (tc_json_get_string (tc_json_get_member (move, "move")), "place") != 0
      || !tc_json_get_unsigned (tc_json_get_member (piece, "piece"), G_MAXUINT8, &rank)
      || !tc_json_get_unsigned (tc_json_get_member (square, "x"), side - 1, &x)
      || !tc_json_get_unsigned (tc_json_get_member (square, "y"), side - 1, &y))
    return FALSE;

  *spawn = (TcSpawn){ y * side + x, rank };
  return TRUE;
}

static gboolean
read_ply (PlyReader *self, guint move_number, Ply *ply, GError **error)
{
  TcSpan object, value;

  if (!tc_json_take_value (&self->remaining, &object))
    return tc_set_invalid_data_error (error, _ ("The file is cut short in move %u"), move_number);

  ply->is_slide = tc_json_find_member (object, "ply", &value);
  if (ply->is_slide ? read_direction (parse_cached (self, value), &ply->direction)
                    : tc_json_find_member (object, "moves", &value)
                          && read_spawn (parse_cached (self, value), self->side, &ply->spawn))
    return TRUE;
  return tc_set_invalid_data_error (error, _ ("Move %u is neither a slide nor a new tile"),
                                    move_number);
}

static gboolean
read_move (PlyReader *self, TcGame *game, GError **error)
{
  const guint number = tc_game_get_cursor (game) + 1;
  Ply slide = { 0 }, tile = { 0 };

  if (!read_ply (self, number, &slide, error)
      || (slide.is_slide && !read_ply (self, number, &tile, error)))
    return FALSE;
  if (!slide.is_slide || tile.is_slide)
    return tc_set_invalid_data_error (
        error, _ ("Move %u is impossible: one new tile follows each slide"), number);
  return tc_moves_append_checked (game, (TcMove){ slide.direction, .spawn = tile.spawn }, error);
}

static gboolean
read_final_board (JsonNode *header, TcBoard *board)
{
  JsonArray *ranks =
      tc_json_get_array (tc_json_get_member (tc_json_get_member (header, "finalBoard"), "pieces"));
  const guint side = ranks != NULL ? tc_get_square_side (json_array_get_length (ranks)) : 0;
  guint64 rank;

  board->size = (TcSize){ side, side };
  for (guint cell = 0; cell < side * side; cell++)
    {
      if (!tc_json_get_unsigned (json_array_get_element (ranks, cell), G_MAXUINT8, &rank))
        return FALSE;
      board->cells[cell] = rank;
    }
  return side != 0;
}

static gboolean
read_header (JsonNode *header, TcBoard *final_board, GError **error)
{
  const char *type = tc_json_get_string (tc_json_get_member (header, "type"));

  if (!g_str_equal (type, SUPPORTED_TYPE))
    {
      g_autofree char *version =
          tc_format_excerpt (type + strlen (TYPE_PREFIX), strlen (type + strlen (TYPE_PREFIX)));

      /* Translators: keep GameRecord, the name of a file format; %s is its version. */
      return tc_set_invalid_data_error (
          error, _ ("The game is in the format GameRecord:%s, but only GameRecord:2 can be read"),
          version);
    }
  return read_final_board (header, final_board)
         /* Translators: keep finalBoard, a name in the file. */
         || tc_set_invalid_data_error (error, _ ("The game has no valid “finalBoard”"));
}

/* A game begins with one tile, where Tilecade's begin with two. */
static gboolean
read_start (PlyReader *self, TcBoard *board, GError **error)
{
  Ply ply = { 0 };

  if (!read_ply (self, 1, &ply, error))
    return FALSE;
  if (ply.is_slide || ply.spawn.rank < 1 || ply.spawn.rank > 2)
    return tc_set_invalid_data_error (error, _ ("The game does not begin with a 2 or a 4"));

  board->size = (TcSize){ self->side, self->side };
  board->cells[ply.spawn.cell] = ply.spawn.rank;
  return TRUE;
}

gboolean
tc_android_record_is_header (JsonNode *header)
{
  const char *type = tc_json_get_string (tc_json_get_member (header, "type"));

  return type != NULL && g_str_has_prefix (type, TYPE_PREFIX);
}

TcGame *
tc_android_record_parse (JsonNode *header, TcSpan plies, GError **error)
{
  g_auto (PlyReader) reader = {
    .remaining = plies,
    .nodes =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) json_node_unref),
    .key = g_string_new (NULL),
  };
  g_autoptr (TcGame) game = NULL;
  TcBoard final_board = { 0 };
  TcPosition start = { 0 };

  if (!read_header (header, &final_board, error))
    return NULL;
  reader.side = final_board.size.columns;
  if (!read_start (&reader, &start.board, error))
    return NULL;

  /* The score comes from the replay, because old versions of the app stored half of it. */
  game = tc_game_new_from_position (&start, 0);
  while (tc_span_skip_spaces (&reader.remaining))
    if (!read_move (&reader, game, error))
      return NULL;

  if (tc_board_equal (tc_game_get_board (game), &final_board))
    return g_steal_pointer (&game);
  tc_set_invalid_data_error (
      error, _ ("The moves do not end on the game’s final board; the file may be cut short"));
  return NULL;
}

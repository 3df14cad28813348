#include "model/coach/weights.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/error.h"

#define SIGNATURE "TcCoach2"

typedef struct
{
  char signature[8];
  guint64 checksum; /* of everything after it */
  guint32 table_segment_length;
  guint32 table_seed;
} Header;

/* Nearly all weights are small, so the steps between codes grow with the magnitude. */
#define DECODE(n) (3 * (n) + (n) * (n) * (n) / 600)
#define DECODE_4(n) DECODE (n), DECODE ((n) + 1), DECODE ((n) + 2), DECODE ((n) + 3)
#define DECODE_16(n) DECODE_4 (n), DECODE_4 ((n) + 4), DECODE_4 ((n) + 8), DECODE_4 ((n) + 12)
#define DECODE_64(n) DECODE_16 (n), DECODE_16 ((n) + 16), DECODE_16 ((n) + 32), DECODE_16 ((n) + 48)

const gint16 tc_weight_values[256] = { DECODE_64 (-128), DECODE_64 (-64), DECODE_64 (0),
                                       DECODE_64 (64) };

static gsize
get_network_offset (guint side)
{
  return sizeof (Header) + (side == 3 ? 0 : tc_network_count_weights (3));
}

static gsize
get_table_offset (void)
{
  return get_network_offset (4) + tc_network_count_weights (4);
}

/* Padded, so that the checksum reads whole words. */
static guint64
get_file_size (guint64 table_segment_length)
{
  const guint64 table_size = table_segment_length * TC_TABLE_SEGMENT_COUNT * sizeof (guint16);

  return (get_table_offset () + table_size + 7) / 8 * 8;
}

/* GChecksum would take longer than a frame, and this only has to detect accidental damage. */
static guint64
compute_checksum (const guint8 *data, gsize size)
{
  guint64 sum = 0;

  for (gsize offset = offsetof (Header, table_segment_length); offset < size; offset += sizeof sum)
    {
      guint64 word;

      memcpy (&word, data + offset, sizeof word);
      sum = (sum << 7 | sum >> 57) + GUINT64_FROM_LE (word);
    }
  return GUINT64_TO_LE (sum);
}

gboolean
tc_weights_check (GBytes *file, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (file, &size);
  Header header = { 0 };

  if (size >= sizeof header)
    memcpy (&header, data, sizeof header);
  if (memcmp (header.signature, SIGNATURE, sizeof header.signature) == 0
      && header.table_segment_length != 0
      && size == get_file_size (GUINT32_FROM_LE (header.table_segment_length))
      && header.checksum == compute_checksum (data, size))
    return TRUE;

  return tc_set_invalid_data_error (error, _ ("The file is damaged or belongs to another version"));
}

TcWeights
tc_weights_find (GBytes *file, guint side)
{
  return (TcWeights){ (const guint8 *) g_bytes_get_data (file, NULL) + get_network_offset (side) };
}

TcTable
tc_weights_find_table (GBytes *file)
{
  const guint8 *data = g_bytes_get_data (file, NULL);
  Header header;

  memcpy (&header, data, sizeof header);
  return (TcTable){ data + get_table_offset (), GUINT32_FROM_LE (header.table_segment_length),
                    GUINT32_FROM_LE (header.table_seed) };
}

static guint8
encode_weight (long weight)
{
  guint code = 0;

  for (guint step = 128; step > 0; step /= 2)
    if (2 * weight > tc_weight_values[code + step - 1] + tc_weight_values[code + step])
      code += step;
  return code;
}

guint8 *
tc_weights_encode (const float *weights, gsize count)
{
  guint8 *codes = g_malloc (count);

  for (gsize i = 0; i < count; i++)
    codes[i] = encode_weight (lroundf (weights[i] * TC_WEIGHT_ONE));
  return codes;
}

GBytes *
tc_weights_format (TcWeights weights_3x3, TcWeights weights_4x4, const TcTable *table)
{
  const guint32 segment_length = table != NULL ? table->segment_length : 1;
  const gsize size = get_file_size (segment_length);
  guint8 *data = g_malloc0 (size);
  Header header = {
    .table_segment_length = GUINT32_TO_LE (segment_length),
    .table_seed = GUINT32_TO_LE (table != NULL ? table->seed : 0),
  };

  memcpy (header.signature, SIGNATURE, sizeof header.signature);
  memcpy (data, &header, sizeof header);
  memcpy (data + get_network_offset (3), weights_3x3.codes, tc_network_count_weights (3));
  memcpy (data + get_network_offset (4), weights_4x4.codes, tc_network_count_weights (4));
  if (table != NULL)
    memcpy (data + get_table_offset (), table->cells,
            tc_table_get_cell_count (table) * sizeof (guint16));

  header.checksum = compute_checksum (data, size);
  memcpy (data, &header, sizeof header);
  return g_bytes_new_take (data, size);
}

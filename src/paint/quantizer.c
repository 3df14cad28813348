/* The most frequent flat colours get an entry each. All other pixels are counted in a histogram of
 * 5 bits a channel, whose bins are clustered by splitting the box with the largest error. */

#include "paint/quantizer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_EXACT_COLORS 160
#define FLAT_TABLE_BITS 11
#define FLAT_TABLE_SIZE (1 << FLAT_TABLE_BITS)
#define MAX_FLAT_COLORS (FLAT_TABLE_SIZE / 2)
#define BIN_COUNT (1 << 15)

/* A box that spans at most this much in every channel is not split: finer edges look the same and
 * compress worse. */
#define MAX_BOX_EXTENT 28

typedef struct
{
  guint32 color;
  guint32 pixel_count; /* 0 in an unused slot */
  guint8 index;
} FlatColor;

typedef struct
{
  guint64 sums[3];
  guint32 pixel_count;
} Bin;

typedef struct
{
  guint8 channels[3];
  guint16 bin;
  guint32 pixel_count;
} Sample;

/* A range of the samples. */
typedef struct
{
  guint start, end;
  double means[3];
  guint axis;   /* the channel with the largest variance */
  double error; /* the squared error along that axis, or 0 if the box is final */
} Box;

struct _TcQuantizer
{
  gboolean has_palette;
  FlatColor flat_table[FLAT_TABLE_SIZE]; /* open addressing */
  FlatColor *flat_colors[MAX_FLAT_COLORS];
  guint flat_count;
  Bin bins[BIN_COUNT];
  guint8 bin_indices[BIN_COUNT];
  Sample samples[BIN_COUNT]; /* one for each bin in use */
  guint sample_count;
};

TcQuantizer *
tc_quantizer_new (void)
{
  return g_new0 (TcQuantizer, 1);
}

void
tc_quantizer_free (TcQuantizer *self)
{
  g_free (self);
}

static inline guint
get_bin (guint32 color)
{
  return (color >> 9 & 0x7c00) | (color >> 6 & 0x3e0) | (color >> 3 & 0x1f);
}

/* The slot that holds @color, or else the unused one where it belongs. */
static inline guint
find_slot (const TcQuantizer *self, guint32 color)
{
  guint slot = color * 0x9e3779b1U >> (32 - FLAT_TABLE_BITS);

  while (self->flat_table[slot].pixel_count > 0 && self->flat_table[slot].color != color)
    slot = (slot + 1) % FLAT_TABLE_SIZE;
  return slot;
}

static void
add_to_histogram (TcQuantizer *self, guint32 color, guint pixel_count)
{
  Bin *bin = &self->bins[get_bin (color)];

  if (bin->pixel_count == 0)
    self->samples[self->sample_count++].bin = get_bin (color);
  bin->pixel_count += pixel_count;
  for (guint channel = 0; channel < 3; channel++)
    bin->sums[channel] += (guint64) (color >> 8 * channel & 0xff) * pixel_count;
}

void
tc_quantizer_add_run (TcQuantizer *self, guint32 color, guint length, gboolean is_flat)
{
  FlatColor *flat;

  if (self->has_palette)
    {
      memset (self->flat_table, 0, sizeof self->flat_table);
      self->flat_count = 0;
      self->has_palette = FALSE;
    }

  flat = &self->flat_table[find_slot (self, color)];
  if (flat->pixel_count > 0)
    flat->pixel_count += length;
  else if (is_flat && self->flat_count < MAX_FLAT_COLORS)
    {
      *flat = (FlatColor){ color, length };
      self->flat_colors[self->flat_count++] = flat;
    }
  else
    add_to_histogram (self, color, length);
}

static int
compare_frequency (const void *a, const void *b)
{
  const FlatColor *first = *(FlatColor *const *) a, *second = *(FlatColor *const *) b;

  if (first->pixel_count != second->pixel_count)
    return first->pixel_count > second->pixel_count ? -1 : 1;
  return first->color < second->color ? -1 : 1;
}

/* Moves the histogram into the samples, which leaves it empty for the next frame. */
static void
drain_histogram (TcQuantizer *self)
{
  for (guint i = 0; i < self->sample_count; i++)
    {
      Sample *sample = &self->samples[i];
      Bin *bin = &self->bins[sample->bin];

      sample->pixel_count = bin->pixel_count;
      for (guint channel = 0; channel < 3; channel++)
        sample->channels[channel] = (bin->sums[channel] + bin->pixel_count / 2) / bin->pixel_count;
      *bin = (Bin){ 0 };
    }
}

static Box
measure_box (const Sample *samples, guint start, guint end)
{
  Box box = { start, end };

  for (guint channel = 0; channel < 3; channel++)
    {
      guint64 count = 0, sum = 0, square_sum = 0;
      guint low = G_MAXUINT8, high = 0;
      double error;

      for (guint i = start; i < end; i++)
        {
          const guint64 value = samples[i].channels[channel];

          count += samples[i].pixel_count;
          sum += value * samples[i].pixel_count;
          square_sum += value * value * samples[i].pixel_count;
          low = MIN (low, value);
          high = MAX (high, value);
        }
      box.means[channel] = (double) sum / count;
      error = high - low > MAX_BOX_EXTENT ? square_sum - sum * box.means[channel] : 0;
      if (error > box.error)
        {
          box.error = error;
          box.axis = channel;
        }
    }
  return box;
}

/* Partitions @box at its mean. It keeps the lower part; the upper part is returned. */
static Box
split_box (Sample *samples, Box *box)
{
  const guint end = box->end;
  guint middle = box->start;

  for (guint i = box->start; i < end; i++)
    if (samples[i].channels[box->axis] < box->means[box->axis])
      {
        const Sample sample = samples[i];

        samples[i] = samples[middle];
        samples[middle++] = sample;
      }
  *box = measure_box (samples, box->start, middle);
  return measure_box (samples, middle, end);
}

static guint
cluster_samples (TcQuantizer *self, Box *boxes, guint max_box_count)
{
  guint box_count = 0;

  if (self->sample_count > 0)
    boxes[box_count++] = measure_box (self->samples, 0, self->sample_count);
  while (box_count > 0 && box_count < max_box_count)
    {
      Box *worst = boxes;

      for (guint i = 1; i < box_count; i++)
        if (boxes[i].error > worst->error)
          worst = &boxes[i];
      if (worst->error == 0)
        break;
      boxes[box_count++] = split_box (self->samples, worst);
    }
  return box_count;
}

guint
tc_quantizer_build_palette (TcQuantizer *self, guint32 palette[TC_QUANTIZER_MAX_COLORS])
{
  const guint flat_count = self->has_palette ? 0 : self->flat_count;
  const guint exact_count = MIN (flat_count, MAX_EXACT_COLORS);
  Box boxes[TC_QUANTIZER_MAX_COLORS];
  guint box_count;

  qsort (self->flat_colors, flat_count, sizeof self->flat_colors[0], compare_frequency);
  for (guint i = 0; i < exact_count; i++)
    {
      self->flat_colors[i]->index = i;
      palette[i] = self->flat_colors[i]->color;
    }
  for (guint i = exact_count; i < flat_count; i++)
    add_to_histogram (self, self->flat_colors[i]->color, self->flat_colors[i]->pixel_count);

  drain_histogram (self);
  box_count = cluster_samples (self, boxes, TC_QUANTIZER_MAX_COLORS - exact_count);
  for (guint i = 0; i < box_count; i++)
    {
      palette[exact_count + i] = 0;
      for (guint channel = 0; channel < 3; channel++)
        palette[exact_count + i] |= (guint32) lrint (boxes[i].means[channel]) << 8 * channel;
      for (guint sample = boxes[i].start; sample < boxes[i].end; sample++)
        self->bin_indices[self->samples[sample].bin] = exact_count + i;
    }
  for (guint i = exact_count; i < flat_count; i++)
    self->flat_colors[i]->index = self->bin_indices[get_bin (self->flat_colors[i]->color)];

  self->sample_count = 0;
  self->has_palette = TRUE;
  return exact_count + box_count;
}

guint8
tc_quantizer_get_index (const TcQuantizer *self, guint32 color)
{
  const FlatColor *flat = &self->flat_table[find_slot (self, color)];

  return flat->pixel_count > 0 ? flat->index : self->bin_indices[get_bin (color)];
}

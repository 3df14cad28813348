#include "model/balls/pattern.h"

#include <math.h>

#define RELAXATIONS 10
#define ROW_HEIGHT 0.8660254 /* of a honeycomb, in spacings */

/* The bead nearest to a pixel. */
typedef struct
{
  guint bead; /* counted from 1; 0 if none is in reach */
  float squared_distance;
} Claim;

typedef struct
{
  double x, y;
  guint n_pixels;
} Sum;

static guint8
color_at (const TcStencil *stencil, double x, double y)
{
  return stencil->pixels[(int) y * stencil->width + (int) x];
}

/* A counting sort: with 50,000 spots a general one would cost more than finding them. */
static TcPattern *
pattern_new (const TcStencil *stencil, double radius, const GArray *spots)
{
  TcPattern *self = g_new (TcPattern, 1);
  guint starts[G_MAXUINT8 + 2] = { 0 };

  *self = (TcPattern){ stencil->width, stencil->height, radius,
                       g_array_new (FALSE, FALSE, sizeof (TcParticleTarget)) };
  g_array_set_size (self->spots, spots->len);
  for (guint i = 0; i < spots->len; i++)
    starts[g_array_index (spots, TcParticleTarget, i).color + 1]++;
  for (gsize color = 1; color < G_N_ELEMENTS (starts); color++)
    starts[color] += starts[color - 1];
  for (guint i = 0; i < spots->len; i++)
    {
      const TcParticleTarget spot = g_array_index (spots, TcParticleTarget, i);

      g_array_index (self->spots, TcParticleTarget, starts[spot.color]++) = spot;
    }
  return self;
}

/* A bead takes only ink of its own colour, so that it does not drift into the next letter. */
static void
claim_ink (const TcStencil *stencil, Claim *claims, const GArray *beads, guint index, double reach)
{
  const TcParticleTarget bead = g_array_index (beads, TcParticleTarget, index);
  const int right = MIN (bead.center.x + reach, stencil->width - 1);
  const int bottom = MIN (bead.center.y + reach, stencil->height - 1);

  for (int y = MAX (bead.center.y - reach, 0); y <= bottom; y++)
    for (int x = MAX (bead.center.x - reach, 0); x <= right; x++)
      {
        const float dx = x + 0.5F - bead.center.x, dy = y + 0.5F - bead.center.y;
        const float squared = dx * dx + dy * dy;
        Claim *claim = &claims[y * stencil->width + x];

        if (color_at (stencil, x, y) == bead.color && squared < reach * reach
            && (claim->bead == 0 || squared < claim->squared_distance))
          *claim = (Claim){ index + 1, squared };
      }
}

/* One round of Lloyd's algorithm: each bead moves to the middle of the ink nearest to it. */
static void
relax (const TcStencil *stencil, GArray *beads, double reach)
{
  g_autofree Claim *claims = g_new0 (Claim, stencil->width * stencil->height);
  g_autofree Sum *sums = g_new0 (Sum, beads->len + 1);

  for (guint i = 0; i < beads->len; i++)
    claim_ink (stencil, claims, beads, i, reach);
  for (int y = 0; y < stencil->height; y++)
    for (int x = 0; x < stencil->width; x++)
      {
        const guint bead = claims[y * stencil->width + x].bead;

        if (bead != 0)
          sums[bead] = (Sum){ sums[bead].x + x, sums[bead].y + y, sums[bead].n_pixels + 1 };
      }
  for (guint i = 0; i < beads->len; i++)
    {
      const Sum sum = sums[i + 1];

      if (sum.n_pixels > 0)
        g_array_index (beads, TcParticleTarget, i).center =
            (TcPoint){ sum.x / sum.n_pixels + 0.5, sum.y / sum.n_pixels + 0.5 };
    }
}

TcPattern *
tc_pattern_new_beads (const TcStencil *stencil, double radius)
{
  g_autoptr (GArray) beads = g_array_new (FALSE, FALSE, sizeof (TcParticleTarget));
  g_autofree Claim *claims = g_new0 (Claim, stencil->width * stencil->height);

  for (int y = 0; y < stencil->height; y++)
    for (int x = 0; x < stencil->width; x++)
      {
        const TcParticleTarget bead = { { x + 0.5, y + 0.5 }, color_at (stencil, x, y) };

        if (bead.color == TC_STENCIL_BLANK || claims[y * stencil->width + x].bead != 0)
          continue;
        g_array_append_val (beads, bead);
        claim_ink (stencil, claims, beads, beads->len - 1, 1.8 * radius);
      }

  for (int i = 0; i < RELAXATIONS; i++)
    relax (stencil, beads, 2 * radius);
  return pattern_new (stencil, radius, beads);
}

static void
sample_honeycomb (const TcStencil *stencil, double spacing, GArray *spots)
{
  g_array_set_size (spots, 0);
  for (int row = 0; (row + 0.5) * spacing * ROW_HEIGHT < stencil->height; row++)
    {
      const double y = (row + 0.5) * spacing * ROW_HEIGHT;
      const double indent = row % 2 == 0 ? 0.25 : 0.75;

      for (int column = 0; (column + indent) * spacing < stencil->width; column++)
        {
          const double x = (column + indent) * spacing;
          const TcParticleTarget spot = { { x, y }, color_at (stencil, x, y) };

          if (spot.color != TC_STENCIL_BLANK)
            g_array_append_val (spots, spot);
        }
    }
}

static gboolean
has_ink (const TcStencil *stencil, double x, double y)
{
  return x >= 0 && x < stencil->width && color_at (stencil, x, y) != TC_STENCIL_BLANK;
}

/* Leaves out the spots nearest to an edge, where a gap does not show. */
static void
trim_edges (const TcStencil *stencil, GArray *spots, guint count)
{
  for (int reach = 1; spots->len > count; reach *= 2)
    for (guint i = spots->len; i-- > 0 && spots->len > count;)
      {
        const TcPoint center = g_array_index (spots, TcParticleTarget, i).center;

        if (!has_ink (stencil, center.x - reach, center.y)
            || !has_ink (stencil, center.x + reach, center.y))
          g_array_remove_index_fast (spots, i);
      }
}

TcPattern *
tc_pattern_new_honeycomb (const TcStencil *stencil, guint count)
{
  g_autoptr (GArray) spots = g_array_new (FALSE, FALSE, sizeof (TcParticleTarget));
  guint ink = 0;
  double spacing;

  for (int i = 0; i < stencil->width * stencil->height; i++)
    ink += stencil->pixels[i] != TC_STENCIL_BLANK;
  if (ink == 0 || count == 0)
    return pattern_new (stencil, 0, spots);

  /* The area gives the spacing to within a few balls; tighten it until none is missing. */
  spacing = sqrt (ink / (count * ROW_HEIGHT)) * 0.999;
  for (sample_honeycomb (stencil, spacing, spots); spots->len < count;
       sample_honeycomb (stencil, spacing, spots))
    spacing *= CLAMP (sqrt ((double) spots->len / count), 0.9, 0.998);

  trim_edges (stencil, spots, count);
  return pattern_new (stencil, spacing / 2, spots);
}

void
tc_pattern_free (TcPattern *self)
{
  g_array_unref (self->spots);
  g_free (self);
}

#include "model/coach/network-search.h"

#define CACHE_BITS 14
#define MAX_DEPTH 10

/* Margins are in logits, so they scale with the risk: safe moves are told apart as finely as
 * desperate ones. */
typedef struct
{
  guint min_depth;    /* new tiles that every legal move is followed through */
  float root_margin;  /* a move this far behind the best is searched no deeper */
  float reply_margin; /* the same for the replies to a new tile */
  float boards;       /* deepening stops once this many were judged, times the risk of losing */
} Effort;

static const Effort efforts[TC_COACH_N_LEVELS] = {
  [TC_COACH_FAST] = { 0, 0.5f, 0.1f, 1 },
  [TC_COACH_NORMAL] = { 1, 0.2f, 0.1f, 2000 },
  [TC_COACH_DEEP] = { 1, 0.2f, 0.15f, 20000 },
};

typedef struct
{
  TcBits bits;
  float outlook;
  guint32 stamp; /* the search that stored it, plus its depth */
} CacheEntry;

struct TcNetworkSearch
{
  const TcNetwork *network;
  TcWeights weights;
  const Effort *effort;
  guint n_judged;
  guint32 stamp;
  CacheEntry cache[1 << CACHE_BITS];
};

TcNetworkSearch *
tc_network_search_new (guint side, TcWeights weights)
{
  TcNetworkSearch *self = g_new0 (TcNetworkSearch, 1);

  self->network = tc_network_get_shared (side);
  self->weights = weights;
  return self;
}

void
tc_network_search_free (TcNetworkSearch *self)
{
  g_free (self);
}

/* Slides each way and returns the best logit. That of a blocked slide is minus infinity. */
static float
judge_slides (TcNetworkSearch *self, TcBits bits, TcBits *slid, float *logits)
{
  const TcNetwork *network = self->network;
  TcFeatures features[TC_N_DIRECTIONS];
  float best = -INFINITY;

  tc_bits_slide (network->rules, bits, slid);
  for (int i = 0; i < TC_N_DIRECTIONS; i++)
    if (slid[i] != bits)
      network->find_features (network, slid[i], &features[i]);

  for (int i = 0; i < TC_N_DIRECTIONS; i++)
    {
      logits[i] = -INFINITY;
      if (slid[i] == bits)
        continue;

      logits[i] = tc_weights_compute_logit (self->weights, &features[i], network->n_features);
      best = MAX (best, logits[i]);
      self->n_judged++;
    }
  return best;
}

static float average_tiles (TcNetworkSearch *self, TcBits slid, int depth);

static float
best_reply (TcNetworkSearch *self, TcBits bits, int depth)
{
  TcBits slid[TC_N_DIRECTIONS];
  float logits[TC_N_DIRECTIONS];
  const float best_logit = judge_slides (self, bits, slid, logits);
  float best = 0;

  if (best_logit == -INFINITY)
    return 0;
  if (depth <= 0)
    return tc_network_step_back (self->network, tc_outlook_from_logit (best_logit));

  for (int i = 0; i < TC_N_DIRECTIONS; i++)
    if (logits[i] >= best_logit - self->effort->reply_margin)
      {
        const float outlook = average_tiles (self, slid[i], depth);

        best = MAX (best, outlook);
      }
  return tc_network_step_back (self->network, best);
}

static float
average_tiles (TcNetworkSearch *self, TcBits slid, int depth)
{
  CacheEntry *entry = &self->cache[(slid * 0x9e3779b97f4a7c15) >> (64 - CACHE_BITS)];
  const TcBits empty = tc_bits_empty (self->network->rules, slid);
  float sum = 0;

  if (entry->bits == slid && entry->stamp >= self->stamp + depth)
    return entry->outlook;

  /* A 4 uses up two steps. It is rare, and its lines then end on the same boards as those of 2s. */
  for (TcBits rest = empty; rest != 0; rest &= rest - 1)
    {
      const TcBits two = rest & -rest;

      sum += (1 - TC_FOUR_PROBABILITY) * best_reply (self, slid | two, depth - 1);
      sum += TC_FOUR_PROBABILITY * best_reply (self, slid | two << 1, depth - 2);
    }

  *entry = (CacheEntry){ slid, sum / tc_bits_count (empty), self->stamp + depth };
  return entry->outlook;
}

/* Forgetting earlier searches keeps each answer independent of the questions before it. */
static void
start_search (TcNetworkSearch *self, TcCoachLevel level)
{
  if (self->stamp > G_MAXINT32)
    {
      memset (self->cache, 0, sizeof self->cache);
      self->stamp = 0;
    }
  self->stamp += MAX_DEPTH;
  self->effort = &efforts[level];
  self->n_judged = 0;
}

/* Marks the moves that the next round should search, and returns whether it is worth making. */
static gboolean
choose_rivals (const TcNetworkSearch *self, const float *outlooks, guint depth, gboolean *rivals)
{
  const float best = MAX (MAX (outlooks[0], outlooks[1]), MAX (outlooks[2], outlooks[3]));
  const float odds = best * expf (-self->effort->root_margin);
  const float least = depth <= self->effort->min_depth ? 0 : odds / (odds + 1 - best);
  guint n_rivals = 0;

  for (int i = 0; i < TC_N_DIRECTIONS; i++)
    {
      rivals[i] = outlooks[i] >= least;
      n_rivals += rivals[i];
    }
  return depth <= self->effort->min_depth
         || (n_rivals > 1 && (depth == 1 || self->n_judged < self->effort->boards * (1 - best)));
}

void
tc_network_search_run (TcNetworkSearch *self, TcBits bits, TcCoachLevel level,
                       double outlooks[TC_N_DIRECTIONS])
{
  TcBits slid[TC_N_DIRECTIONS];
  float logits[TC_N_DIRECTIONS];
  float after[TC_N_DIRECTIONS]; /* the outlook once the move is made, or -1 */
  gboolean rivals[TC_N_DIRECTIONS];

  start_search (self, level);
  judge_slides (self, bits, slid, logits);
  for (int i = 0; i < TC_N_DIRECTIONS; i++)
    after[i] = slid[i] == bits ? -1 : tc_outlook_from_logit (logits[i]);

  for (guint depth = 1; depth <= MAX_DEPTH && choose_rivals (self, after, depth, rivals); depth++)
    for (int i = 0; i < TC_N_DIRECTIONS; i++)
      if (rivals[i] && slid[i] != bits)
        after[i] = average_tiles (self, slid[i], depth);

  for (int i = 0; i < TC_N_DIRECTIONS; i++)
    outlooks[i] = slid[i] == bits ? 0 : tc_network_step_back (self->network, MIN (after[i], 1));
}

#include "trainer/learner.h"

#include <sys/mman.h>

#define MOVES_PER_PROGRESS (1 << 22)

/* Moves are learned from in runs of this length, while their weights are still in the cache. */
#define RUN_LENGTH 64

/* How much of a move's target is the outcome of later moves, and not the network's opinion. */
#define LAMBDA 0.5f

/* The share of an error that is corrected at first. It falls steadily to 0, so that the network
 * explores early and settles late. */
#define FIRST_RATE 0.4f

/* Bounds the step for an outlook near 0 or 1, where the logit's slope grows without limit. */
#define DAMPING 0.02f

/* A lost game is taken up again this often, which spends the training on hard positions. */
#define RETRIES 30

/* For this many moves on 4x4, a board is marked down unless its top tile is in a corner. Left to
 * itself a network often settles on keeping it in the middle of a side, and scores less. */
#define CORNER_LESSON_MOVES 40000000
#define CORNER_PENALTY 0.01f

/* Long enough to make 32768 and go on, too short for the 65536 that TcBits cannot hold. */
#define MAX_GAME_LENGTH 22000

typedef struct
{
  TcBits slid;
  TcFeatures features;
} Step;

typedef struct
{
  TcNetwork *network;
  float *weights;
  TcRandom random;
  guint64 n_played;
  guint64 n_moves; /* to play in all */
  Step run[RUN_LENGTH];
  TcBits game[MAX_GAME_LENGTH + 1];
} Learner;

/* Training waits on memory, and huge pages shorten the wait. */
static float *
allocate_weights (gsize count)
{
  float *weights = g_aligned_alloc (count, sizeof *weights, 1 << 21);

  madvise (weights, count * sizeof *weights, MADV_HUGEPAGE);
  return memset (weights, 0, count * sizeof *weights);
}

static TcBits
add_tile (Learner *self, TcBits bits)
{
  TcBits empty = tc_bits_empty (self->network->rules, bits);

  for (guint skip = tc_random_next_below (&self->random, tc_bits_count (empty)); skip > 0; skip--)
    empty &= empty - 1;
  return bits | (empty & -empty) << (tc_random_next_below (&self->random, 10) == 0);
}

static void
start_game (Learner *self)
{
  const TcBitRules *rules = self->network->rules;
  TcBoard board = { .size = rules->size };
  const TcSpawn first = tc_board_choose_spawn (&board, &self->random);

  board.cells[first.cell] = first.rank;
  tc_bits_pack (&board, &self->game[0]);
  self->game[0] = add_tile (self, self->game[0]);
}

static float
sum_weights (const Learner *self, const TcFeatures *features)
{
  float sum = 0;

  for (guint tuple = 0; tuple < self->network->n_features; tuple += TC_N_SYMMETRIES)
    {
      float tuple_sum = 0;

#pragma GCC unroll 8
      for (gsize i = 0; i < TC_N_SYMMETRIES; i++)
        tuple_sum += self->weights[features->index[tuple + i]];
      sum += tuple_sum;
    }
  return sum;
}

static gboolean
deserves_penalty (const Learner *self, TcBits bits)
{
  TcBoard board;
  const guint8 *cells = board.cells;
  guint top;

  if (self->n_played >= CORNER_LESSON_MOVES || self->network->rules->size.columns != 4)
    return FALSE;

  board = tc_bits_unpack (bits, self->network->rules->size);
  top = tc_board_get_top_rank (&board);
  return top >= TC_FIRST_LARGE_RANK && cells[0] != top && cells[3] != top && cells[12] != top
         && cells[15] != top;
}

/* `target` is what the outlook of the run's last move turned out to be. */
static void
learn_run (Learner *self, guint length, float target)
{
  const guint n_features = self->network->n_features;
  const float rate = FIRST_RATE * MAX (1 - (double) self->n_played / self->n_moves, 0);

  while (length-- > 0)
    {
      const TcFeatures *features = &self->run[length].features;
      const float goal =
          target * (1 - CORNER_PENALTY * deserves_penalty (self, self->run[length].slid));
      const float outlook = tc_outlook_from_logit (sum_weights (self, features));
      const float error = (goal - outlook) / (outlook * (1 - outlook) + DAMPING);
      const float step = rate * error / n_features;

      for (guint i = 0; i < n_features; i++)
        self->weights[features->index[i]] += step;
      target = tc_network_step_back (self->network, LAMBDA * goal + (1 - LAMBDA) * outlook);
    }
}

/* Makes the slide that the network likes best and returns its logit, or minus infinity. */
static float
slide_greedily (const Learner *self, TcBits bits, Step *chosen)
{
  TcBits slid[TC_N_DIRECTIONS];
  TcFeatures features[TC_N_DIRECTIONS];
  float best_logit = -INFINITY;
  int best = 0;

  tc_bits_slide (self->network->rules, bits, slid);
  for (int i = 0; i < TC_N_DIRECTIONS; i++)
    self->network->find_features (self->network, slid[i], &features[i]);
  for (int i = 0; i < TC_N_DIRECTIONS; i++)
    {
      const float logit = sum_weights (self, &features[i]) - (slid[i] == bits ? INFINITY : 0);

      best = logit > best_logit ? i : best;
      best_logit = MAX (logit, best_logit);
    }

  *chosen = (Step){ slid[best], features[best] };
  return best_logit;
}

/* Plays and learns from a move of the current game to its end, and returns the game's length. */
static guint
play_from (Learner *self, guint move)
{
  for (guint length = 0;; length++, self->n_played++)
    {
      Step step;
      const float logit = slide_greedily (self, self->game[move], &step);

      if (logit == -INFINITY)
        {
          learn_run (self, length, 0);
          return move;
        }
      if (length == RUN_LENGTH || move == MAX_GAME_LENGTH)
        {
          learn_run (self, length,
                     tc_network_step_back (self->network, tc_outlook_from_logit (logit)));
          length = 0;
        }
      if (move == MAX_GAME_LENGTH)
        return move;

      self->run[length] = step;
      self->game[++move] = add_tile (self, step.slid);
    }
}

static void
play_game (Learner *self)
{
  guint length;

  start_game (self);
  length = play_from (self, 0);
  for (int retry = 0; retry < RETRIES && length < MAX_GAME_LENGTH; retry++)
    {
      /* From 16 to 2048 moves back, since a game can be lost suddenly or long before its end. */
      const guint scale = 16 << tc_random_next_below (&self->random, 7);
      const guint back = scale + tc_random_next_below (&self->random, scale);

      length = play_from (self, length - MIN (back, length));
    }
}

float *
tc_learn (guint side, guint64 n_moves, guint64 seed, TcLearnProgress progress)
{
  const gsize n_weights = tc_network_count_weights (side);
  g_autoptr (TcNetwork) network = tc_network_new (side, TC_INSTRUCTIONS_FASTEST);
  g_autofree Learner *self = g_new0 (Learner, 1);
  guint64 next_progress = 0;
  float *weights;

  self->network = network;
  self->weights = allocate_weights (n_weights);
  self->n_moves = n_moves;
  self->random = tc_random_new (seed, side);

  while (self->n_played < n_moves)
    {
      if (progress != NULL && self->n_played >= next_progress)
        {
          progress ((double) self->n_played / n_moves);
          next_progress += MOVES_PER_PROGRESS;
        }
      play_game (self);
    }

  weights = g_memdup2 (self->weights, n_weights * sizeof (float));
  g_aligned_free (self->weights);
  return weights;
}

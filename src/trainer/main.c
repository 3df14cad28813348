/* Makes the coach's data file. It is for developers, so it is not installed or translated. */

#include <locale.h>

#include "core/terminal.h"
#include "trainer/learner.h"
#include "trainer/tables.h"

#define MILLION 1000000

static guint8 *
train_network (guint side, guint64 million_moves, guint64 seed)
{
  g_autofree float *weights = tc_learn (side, million_moves * MILLION, seed, tc_progress_show);

  tc_progress_clear ();
  return tc_weights_encode (weights, tc_network_count_weights (side));
}

static GBytes *
build_from_seed (guint64 seed, guint64 million_moves_3x3, guint64 million_moves_4x4)
{
  g_autofree guint8 *codes_3x3 = train_network (3, million_moves_3x3, seed);
  g_autofree guint8 *codes_4x4 = train_network (4, million_moves_4x4, seed);

  return tc_tables_build_file ((TcWeights){ codes_3x3 }, (TcWeights){ codes_4x4 });
}

static GBytes *
build_from_networks (const char *path, GError **error)
{
  g_autoptr (GMappedFile) mapping = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) file = mapping != NULL ? g_mapped_file_get_bytes (mapping) : NULL;

  if (file == NULL || !tc_weights_check (file, error))
    return NULL;
  return tc_tables_build_file (tc_weights_find (file, 3), tc_weights_find (file, 4));
}

int
main (int argc, char **argv)
{
  int seed = 1, millions_3x3 = 10, millions_4x4 = 100;
  g_autofree char *networks_path = NULL;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of the training games", "N" },
    { "3x3", 0, 0, G_OPTION_ARG_INT, &millions_3x3, "Millions of moves to play on 3x3", "N" },
    { "4x4", 0, 0, G_OPTION_ARG_INT, &millions_4x4, "Millions of moves to play on 4x4", "N" },
    { "networks", 0, 0, G_OPTION_ARG_FILENAME, &networks_path,
      "Skip the training, and take the networks from this data file", "FILE" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = NULL;

  setlocale (LC_ALL, "");
  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2 || millions_3x3 < 0
      || millions_4x4 < 0)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Try “tilecade-train --help”.");
      return 2;
    }

  file = networks_path != NULL ? build_from_networks (networks_path, &error)
                               : build_from_seed (seed, millions_3x3, millions_4x4);
  if (file == NULL
      || !g_file_set_contents (argv[1], g_bytes_get_data (file, NULL), g_bytes_get_size (file),
                               &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  return EXIT_SUCCESS;
}

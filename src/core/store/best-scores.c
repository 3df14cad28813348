#include "core/store/best-scores.h"

#include "model/2048/slot.h"

#define RESET_GROUP "reset"
#define RESET_KEY "order"

static char *
build_key (TcMode mode, TcSize size, TcRanking ranking)
{
  g_autofree char *name = tc_slot_to_string (tc_slot_from_mode (mode, size));

  return g_strconcat (name, ranking == TC_RANKING_ASSISTED ? "-assisted" : NULL, NULL);
}

guint64
tc_best_scores_get (TcRecordTable *records, TcMode mode, TcSize size, TcRanking ranking)
{
  g_autofree char *key = build_key (mode, size, ranking);

  return tc_record_table_get_number (records, TC_BEST_SCORES_GROUP, key);
}

guint64
tc_best_scores_get_reset_order (TcRecordTable *records)
{
  return tc_record_table_get_number (records, RESET_GROUP, RESET_KEY);
}

void
tc_best_scores_add_game (TcRecordTable *records, const TcGame *game)
{
  const TcRanking ranking = tc_game_info_get_ranking (tc_game_get_info (game));
  g_autofree char *key = build_key (tc_game_get_mode (game), tc_game_get_size (game), ranking);

  if (ranking != TC_RANKING_NONE
      && tc_game_get_info (game)->order >= tc_best_scores_get_reset_order (records))
    tc_record_table_raise_number (records, TC_BEST_SCORES_GROUP, key, tc_game_get_score (game));
}

void
tc_best_scores_reset (TcRecordTable *records, guint64 order)
{
  g_auto (GStrv) keys = tc_record_table_list_keys (records, TC_BEST_SCORES_GROUP);

  tc_record_table_raise_number (records, RESET_GROUP, RESET_KEY, order);
  for (char **key = keys; *key != NULL; key++)
    tc_record_table_set_string (records, TC_BEST_SCORES_GROUP, *key, NULL);
}

void
tc_best_scores_read_settings (TcRecordTable *records, GSettings *settings)
{
  g_autoptr (GVariant) scores = g_settings_get_value (settings, TC_BEST_SCORES_KEY);
  GVariantIter iter;
  const char *key;
  guint64 score;

  g_variant_iter_init (&iter, scores);
  while (g_variant_iter_next (&iter, "{&st}", &key, &score))
    tc_record_table_raise_number (records, TC_BEST_SCORES_GROUP, key, score);
}

void
tc_best_scores_write_settings (TcRecordTable *records, GSettings *settings)
{
  g_auto (GStrv) keys = tc_record_table_list_keys (records, TC_BEST_SCORES_GROUP);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, TC_BEST_SCORES_KEY);
  g_autoptr (GVariant) scores = NULL;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{st}"));
  for (char **key = keys; *key != NULL; key++)
    g_variant_builder_add (&builder, "{st}", *key,
                           tc_record_table_get_number (records, TC_BEST_SCORES_GROUP, *key));
  scores = g_variant_ref_sink (g_variant_builder_end (&builder));
  if (!g_variant_equal (scores, stored))
    g_settings_set_value (settings, TC_BEST_SCORES_KEY, scores);
}

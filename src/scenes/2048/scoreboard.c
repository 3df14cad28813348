#include "scenes/2048/scoreboard.h"

#include <glib/gi18n.h>

#include "core/store/standing.h"
#include "paint/text.h"
#include "scenes/scene.h"

typedef enum
{
  PROP_SCORE = 1,
  PROP_BEST,
  PROP_BEST_TITLE,
} Property;

struct _TcScoreboard
{
  GObject parent_instance;
  char *texts[PROP_BEST_TITLE + 1];
};

static GParamSpec *properties[PROP_BEST_TITLE + 1];

G_DEFINE_FINAL_TYPE (TcScoreboard, tc_scoreboard, G_TYPE_OBJECT)

static void
take_text (TcScoreboard *self, Property property, char *text)
{
  g_autofree char *old = self->texts[property];

  self->texts[property] = text;
  if (g_strcmp0 (old, text) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

void
tc_scoreboard_update (TcScoreboard *self, TcGameController *controller)
{
  TcGameStore *store = tc_game_controller_get_store (controller);
  const TcGame *game = tc_game_controller_get_game (controller);
  const TcAssistFlags flags = tc_game_get_info (game)->assist_flags;
  const gboolean assisted = flags != 0 && !(flags & TC_ASSIST_AUTOPLAY);

  take_text (self, PROP_BEST,
             tc_format_count (store != NULL ? tc_standing_get_best_score (store, game) : 0));
  /* Translators: the best score among games that used undo, a hint or a set position. */
  take_text (self, PROP_BEST_TITLE,
             g_strdup (assisted ? _ ("Best, Assisted") : C_ ("score", "Best")));
  take_text (self, PROP_SCORE, tc_format_count (tc_game_get_score (game)));
}

static void
tc_scoreboard_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, TC_SCOREBOARD (object)->texts[id]);
}

static void
tc_scoreboard_finalize (GObject *object)
{
  TcScoreboard *self = TC_SCOREBOARD (object);

  for (gsize i = 0; i < G_N_ELEMENTS (self->texts); i++)
    g_free (self->texts[i]);
  G_OBJECT_CLASS (tc_scoreboard_parent_class)->finalize (object);
}

static void
tc_scoreboard_class_init (TcScoreboardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = tc_scoreboard_get_property;
  object_class->finalize = tc_scoreboard_finalize;

  properties[PROP_SCORE] = g_param_spec_string ("score", NULL, NULL, NULL, TC_PARAM_READ);
  properties[PROP_BEST] = g_param_spec_string ("best", NULL, NULL, NULL, TC_PARAM_READ);
  properties[PROP_BEST_TITLE] = g_param_spec_string ("best-title", NULL, NULL, NULL, TC_PARAM_READ);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
tc_scoreboard_init (TcScoreboard *self)
{
}

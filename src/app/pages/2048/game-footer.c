#include "app/pages/2048/game-footer.h"

#include <glib/gi18n.h>

#include "app/widgets/notification-area.h"
#include "app/widgets/shrink-bin.h"
#include "core/settings.h"
#include "core/store/best-scores.h"
#include "paint/locale-format.h"
#include "paint/result-text.h"
#include "scenes/2048/game-scene.h"
#include "scenes/2048/game-text.h"

/* The introduction goes at this move. */
#define INTRODUCTION_MOVE_COUNT 5

/* That of a toast with one line. */
#define HEIGHT 44

struct _TcGameFooter
{
  AdwBin parent_instance;
  TcGameController *controller;
  GtkWidget *progress; /* NULL while the introduction shows */
  GtkLabel *goal;      /* NULL unless it does */
};

typedef enum
{
  PROP_SCENE = 1,
} Property;

G_DEFINE_FINAL_TYPE (TcGameFooter, tc_game_footer, ADW_TYPE_BIN)

/* Players of release 1.0 have best scores, but not the setting. */
static gboolean
needs_introduction (TcGameFooter *self)
{
  GSettings *settings = tc_settings_get ("2048");
  g_autoptr (GVariant) best_scores = NULL;

  if (self->progress != NULL || g_settings_get_boolean (settings, "introduced"))
    return FALSE;

  best_scores = g_settings_get_value (settings, TC_BEST_SCORES_KEY);
  if (tc_game_get_cursor (tc_game_controller_get_game (self->controller)) < INTRODUCTION_MOVE_COUNT
      && (self->goal != NULL || g_variant_n_children (best_scores) == 0))
    return TRUE;

  g_settings_set_boolean (settings, "introduced", TRUE);
  return FALSE;
}

static void
show_introduction (TcGameFooter *self, const TcGame *game)
{
  g_autofree char *tile =
      tc_format_count (tc_rank_get_value (tc_size_get_goal_rank (tc_game_get_size (game))));
  /* Translators: %s is the tile that wins. */
  g_autofree char *text = g_strdup_printf (_ ("Merge equal tiles to make %s"), tile);

  if (self->goal == NULL)
    {
      GtkWidget *lines =
          g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                        (const char *[]){ "introduction", NULL }, NULL);

      self->goal = g_object_new (GTK_TYPE_LABEL, "css-classes",
                                 (const char *[]){ "heading", "accent", NULL }, NULL);
      gtk_box_append (GTK_BOX (lines), GTK_WIDGET (self->goal));
      gtk_box_append (GTK_BOX (lines), gtk_label_new (_ ("Slide with the arrow keys, or drag")));
      adw_bin_set_child (ADW_BIN (self), g_object_new (TC_TYPE_SHRINK_BIN, "child", lines, NULL));
    }
  gtk_label_set_label (self->goal, text);
}

/* The clock shows the time of the last move, so it needs no timer. Unlike a label, an inscription
 * changes its text without a new layout of the window. */
static void
show_progress (TcGameFooter *self, const TcGame *game)
{
  const guint64 play_time = tc_game_get_info (game)->play_time;
  g_autofree char *moves = tc_format_move_count (tc_game_get_cursor (game));
  g_autofree char *time = play_time != 0 ? tc_format_duration (play_time) : NULL;
  g_autofree char *text = g_strjoin (" · ", moves, time, NULL);

  if (self->progress == NULL)
    {
      self->goal = NULL;
      self->progress = g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 0.5, "nat-chars", 28, "halign",
                                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "css-classes",
                                     (const char *[]){ "progress", "numeric", NULL }, NULL);
      adw_bin_set_child (ADW_BIN (self), self->progress);
      g_settings_bind (tc_settings_get ("2048"), "show-progress", self->progress, "visible",
                       G_SETTINGS_BIND_GET);
    }
  gtk_inscription_set_text (GTK_INSCRIPTION (self->progress),
                            tc_game_get_cursor (game) > 0 ? text : "");
}

static void
update (TcGameFooter *self)
{
  const TcGame *game = tc_game_controller_get_game (self->controller);

  if (needs_introduction (self))
    show_introduction (self, game);
  else
    show_progress (self, game);
}

static void
controller_changed_cb (TcGameFooter *self, GParamSpec *pspec, TcGameScene *scene)
{
  if (self->controller != NULL)
    g_signal_handlers_disconnect_by_data (self->controller, self);
  g_set_object (&self->controller, tc_game_scene_get_controller (scene));
  g_signal_connect_object (self->controller, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

static void
tc_game_footer_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcGameFooter *self = TC_GAME_FOOTER (object);

  if (id != PROP_SCENE)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  g_signal_connect_object (g_value_get_object (value), "notify::controller",
                           G_CALLBACK (controller_changed_cb), self, G_CONNECT_SWAPPED);
  controller_changed_cb (self, NULL, g_value_get_object (value));
}

static void
tc_game_footer_finalize (GObject *object)
{
  g_clear_object (&TC_GAME_FOOTER (object)->controller);
  G_OBJECT_CLASS (tc_game_footer_parent_class)->finalize (object);
}

static void
tc_game_footer_class_init (TcGameFooterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = tc_game_footer_set_property;
  object_class->finalize = tc_game_footer_finalize;
  g_object_class_install_property (object_class, PROP_SCENE,
                                   g_param_spec_object ("scene", NULL, NULL, TC_TYPE_GAME_SCENE,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
tc_game_footer_init (TcGameFooter *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
  tc_widget_mark_as_footer (GTK_WIDGET (self));
}

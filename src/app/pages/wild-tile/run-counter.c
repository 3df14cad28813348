#include "app/pages/wild-tile/run-counter.h"

#include <glib/gi18n.h>

#include "paint/text.h"
#include "scenes/wild-tile/run-text.h"
#include "scenes/wild-tile/wild-tile.h"

#define MIN_CHARS 7

struct _TcRunCounter
{
  GtkBox parent_instance;
  TcWildTile *scene;
  TcRunSlot slot;
  GtkLabel *title;
  /* Unlike a label, an inscription can change on every frame without a new layout. */
  GtkInscription *headline;
  GtkInscription *detail;
};

typedef enum
{
  PROP_SCENE = 1,
  PROP_SLOT,
} Property;

G_DEFINE_FINAL_TYPE (TcRunCounter, tc_run_counter, GTK_TYPE_BOX)

static const char *
get_title (TcRunCounter *self)
{
  if (self->slot == TC_RUN_SLOT_BEST)
    return tc_wild_tile_get_mode (self->scene) == TC_WILD_TILE_DAILY ? _ ("Best Today")
                                                                     : _ ("Best Run");
  return self->slot == TC_RUN_SLOT_LAST ? _ ("Last Run") : _ ("This Run");
}

static void
set_text (GtkInscription *inscription, const char *text)
{
  gtk_inscription_set_min_chars (inscription, MAX (g_utf8_strlen (text, -1), MIN_CHARS));
  gtk_inscription_set_text (inscription, text);
}

static void
update_cb (TcRunCounter *self)
{
  g_autoptr (TcRunResult) result = tc_wild_tile_copy_result (self->scene, self->slot);
  g_autofree char *headline = result->mode == TC_RUN_MODE_TARGETS
                                  ? tc_format_count (result->score)
                                  : tc_run_result_format_headline (result);
  g_autofree char *detail = tc_run_result_format_detail (result);
  const char *title = get_title (self);

  if (!g_str_equal (title, gtk_label_get_label (self->title)))
    gtk_label_set_label (self->title, title);
  set_text (self->headline, headline);
  set_text (self->detail, result->paused ? _ ("Paused") : detail);
}

static void
set_scene (TcRunCounter *self, TcWildTile *scene)
{
  g_return_if_fail (self->scene == NULL);

  self->scene = g_object_ref (scene);
  g_signal_connect_object (scene,
                           self->slot == TC_RUN_SLOT_CURRENT ? "run-changed" : "results-changed",
                           G_CALLBACK (update_cb), self, G_CONNECT_SWAPPED);
  update_cb (self);
}

static void
tc_run_counter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcRunCounter *self = TC_RUN_COUNTER (object);

  if (id == PROP_SCENE)
    set_scene (self, g_value_get_object (value));
  else if (id == PROP_SLOT)
    self->slot = g_value_get_uint (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_run_counter_dispose (GObject *object)
{
  g_clear_object (&TC_RUN_COUNTER (object)->scene);
  G_OBJECT_CLASS (tc_run_counter_parent_class)->dispose (object);
}

static void
tc_run_counter_class_init (TcRunCounterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = tc_run_counter_set_property;
  object_class->dispose = tc_run_counter_dispose;
  g_object_class_install_property (
      object_class, PROP_SCENE,
      g_param_spec_object ("scene", NULL, NULL, TC_TYPE_WILD_TILE, flags));
  g_object_class_install_property (object_class, PROP_SLOT,
                                   g_param_spec_uint ("slot", NULL, NULL, 0, TC_RUN_SLOT_BEST, 0,
                                                      flags | G_PARAM_CONSTRUCT_ONLY));

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/run-counter.ui");
  gtk_widget_class_bind_template_child (widget_class, TcRunCounter, title);
  gtk_widget_class_bind_template_child (widget_class, TcRunCounter, headline);
  gtk_widget_class_bind_template_child (widget_class, TcRunCounter, detail);
}

static void
tc_run_counter_init (TcRunCounter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

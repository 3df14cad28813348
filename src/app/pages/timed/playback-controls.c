#include "app/pages/timed/playback-controls.h"

#include <math.h>

#include "app/widgets/inner-button.h"
#include "paint/field.h"
#include "scenes/timed/timed-scene.h"

struct _TcPlaybackControls
{
  AdwBin parent_instance;
  TcScene *scene;
  GtkInscription *elapsed;
  GtkInscription *frame_time;
  GtkInscription *frame_rate;
  GtkWidget *play;
  GtkWidget *scrubber;
  GtkAdjustment *position;
  GtkWidget *speed;
  GtkWidget *easing;
  GtkStringList *easings;
  GtkWidget *cap;
  GtkStringList *caps;
  GtkWidget *trail;
  GtkWidget *drift_bug;
};

typedef enum
{
  PROP_SCENE = 1,
} Property;

G_DEFINE_FINAL_TYPE (TcPlaybackControls, tc_playback_controls, ADW_TYPE_BIN)

static char *
format_frame_rate (double rate)
{
  /* Translators: %.0f is a number of frames a second. */
  return g_strdup_printf (_ ("%.0f fps"), rate);
}

/* An inscription takes a new text without a new layout, as long as it need not grow. */
static void
take_text (GtkInscription *readout, char *text)
{
  const guint length = g_utf8_strlen (text, -1);

  gtk_inscription_set_min_chars (readout, MAX (length, gtk_inscription_get_min_chars (readout)));
  gtk_inscription_set_text (readout, text);
  g_free (text);
}

static void
update_readouts (TcPlaybackControls *self)
{
  double elapsed, frame_time;

  g_object_get (self->scene, "elapsed", &elapsed, "frame-time", &frame_time, NULL);
  take_text (self->elapsed, tc_format_milliseconds (elapsed, 0));
  take_text (self->frame_time, tc_format_milliseconds (frame_time, 1));
  take_text (self->frame_rate, format_frame_rate (frame_time > 0 ? 1000 / frame_time : 0));
}

/* Only the user's own moves seek; the slider follows the scene through a binding. */
static gboolean
scrub_cb (TcPlaybackControls *self, GtkScrollType scroll, double position)
{
  const gboolean is_step =
      scroll >= GTK_SCROLL_STEP_BACKWARD && scroll != GTK_SCROLL_START && scroll != GTK_SCROLL_END;

  /* A key goes on past the end of a lap, where the pointer stops. */
  if (is_step)
    g_action_group_activate_action (
        tc_scene_get_actions (self->scene), "step",
        g_variant_new_int32 (lround ((position - gtk_adjustment_get_value (self->position))
                                     / gtk_adjustment_get_step_increment (self->position))));
  else
    g_object_set (self->scene, "position", MAX (position, 0), NULL);
  return TRUE;
}

static void
tc_playback_controls_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
  TcPlaybackControls *self = TC_PLAYBACK_CONTROLS (object);
  const GBindingFlags follow = G_BINDING_SYNC_CREATE, both = follow | G_BINDING_BIDIRECTIONAL;

  g_return_if_fail (self->scene == NULL);

  self->scene = g_value_dup_object (value);
  g_object_bind_property (self->scene, "playing", self->play, "playing", follow);
  g_object_bind_property (self->scene, "duration", self->position, "upper", follow);
  g_object_bind_property (self->scene, "position", self->position, "value", follow);
  g_object_bind_property (self->scene, "speed-choice", self->speed, "selected", both);
  g_object_bind_property (self->scene, "cap-choice", self->cap, "selected", both);
  g_object_bind_property (self->scene, "easing", self->easing, "selected", both);
  g_object_bind_property (self->scene, "has-easing", self->easing, "visible", follow);
  g_object_bind_property (self->scene, "trail", self->trail, "active", both);
  g_object_bind_property (self->scene, "drift-bug", self->drift_bug, "active", both);
  g_signal_connect_object (self->scene, "notify::elapsed", G_CALLBACK (update_readouts), self,
                           G_CONNECT_SWAPPED);
  update_readouts (self);
}

static void
tc_playback_controls_dispose (GObject *object)
{
  g_clear_object (&TC_PLAYBACK_CONTROLS (object)->scene);
  G_OBJECT_CLASS (tc_playback_controls_parent_class)->dispose (object);
}

static void
tc_playback_controls_class_init (TcPlaybackControlsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = tc_playback_controls_set_property;
  object_class->dispose = tc_playback_controls_dispose;
  g_object_class_install_property (object_class, PROP_SCENE,
                                   g_param_spec_object ("scene", NULL, NULL, TC_TYPE_TIMED_SCENE,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/playback-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, elapsed);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, frame_time);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, frame_rate);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, play);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, scrubber);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, position);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, speed);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, easing);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, easings);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, cap);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, caps);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, trail);
  gtk_widget_class_bind_template_child (widget_class, TcPlaybackControls, drift_bug);
  gtk_widget_class_bind_template_callback (widget_class, scrub_cb);
  gtk_widget_class_bind_template_callback (widget_class, tc_drop_down_selected_cb);
}

static void
tc_playback_controls_init (TcPlaybackControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < TC_TIMED_N_CAPS; i++)
    gtk_string_list_take (self->caps, tc_timed_caps[i] != 0 ? format_frame_rate (tc_timed_caps[i])
                                                            : g_strdup (_ ("No Limit")));
  for (TcEasing easing = 0; easing < TC_N_EASINGS; easing++)
    gtk_string_list_append (self->easings, tc_easing_to_string (easing));
}

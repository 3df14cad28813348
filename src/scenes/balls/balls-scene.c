/* Coloured balls spell a word, flee the pointer and spring home. */

#include <glib/gi18n.h>

#include "model/balls/gather-loop.h"
#include "paint/shapes.h"
#include "paint/text.h"
#include "scenes/balls/ball-bins.h"
#include "scenes/balls/ball-palette.h"
#include "scenes/balls/greeting.h"
#include "scenes/balls/word-pattern.h"
#include "scenes/clip-source.h"
#include "scenes/registry.h"

#define DEFAULT_WORD "Tilecade"
#define CLIP_DURATION_MS 3000

/* The ring stands in for the pointer while the keyboard is used. */
#define RING_RADIUS 14
#define RING_SPEED 7  /* units per step */
#define RING_NUDGE 12 /* so that a tap shorter than a step moves it too */

#define TC_TYPE_BALLS_SCENE (tc_balls_scene_get_type ())
G_DECLARE_FINAL_TYPE (TcBallsScene, tc_balls_scene, TC, BALLS_SCENE, TcScene)

struct _TcBallsScene
{
  TcScene parent_instance;
  TcParticleSystem *particles;
  TcRandom random;
  char *word;
  guint density;
  char *font;
  guint color_scheme;
  gboolean transparent;
  gboolean seen;                   /* until then, a new word has no old one to grow out of */
  gint64 loop_time, loop_duration; /* of a clip, in microseconds; otherwise 0 */

  TcPoint mouse;
  gboolean pressed;
  gboolean ring_shown;
  gboolean held[TC_N_DIRECTIONS];
};

typedef enum
{
  PROP_WORD = 1,
  PROP_DENSITY,
  PROP_FONT,
  PROP_COLOR_SCHEME,
  PROP_TRANSPARENT,
  PROP_COUNT_TEXT,
} Property;

static GParamSpec *properties[PROP_COUNT_TEXT + 1];

static void tc_balls_scene_clip_source_init (TcClipSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TcBallsScene, tc_balls_scene, TC_TYPE_SCENE,
                               G_IMPLEMENT_INTERFACE (TC_TYPE_CLIP_SOURCE,
                                                      tc_balls_scene_clip_source_init))

static char *
format_count (TcBallsScene *self)
{
  const guint count = self->particles->n_balls;
  g_autofree char *number = tc_format_count (count);

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s ball", "%s balls", count), number);
}

static void
update_pattern (TcBallsScene *self)
{
  TcScene *scene = TC_SCENE (self);
  const char *word = self->word;
  const TcWordStyle style = { tc_density_get_ball_count (self->density), self->font,
                              self->color_scheme };
  TcPattern *pattern = tc_word_pattern_new (word, &style);
  g_autofree char *count = NULL, *description = NULL;

  if (pattern->spots->len == 0)
    {
      tc_pattern_free (pattern);
      word = DEFAULT_WORD;
      pattern = tc_word_pattern_new (word, &style);
    }
  tc_particle_system_set_pattern (self->particles, pattern,
                                  self->seen && tc_scene_get_viewport (scene)->animations);

  count = format_count (self);
  /* Translators: the first %s is the player’s word, the second is such as “150 balls”. */
  description = g_strdup_printf (_ ("“%s” in %s"), word, count);
  tc_scene_set_description (scene, description);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COUNT_TEXT]);
  tc_scene_queue_frame (scene);
}

static void
scatter (TcBallsScene *self, TcPoint origin)
{
  tc_particle_system_withdraw (self->particles);
  tc_particle_system_scatter (self->particles, origin, &self->random);
  tc_scene_announce (TC_SCENE (self), _ ("Scattered"));
  tc_scene_queue_frame (TC_SCENE (self));
}

static void
tc_balls_scene_start (TcScene *scene)
{
  TcBallsScene *self = TC_BALLS_SCENE (scene);

  scatter (self, (TcPoint){ self->particles->width / 2, self->particles->height / 2 });
}

static void
scatter_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_balls_scene_start (self);
}

static void
steer_ring (TcBallsScene *self, TcDirection direction, gboolean held)
{
  TcPoint position = tc_particle_system_locate_pointer (self->particles), velocity = { 0, 0 };

  if (self->held[direction] == held)
    return;

  self->held[direction] = held;
  for (TcDirection each = 0; each < TC_N_DIRECTIONS; each++)
    {
      velocity.x += self->held[each] * tc_direction_get_dx (each) * RING_SPEED;
      velocity.y += self->held[each] * tc_direction_get_dy (each) * RING_SPEED;
    }
  position.x += held * tc_direction_get_dx (direction) * RING_NUDGE;
  position.y += held * tc_direction_get_dy (direction) * RING_NUDGE;

  self->ring_shown = TRUE;
  tc_particle_system_point (self->particles, position, velocity);
  tc_scene_queue_frame (TC_SCENE (self));
}

static void
release_pointer (TcBallsScene *self)
{
  memset (self->held, 0, sizeof self->held);
  tc_particle_system_withdraw (self->particles);
  if (self->ring_shown)
    tc_scene_queue_frame (TC_SCENE (self));
  self->ring_shown = FALSE;
}

static void
follow_mouse (TcBallsScene *self, TcPoint position)
{
  /* A toolkit may repeat the last position, which must not keep the scene awake. */
  const gboolean moved = position.x != self->mouse.x || position.y != self->mouse.y;

  self->mouse = position;
  /* With animations off, passing over the word is not asking it to move; dragging is. */
  if (!moved || !(self->pressed || tc_scene_get_viewport (TC_SCENE (self))->animations))
    return;

  release_pointer (self);
  tc_particle_system_point (self->particles, position, (TcPoint){ 0, 0 });
  tc_scene_queue_frame (TC_SCENE (self));
}

static gboolean
handle_key (TcBallsScene *self, const TcEvent *event)
{
  const gboolean pressed = event->type == TC_EVENT_KEY_PRESS;

  if (event->key == TC_KEY_DIRECTION)
    steer_ring (self, event->direction, pressed);
  else if (event->key == TC_KEY_ACTIVATE && pressed)
    {
      release_pointer (self);
      tc_balls_scene_start (TC_SCENE (self));
    }
  else
    return FALSE;
  return TRUE;
}

static gboolean
tc_balls_scene_handle_event (TcScene *scene, const TcEvent *event)
{
  TcBallsScene *self = TC_BALLS_SCENE (scene);
  const TcPoint position = { event->x, event->y };

  switch (event->type)
    {
    case TC_EVENT_KEY_PRESS:
    case TC_EVENT_KEY_RELEASE:
      return handle_key (self, event);
    case TC_EVENT_POINTER_MOVE:
      follow_mouse (self, position);
      break;
    case TC_EVENT_PRESS:
    case TC_EVENT_RELEASE:
      self->pressed = event->type == TC_EVENT_PRESS;
      break;
    case TC_EVENT_CLICK:
      release_pointer (self);
      scatter (self, position);
      break;
    case TC_EVENT_POINTER_LEAVE:
    case TC_EVENT_SUSPEND:
      self->pressed = FALSE;
      release_pointer (self);
      break;
    case TC_EVENT_SWIPE:
      return FALSE;
    }
  return TRUE;
}

static gboolean
tc_balls_scene_advance (TcScene *scene, gint64 microseconds)
{
  TcBallsScene *self = TC_BALLS_SCENE (scene);

  self->seen = TRUE;
  if (self->loop_duration == 0)
    return tc_particle_system_advance (self->particles, microseconds);

  self->loop_time += microseconds;
  return TRUE;
}

static gboolean
tc_balls_scene_is_transparent (TcScene *scene)
{
  return TC_BALLS_SCENE (scene)->transparent;
}

static TcClipRange
tc_balls_scene_get_default_range (TcClipSource *source)
{
  return (TcClipRange){ CLIP_DURATION_MS };
}

static TcScene *
tc_balls_scene_create_clip (TcClipSource *source, const TcViewport *viewport,
                            const TcClipRange *range)
{
  TcScene *clip = tc_clip_source_duplicate (source, viewport);

  TC_BALLS_SCENE (clip)->loop_duration = (gint64) range->duration_ms * 1000;
  return clip;
}

static void
tc_balls_scene_clip_source_init (TcClipSourceInterface *iface)
{
  iface->get_default_range = tc_balls_scene_get_default_range;
  iface->create_clip = tc_balls_scene_create_clip;
}

static void
tc_balls_scene_viewport_changed (TcScene *scene)
{
  const TcViewport *viewport = tc_scene_get_viewport (scene);

  tc_particle_system_resize (TC_BALLS_SCENE (scene)->particles, viewport->width, viewport->height);
}

static void
draw_ring_cb (gconstpointer data, cairo_t *cr)
{
  const TcTheme *theme = data;

  tc_path_circle (cr, 0, 0, RING_RADIUS);
  tc_set_color (cr, theme->background);
  cairo_set_line_width (cr, 7);
  cairo_stroke_preserve (cr);
  tc_set_color (cr, theme->foreground);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
}

static void
tc_balls_scene_build_display_list (TcScene *scene, TcDisplayList *list)
{
  TcBallsScene *self = TC_BALLS_SCENE (scene);
  const TcViewport *viewport = tc_scene_get_viewport (scene);
  const TcPoint pointer = tc_particle_system_locate_pointer (self->particles);
  const TcDisplayItem ring = { draw_ring_cb, viewport->theme,
                               tc_rect_inset ((TcRect){ 0 }, -RING_RADIUS - 4) };

  if (self->loop_duration > 0)
    tc_gather_loop_position_balls (self->particles, tc_scene_get_seed (scene), self->loop_time,
                                   self->loop_duration);
  tc_display_list_add_balls (list, viewport, self->particles);
  if (self->ring_shown)
    tc_display_list_add_transformed (list, &ring, (TcTransform){ pointer.x, pointer.y, 1, 1 });
}

static void
tc_balls_scene_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcBallsScene *self = TC_BALLS_SCENE (object);

  switch ((Property) id)
    {
    case PROP_WORD:
      g_value_set_string (value, self->word);
      break;
    case PROP_DENSITY:
      g_value_set_uint (value, self->density);
      break;
    case PROP_FONT:
      g_value_set_string (value, self->font);
      break;
    case PROP_COLOR_SCHEME:
      g_value_set_uint (value, self->color_scheme);
      break;
    case PROP_TRANSPARENT:
      g_value_set_boolean (value, self->transparent);
      break;
    case PROP_COUNT_TEXT:
      g_value_take_string (value, format_count (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* Both return whether the value changed. @text: (transfer full) */
static gboolean
replace_text (char **field, char *text)
{
  const gboolean changed = !g_str_equal (*field, text);

  g_free (*field);
  *field = text;
  return changed;
}

static gboolean
replace_number (guint *field, guint number)
{
  const gboolean changed = *field != number;

  *field = number;
  return changed;
}

static void
tc_balls_scene_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcBallsScene *self = TC_BALLS_SCENE (object);
  gboolean changed = FALSE;

  switch ((Property) id)
    {
    case PROP_WORD:
      changed = replace_text (&self->word, tc_greeting_normalize (g_value_get_string (value),
                                                                  TC_GREETING_MAX_LENGTH, NULL));
      break;
    case PROP_DENSITY:
      changed = replace_number (&self->density, g_value_get_uint (value));
      break;
    case PROP_FONT:
      changed = replace_text (&self->font,
                              tc_greeting_normalize (g_value_get_string (value), G_MAXUINT8, NULL));
      break;
    case PROP_COLOR_SCHEME:
      changed = replace_number (&self->color_scheme, g_value_get_uint (value));
      break;
    case PROP_TRANSPARENT:
      self->transparent = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  if (changed)
    update_pattern (self);
}

static void
tc_balls_scene_constructed (GObject *object)
{
  TcBallsScene *self = TC_BALLS_SCENE (object);

  G_OBJECT_CLASS (tc_balls_scene_parent_class)->constructed (object);
  self->random = tc_random_new (tc_scene_get_seed (TC_SCENE (self)), 0);
  update_pattern (self);
}

static void
tc_balls_scene_finalize (GObject *object)
{
  TcBallsScene *self = TC_BALLS_SCENE (object);

  tc_particle_system_free (self->particles);
  g_free (self->word);
  g_free (self->font);
  G_OBJECT_CLASS (tc_balls_scene_parent_class)->finalize (object);
}

static void
tc_balls_scene_class_init (TcBallsSceneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TcSceneClass *scene_class = TC_SCENE_CLASS (klass);

  object_class->get_property = tc_balls_scene_get_property;
  object_class->set_property = tc_balls_scene_set_property;
  object_class->constructed = tc_balls_scene_constructed;
  object_class->finalize = tc_balls_scene_finalize;
  scene_class->build_display_list = tc_balls_scene_build_display_list;
  scene_class->advance = tc_balls_scene_advance;
  scene_class->handle_event = tc_balls_scene_handle_event;
  scene_class->viewport_changed = tc_balls_scene_viewport_changed;
  scene_class->is_transparent = tc_balls_scene_is_transparent;
  scene_class->start = tc_balls_scene_start;

  properties[PROP_WORD] = g_param_spec_string ("word", NULL, NULL, DEFAULT_WORD, TC_PARAM_WRITE);
  properties[PROP_DENSITY] =
      g_param_spec_uint ("density", NULL, NULL, 0, TC_N_DENSITIES - 1, 0, TC_PARAM_WRITE);
  properties[PROP_FONT] = g_param_spec_string ("font", NULL, NULL, "", TC_PARAM_WRITE);
  properties[PROP_COLOR_SCHEME] =
      g_param_spec_uint ("color-scheme", NULL, NULL, 0, TC_N_BALL_SCHEMES - 1, 0, TC_PARAM_WRITE);
  properties[PROP_TRANSPARENT] =
      g_param_spec_boolean ("transparent", NULL, NULL, FALSE, TC_PARAM_WRITE);
  properties[PROP_COUNT_TEXT] = g_param_spec_string ("count-text", NULL, NULL, "", TC_PARAM_READ);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
tc_balls_scene_init (TcBallsScene *self)
{
  static const GActionEntry actions[] = { { "scatter", scatter_cb } };
  const TcViewport *viewport = tc_scene_get_viewport (TC_SCENE (self));

  self->particles = tc_particle_system_new (viewport->width, viewport->height);
  self->word = g_strdup (DEFAULT_WORD);
  self->font = g_strdup ("");
  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
}

static const TcShortcut shortcuts[] = {
  { "Left Up Down Right", N_ ("Push") },
  { "space", N_ ("Scatter") },
  { NULL },
};

const TcSceneInfo tc_balls_info = {
  .id = "balls",
  .get_type = tc_balls_scene_get_type,
  .group = TC_GROUP_DEMOS,
  .title = N_ ("Balls"),
  .how_to_play =
      N_ ("Type a word, or a greeting of several lines, and the balls spell it. They flee the "
          "pointer, or a ring that the arrow keys move, and then find their way home. "
          "Click or press Space to scatter them. Export Clip saves them as a looping GIF."),
  .technique = N_ ("The word is drawn off screen, and its ink gives each ball a home. The balls "
                   "move in fixed steps of 1/60 s, so they behave alike on every display. Filling "
                   "thousands of circles is slow, so each ball is a letter in a custom font: Cairo "
                   "draws it once and stamps copies."),
  .lesson = "pointer",
  .shortcuts = shortcuts,
};

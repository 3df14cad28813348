#include "scenes/basics/basics.h"

#include <glib/gi18n.h>

#include "scenes/basics/guide-painter.h"
#include "scenes/basics/listing.h"
#include "scenes/basics/state-panel.h"

#define STEP_DURATION (1200 * G_TIME_SPAN_MILLISECOND)
#define PICK_RADIUS 18

struct _TcBasics
{
  TcScene parent_instance;
  GHashTable *copies; /* from a name to the editable TcExample, created on the first visit */
  guint index;        /* of the current example */
  guint edit_count;
  TcExampleEditor editor;
  TcLessonPlayer *player; /* NULL unless the example is a lesson */
  gboolean grid;
  gboolean playing;
  gint64 step_elapsed;
  TcEvent last_pointer_event;
};

/* An example with the user's edits. */
typedef struct
{
  TcExample example;
  gboolean edited;
} Copy;

typedef enum
{
  PROP_EXAMPLE = 1,
  PROP_GRID,
  PROP_BUG,
} Property;

static guint updated_signal;

G_DEFINE_FINAL_TYPE (TcBasics, tc_basics, TC_TYPE_SCENE)

static Copy *
get_copy (TcBasics *self)
{
  const TcExample *original = tc_example_get_nth (self->index);
  Copy *copy = g_hash_table_lookup (self->copies, original->name);

  if (copy == NULL)
    {
      copy = g_new (Copy, 1);
      *copy = (Copy){ *original };
      g_hash_table_insert (self->copies, (char *) original->name, copy);
    }
  return copy;
}

static guint
get_last_step (TcBasics *self)
{
  return tc_example_get_last_step (self->editor.example);
}

static gboolean
can_play (TcBasics *self)
{
  return self->player == NULL || tc_lesson_player_has_loop (self->player);
}

static TcGalleryView
get_view (TcBasics *self)
{
  const TcViewport *viewport = tc_scene_get_viewport (TC_SCENE (self));

  return (TcGalleryView){ tc_gallery_layout_compute (self->editor.example, viewport),
                          viewport->theme,
                          &self->editor,
                          self->player,
                          self->grid && self->player == NULL,
                          self->edit_count };
}

/* The code of a lesson's section is too long to speak. */
static char *
describe_step (TcBasics *self)
{
  const TcExample *example = self->editor.example;
  const guint step = self->editor.step;
  const TcCallInfo *call = &tc_calls[example->steps[step].call];
  GString *text = g_string_new (NULL);

  /* Translators: an example's title, then which of its steps is shown. */
  g_string_printf (text, _ ("%s, step %u of %u."), _ (example->title), step, get_last_step (self));
  for (TcLanguage language = 0; self->player == NULL && language < TC_N_LANGUAGES; language++)
    {
      g_autofree char *code = tc_listing_format_step (example, step, language);

      g_string_append_printf (text, " %s", code);
    }
  g_string_append_printf (text, " %s", _ (call->meaning));
  if (call->difference != NULL)
    g_string_append_printf (text, " %s", _ (call->difference));
  return g_string_free (text, FALSE);
}

static void
emit_updated (TcBasics *self)
{
  TcScene *scene = TC_SCENE (self);
  g_autofree char *description = describe_step (self);

  tc_scene_enable_action (scene, "previous", self->editor.step > 0);
  tc_scene_enable_action (scene, "next", self->editor.step < get_last_step (self));
  tc_scene_enable_action (scene, "toggle-play", can_play (self));
  tc_scene_enable_action (scene, "reset", self->player != NULL || get_copy (self)->edited);
  tc_scene_set_description (scene, description);
  g_signal_emit (self, updated_signal, 0);
  tc_scene_queue_frame (scene);
}

static void
show_step (TcBasics *self, guint step)
{
  tc_example_editor_show_step (&self->editor, &get_copy (self)->example, step);
  emit_updated (self);
  tc_scene_announce (TC_SCENE (self), tc_scene_get_description (TC_SCENE (self)));
}

/* An example opens finished, and a lesson at its start. */
static void
show_example (TcBasics *self, guint index)
{
  const TcExample *example = tc_example_get_nth (index);

  self->index = index;
  self->edit_count++;
  g_clear_pointer (&self->player, tc_lesson_player_free);
  if (tc_example_is_lesson (example))
    self->player = tc_lesson_player_new (example);
  self->playing = self->player != NULL && can_play (self)
                  && tc_scene_get_viewport (TC_SCENE (self))->animations;

  tc_scene_announce (TC_SCENE (self), _ (example->summary));
  show_step (self, self->player != NULL ? 0 : G_MAXUINT);
  g_object_notify (G_OBJECT (self), "example");
  g_object_notify (G_OBJECT (self), "bug");
}

static void
finish_edit (TcBasics *self)
{
  get_copy (self)->edited = TRUE;
  self->edit_count++;
  self->playing = FALSE;
  emit_updated (self);
}

static void
set_playing (TcBasics *self, gboolean playing)
{
  self->playing = playing && can_play (self);
  /* A finished example starts over with the next frame. */
  self->step_elapsed =
      self->editor.step == get_last_step (self) ? STEP_DURATION : STEP_DURATION / 2;
  emit_updated (self);
}

static void
set_bug_enabled (TcBasics *self, gboolean enabled)
{
  if (self->editor.example->bug.title == NULL || self->editor.example->bug.enabled == enabled)
    return;

  tc_example_set_bug_enabled (self->editor.example, enabled);
  self->edit_count++;
  show_step (self, self->editor.step);
}

const TcExample *
tc_basics_get_example (TcBasics *self)
{
  g_return_val_if_fail (TC_IS_BASICS (self), NULL);

  return self->editor.example;
}

guint
tc_basics_get_edit_count (TcBasics *self)
{
  g_return_val_if_fail (TC_IS_BASICS (self), 0);

  return self->edit_count;
}

guint
tc_basics_get_step (TcBasics *self)
{
  g_return_val_if_fail (TC_IS_BASICS (self), 0);

  return self->editor.step;
}

void
tc_basics_set_step (TcBasics *self, guint step)
{
  g_return_if_fail (TC_IS_BASICS (self));

  self->playing = self->playing && self->player != NULL;
  show_step (self, step);
}

gboolean
tc_basics_is_playing (TcBasics *self)
{
  g_return_val_if_fail (TC_IS_BASICS (self), FALSE);

  return self->playing;
}

const TcStep *
tc_basics_get_editable (TcBasics *self, TcCallTraits trait)
{
  const TcStep *found = NULL;

  g_return_val_if_fail (TC_IS_BASICS (self), NULL);

  for (guint step = self->editor.step; found == NULL && step <= get_last_step (self); step++)
    found = tc_example_find_latest (self->editor.example, step, trait);
  return found;
}

void
tc_basics_set_color (TcBasics *self, guint32 rgb)
{
  TcStep *step = (TcStep *) tc_basics_get_editable (self, TC_TRAIT_COLOR);

  g_return_if_fail (step != NULL);

  step->rgb = rgb & 0xffffff;
  tc_example_editor_update (&self->editor);
  finish_edit (self);
}

void
tc_basics_set_line_width (TcBasics *self, guint width)
{
  TcStep *step = (TcStep *) tc_basics_get_editable (self, TC_TRAIT_WIDTH);

  g_return_if_fail (step != NULL);

  step->args[0] = CLAMP (width, 1, TC_MAX_LINE_WIDTH);
  tc_example_editor_update (&self->editor);
  finish_edit (self);
}

static void
previous_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_basics_set_step (self, MAX (tc_basics_get_step (self), 1) - 1);
}

static void
next_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  tc_basics_set_step (self, tc_basics_get_step (self) + 1);
}

static void
toggle_play_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_playing (self, !tc_basics_is_playing (self));
}

static void
reset_cb (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TcBasics *self = data;

  *get_copy (self) = (Copy){ *tc_example_get_nth (self->index) };
  self->edit_count++;
  if (self->player != NULL)
    {
      tc_lesson_player_free (self->player);
      self->player = tc_lesson_player_new (self->editor.example);
    }
  show_step (self, self->editor.step);
  g_object_notify (G_OBJECT (self), "bug");
}

static void
show_example_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_object_set (self, "example", g_variant_get_string (name, NULL), NULL);
}

static void
announce_handle (TcBasics *self)
{
  const TcExampleEditor *editor = &self->editor;
  g_autofree char *code = NULL;

  if (editor->active_handle < 0)
    return;

  code = tc_listing_format_step (editor->example, editor->handles.items[editor->active_handle].step,
                                 TC_LANGUAGE_CANVAS);
  tc_scene_announce (TC_SCENE (self), code);
  tc_scene_queue_frame (TC_SCENE (self));
}

static void
handle_direction_key (TcBasics *self, const TcEvent *event)
{
  const gboolean forwards =
      event->direction == TC_DIRECTION_RIGHT || event->direction == TC_DIRECTION_DOWN;

  if (!event->shift)
    (forwards ? next_cb : previous_cb) (NULL, NULL, self);
  else if (tc_example_editor_nudge_handle (&self->editor, event->direction))
    {
      finish_edit (self);
      announce_handle (self);
    }
}

static gboolean
handle_key (TcBasics *self, const TcEvent *event)
{
  const guint count = tc_example_get_count ();

  if (event->key == TC_KEY_DIRECTION)
    handle_direction_key (self, event);
  else if (event->key == TC_KEY_HOME || event->key == TC_KEY_END)
    tc_basics_set_step (self, event->key == TC_KEY_HOME ? 0 : get_last_step (self));
  else if (event->key == TC_KEY_PAGE_UP || event->key == TC_KEY_PAGE_DOWN)
    show_example (self, (self->index + (event->key == TC_KEY_PAGE_UP ? count - 1 : 1)) % count);
  else if (event->character == 'p' && tc_example_editor_select_next_handle (&self->editor))
    announce_handle (self);
  else if (event->is_repeat)
    return event->key == TC_KEY_ACTIVATE;
  else if (event->key == TC_KEY_ACTIVATE)
    set_playing (self, !self->playing);
  else if (event->character == 'g')
    g_object_set (self, "grid", !self->grid, NULL);
  else if (event->character == 'b')
    g_object_set (self, "bug", !self->editor.example->bug.enabled, NULL);
  else if (event->character == 'r')
    reset_cb (NULL, NULL, self);
  else
    return FALSE;
  return TRUE;
}

/* A lesson that is steered by keys pauses without the focus, and a key resumes it. */
static gboolean
handle_lesson_event (TcBasics *self, const TcEvent *event)
{
  const gboolean handled = tc_lesson_player_handle_event (self->player, event);

  if (event->type == TC_EVENT_SUSPEND && tc_lesson_player_takes_keys (self->player))
    set_playing (self, FALSE);
  else if (handled && event->type == TC_EVENT_KEY_PRESS && !self->playing && can_play (self))
    set_playing (self, TRUE);

  if (handled)
    tc_scene_queue_frame (TC_SCENE (self));
  return handled;
}

static gboolean
handle_editor_pointer (TcBasics *self, const TcEvent *event, const TcGalleryLayout *layout)
{
  if (event->type == TC_EVENT_KEY_RELEASE || event->type == TC_EVENT_CLICK
      || event->type == TC_EVENT_SWIPE)
    return FALSE;

  if (tc_example_editor_handle_pointer (&self->editor, event,
                                        PICK_RADIUS * MAX (layout->unit, 1) / layout->zoom))
    finish_edit (self);
  tc_scene_queue_frame (TC_SCENE (self));
  return event->type != TC_EVENT_SUSPEND;
}

static gboolean
tc_basics_handle_event (TcScene *scene, const TcEvent *event)
{
  TcBasics *self = TC_BASICS (scene);
  const TcGalleryLayout layout = get_view (self).layout;
  TcEvent on_page = *event;

  /* GTK repeats the last motion after a relayout, which must not undo a selection made by key. */
  if (event->type == TC_EVENT_POINTER_MOVE && event->x == self->last_pointer_event.x
      && event->y == self->last_pointer_event.y)
    return TRUE;
  if (event->type == TC_EVENT_POINTER_MOVE || event->type == TC_EVENT_POINTER_LEAVE
      || event->type == TC_EVENT_PRESS)
    self->last_pointer_event = *event;

  on_page.x = (event->x - layout.page.x) / layout.zoom;
  on_page.y = (event->y - layout.page.y) / layout.zoom;
  if (self->player != NULL && handle_lesson_event (self, &on_page))
    return TRUE;
  if (event->type == TC_EVENT_KEY_PRESS)
    return handle_key (self, event);
  return self->player == NULL && handle_editor_pointer (self, &on_page, &layout);
}

static gboolean
tc_basics_advance (TcScene *scene, gint64 microseconds)
{
  TcBasics *self = TC_BASICS (scene);

  if (self->player != NULL)
    {
      if (self->playing)
        tc_lesson_player_advance (self->player, microseconds);
      return self->playing;
    }

  for (self->step_elapsed += microseconds; self->playing && self->step_elapsed >= STEP_DURATION;
       self->step_elapsed -= STEP_DURATION)
    {
      const guint step = (self->editor.step + 1) % (get_last_step (self) + 1);

      self->playing = step < get_last_step (self);
      show_step (self, step);
    }
  return self->playing;
}

static void
tc_basics_start (TcScene *scene)
{
  set_playing (TC_BASICS (scene), TRUE);
}

static void
tc_basics_build_display_list (TcScene *scene, TcDisplayList *list)
{
  const TcGalleryView view = get_view (TC_BASICS (scene));

  tc_page_add_items (&view, list);
  if (view.player == NULL)
    {
      tc_state_panel_add_items (&view, list);
      tc_guides_add_items (&view, list);
    }
}

static void
tc_basics_draw_export (TcScene *scene, cairo_t *cr)
{
  const TcGalleryView view = get_view (TC_BASICS (scene));

  tc_page_draw_export (&view, cr);
}

static void
tc_basics_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TcBasics *self = TC_BASICS (object);

  switch ((Property) id)
    {
    case PROP_EXAMPLE:
      g_value_set_string (value, self->editor.example->name);
      break;
    case PROP_GRID:
      g_value_set_boolean (value, self->grid);
      break;
    case PROP_BUG:
      g_value_set_boolean (value, self->editor.example->bug.enabled);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_basics_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TcBasics *self = TC_BASICS (object);
  guint index = 0;

  switch ((Property) id)
    {
    case PROP_EXAMPLE:
      tc_example_find_index (g_value_get_string (value), &index, NULL);
      show_example (self, index);
      break;
    case PROP_GRID:
      self->grid = g_value_get_boolean (value);
      tc_scene_queue_frame (TC_SCENE (self));
      break;
    case PROP_BUG:
      set_bug_enabled (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_basics_finalize (GObject *object)
{
  TcBasics *self = TC_BASICS (object);

  tc_example_editor_clear (&self->editor);
  g_clear_pointer (&self->player, tc_lesson_player_free);
  g_hash_table_unref (self->copies);
  G_OBJECT_CLASS (tc_basics_parent_class)->finalize (object);
}

static void
tc_basics_class_init (TcBasicsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TcSceneClass *scene_class = TC_SCENE_CLASS (klass);

  object_class->get_property = tc_basics_get_property;
  object_class->set_property = tc_basics_set_property;
  object_class->finalize = tc_basics_finalize;
  scene_class->build_display_list = tc_basics_build_display_list;
  scene_class->draw_export = tc_basics_draw_export;
  scene_class->advance = tc_basics_advance;
  scene_class->handle_event = tc_basics_handle_event;
  scene_class->start = tc_basics_start;

  g_object_class_install_property (
      object_class, PROP_EXAMPLE,
      g_param_spec_string ("example", NULL, NULL, tc_example_get_nth (0)->name, TC_PARAM_WRITE));
  g_object_class_install_property (object_class, PROP_GRID,
                                   g_param_spec_boolean ("grid", NULL, NULL, TRUE, TC_PARAM_WRITE));
  g_object_class_install_property (object_class, PROP_BUG,
                                   g_param_spec_boolean ("bug", NULL, NULL, FALSE, TC_PARAM_WRITE));
  updated_signal = g_signal_new ("updated", TC_TYPE_BASICS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
tc_basics_init (TcBasics *self)
{
  static const GActionEntry actions[] = {
    { "previous", previous_cb },
    { "next", next_cb },
    { "toggle-play", toggle_play_cb },
    { "reset", reset_cb },
    { "show-example", show_example_cb, "s" },
  };

  tc_scene_add_actions (TC_SCENE (self), actions, G_N_ELEMENTS (actions));
  self->copies = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  self->grid = TRUE;
  show_example (self, 0);
}

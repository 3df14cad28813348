#include "app/pages/basics/gallery.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/pages/basics/example-chooser.h"
#include "app/pages/basics/listing-view.h"
#include "app/widgets/inner-button.h"
#include "app/widgets/labelled-switch.h"

/* The share of the page that the scene view and its controls take. */
#define PICTURE_SHARE_BESIDE 0.48
#define PICTURE_SHARE_BESIDE_LESSON 0.34
#define PICTURE_SHARE_ABOVE 0.56

struct _TcGallery
{
  GtkWidget parent_instance;
  TcBasics *scene;
  gboolean shows_pause;

  GtkWidget *picture_box;
  GtkWidget *listing;
  AdwBin *scene_bin;
  GtkMenuButton *example_button;
  GtkLabel *title;
  GtkColorChooser *color_button;
  GtkWidget *width_button;
  GtkLabel *width_label;
  GtkAdjustment *line_width;
  GtkWidget *grid_button;
  GtkLabel *summary;
  AdwBin *bug_bin;
  GtkWidget *play_button;
  GtkRange *step_scale;
  GtkInscription *step_label; /* unlike a label, it keeps its size */
};

typedef enum
{
  PROP_SCENE = 1,
  PROP_SCENE_VIEW,
} Property;

G_DEFINE_FINAL_TYPE (TcGallery, tc_gallery, GTK_TYPE_WIDGET)

static void
update_playback_controls (TcGallery *self)
{
  const guint step = tc_basics_get_step (self->scene);
  const guint last = tc_example_get_last_step (tc_basics_get_example (self->scene));
  g_autofree char *count = g_strdup_printf ("%u/%u", step, last);

  gtk_range_set_range (self->step_scale, 0, last);
  gtk_range_set_value (self->step_scale, step);
  gtk_inscription_set_text (self->step_label, count);

  /* A new tooltip costs several round trips to the display server. */
  if (self->shows_pause != tc_basics_is_playing (self->scene))
    {
      self->shows_pause = !self->shows_pause;
      g_object_set (self->play_button, "playing", self->shows_pause, NULL);
    }
}

static void
update_tools (TcGallery *self)
{
  const TcStep *color_step = tc_basics_get_editable (self->scene, TC_TRAIT_COLOR);
  const TcStep *width_step = tc_basics_get_editable (self->scene, TC_TRAIT_WIDTH);
  const TcColor color = tc_color_from_rgb (color_step != NULL ? color_step->rgb : 0);
  const int width = width_step != NULL ? width_step->args[0] : 1;
  /* Translators: a line's width in pixels. */
  g_autofree char *width_text = g_strdup_printf (_ ("%d px"), width);

  gtk_color_chooser_set_rgba (self->color_button,
                              &(GdkRGBA){ color.red, color.green, color.blue, 1 });
  gtk_widget_set_sensitive (GTK_WIDGET (self->color_button), color_step != NULL);
  gtk_label_set_label (self->width_label, width_text);
  gtk_adjustment_set_value (self->line_width, width);
  gtk_widget_set_sensitive (self->width_button, width_step != NULL);
}

static void
update_bug_switch (TcGallery *self, const TcExampleBug *bug)
{
  gtk_widget_set_visible (GTK_WIDGET (self->bug_bin), bug->title != NULL);
  if (bug->title == NULL)
    return;

  if (adw_bin_get_child (self->bug_bin) == NULL)
    {
      adw_bin_set_child (self->bug_bin, g_object_new (TC_TYPE_LABELLED_SWITCH, NULL));
      g_object_bind_property (self->scene, "bug", adw_bin_get_child (self->bug_bin), "active",
                              G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    }
  g_object_set (adw_bin_get_child (self->bug_bin), "label", _ (bug->title), NULL);
}

static void
update_example (TcGallery *self)
{
  const TcExample *example = tc_basics_get_example (self->scene);
  const gboolean editable = !tc_example_is_lesson (example);

  gtk_label_set_label (self->title, _ (example->title));
  gtk_label_set_label (self->summary, _ (example->summary));
  gtk_widget_set_visible (GTK_WIDGET (self->color_button), editable);
  gtk_widget_set_visible (self->width_button, editable);
  gtk_widget_set_visible (self->grid_button, editable);
  update_bug_switch (self, &example->bug);
}

/* Once a choice is made, Space and the arrows should step again, not reopen the menu. */
static void
focus_scene (TcGallery *self)
{
  gtk_widget_grab_focus (adw_bin_get_child (self->scene_bin));
}

static void
color_set_cb (TcGallery *self)
{
  GdkRGBA color;

  gtk_color_chooser_get_rgba (self->color_button, &color);
  tc_basics_set_color (self->scene, lroundf (color.red * 255) << 16
                                        | lroundf (color.green * 255) << 8
                                        | lroundf (color.blue * 255));
}

static void
width_changed_cb (TcGallery *self)
{
  const TcStep *step = tc_basics_get_editable (self->scene, TC_TRAIT_WIDTH);
  const guint width = lround (gtk_adjustment_get_value (self->line_width));

  if (step != NULL && width != step->args[0])
    tc_basics_set_line_width (self->scene, width);
}

static void
step_changed_cb (TcGallery *self)
{
  const guint step = lround (gtk_range_get_value (self->step_scale));

  if (step != tc_basics_get_step (self->scene))
    tc_basics_set_step (self->scene, step);
}

/* Moving a slider to match the scene must not be taken for the user's doing. */
static void
update_controls (TcGallery *self)
{
  g_signal_handlers_block_by_func (self->step_scale, step_changed_cb, self);
  update_playback_controls (self);
  g_signal_handlers_unblock_by_func (self->step_scale, step_changed_cb, self);
  update_tools (self);
}

static void
create_example_chooser_cb (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, tc_example_chooser_new (TC_GALLERY (self)->scene));
}

static void
create_width_popover_cb (GtkMenuButton *button, gpointer self)
{
  GtkWidget *scale;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  scale = g_object_new (GTK_TYPE_SCALE, "adjustment", TC_GALLERY (self)->line_width, "round-digits",
                        0, "width-request", 220, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (scale), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Line Width"), -1);
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", scale, NULL));
}

static void
search_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_menu_button_popup (TC_GALLERY (self)->example_button);
}

static void
set_scene (TcGallery *self, TcBasics *scene)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) grid = g_property_action_new ("grid", scene, "grid");
  g_autoptr (GSimpleAction) search = NULL;

  g_return_if_fail (self->scene == NULL);

  self->scene = g_object_ref (scene);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (grid));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "gallery", G_ACTION_GROUP (actions));

  /* Shortcuts are looked up above the page, so this one joins the scene's actions. */
  search = g_simple_action_new ("search", NULL);
  g_signal_connect_object (search, "activate", G_CALLBACK (search_cb), self, 0);
  g_action_map_add_action (G_ACTION_MAP (tc_scene_get_actions (TC_SCENE (scene))),
                           G_ACTION (search));

  tc_listing_view_set_scene (TC_LISTING_VIEW (self->listing), scene);
  g_signal_connect_object (scene, "updated", G_CALLBACK (update_controls), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scene, "notify::example", G_CALLBACK (update_example), self,
                           G_CONNECT_SWAPPED);
  update_example (self);
  update_controls (self);
}

static int
measure_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (widget, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

/* The least that the stacked arrangement needs. */
static void
tc_gallery_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  TcGallery *self = TC_GALLERY (widget);
  const int picture_box = measure_minimum (self->picture_box, orientation);
  const int listing = measure_minimum (self->listing, orientation);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_VERTICAL ? picture_box + listing : MAX (picture_box, listing);
}

static void
tc_gallery_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TcGallery *self = TC_GALLERY (widget);
  const gboolean lesson = tc_example_is_lesson (tc_basics_get_example (self->scene));
  const int picture_width =
      MAX (width * (lesson ? PICTURE_SHARE_BESIDE_LESSON : PICTURE_SHARE_BESIDE),
           measure_minimum (self->picture_box, GTK_ORIENTATION_HORIZONTAL));
  GtkAllocation picture_box = { 0, 0, width, height }, listing = picture_box;

  if (width > height * 3 / 2 && width - picture_width >= 340)
    {
      const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

      picture_box.width = picture_width;
      listing.width = width - picture_width;
      picture_box.x = mirrored ? listing.width : 0;
      listing.x = mirrored ? 0 : picture_box.width;
    }
  else
    {
      const int most = height - measure_minimum (self->listing, GTK_ORIENTATION_VERTICAL);
      int natural;

      /* Less than its natural height would shrink the toolbar. */
      gtk_widget_measure (self->picture_box, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL,
                          NULL);
      listing.y = picture_box.height = MIN (MAX (height * PICTURE_SHARE_ABOVE, natural), most);
      listing.height = height - picture_box.height;
    }
  gtk_widget_size_allocate (self->picture_box, &picture_box, -1);
  gtk_widget_size_allocate (self->listing, &listing, -1);
}

static void
tc_gallery_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch ((Property) id)
    {
    case PROP_SCENE:
      set_scene (TC_GALLERY (object), g_value_get_object (value));
      break;
    case PROP_SCENE_VIEW:
      adw_bin_set_child (TC_GALLERY (object)->scene_bin, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
tc_gallery_dispose (GObject *object)
{
  TcGallery *self = TC_GALLERY (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), TC_TYPE_GALLERY);
  G_OBJECT_CLASS (tc_gallery_parent_class)->dispose (object);
  g_clear_object (&self->line_width);
  g_clear_object (&self->scene);
}

static void
tc_gallery_class_init (TcGalleryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = tc_gallery_set_property;
  object_class->dispose = tc_gallery_dispose;
  widget_class->measure = tc_gallery_measure;
  widget_class->size_allocate = tc_gallery_size_allocate;

  g_object_class_install_property (
      object_class, PROP_SCENE, g_param_spec_object ("scene", NULL, NULL, TC_TYPE_BASICS, flags));
  g_object_class_install_property (
      object_class, PROP_SCENE_VIEW,
      g_param_spec_object ("scene-view", NULL, NULL, GTK_TYPE_WIDGET, flags));

  g_type_ensure (TC_TYPE_LISTING_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, TcGallery, picture_box);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, listing);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, scene_bin);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, example_button);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, title);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, color_button);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, width_button);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, width_label);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, grid_button);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, summary);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, bug_bin);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, play_button);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, step_scale);
  gtk_widget_class_bind_template_child (widget_class, TcGallery, step_label);
  gtk_widget_class_bind_template_callback (widget_class, color_set_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_changed_cb);
}

static void
tc_gallery_init (TcGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tc_menu_button_connect_closed (self->example_button, G_CALLBACK (focus_scene), self);
  tc_menu_button_connect_closed (GTK_MENU_BUTTON (self->width_button), G_CALLBACK (focus_scene),
                                 self);
  tc_menu_button_connect_closed (tc_listing_view_get_copy_button (TC_LISTING_VIEW (self->listing)),
                                 G_CALLBACK (focus_scene), self);
  gtk_menu_button_set_create_popup_func (self->example_button, create_example_chooser_cb, self,
                                         NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->width_button),
                                         create_width_popover_cb, self, NULL);

  self->line_width = g_object_ref_sink (gtk_adjustment_new (1, 1, TC_MAX_LINE_WIDTH, 1, 5, 0));
  g_signal_connect_object (self->line_width, "value-changed", G_CALLBACK (width_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

#include "app/pages/balls/style-button.h"

#include <glib/gi18n.h>

#include "app/widgets/inner-button.h"
#include "scenes/balls/ball-palette.h"
#include "scenes/scene.h"

struct _TcStyleButton
{
  AdwBin parent_instance;
  TcScene *scene;
};

typedef enum
{
  PROP_SCENE = 1,
} Property;

G_DEFINE_FINAL_TYPE (TcStyleButton, tc_style_button, ADW_TYPE_BIN)

static void
font_chosen_cb (TcStyleButton *self, int response, GtkFontChooser *chooser)
{
  PangoFontFamily *family = gtk_font_chooser_get_font_family (chooser);

  if (response == GTK_RESPONSE_OK && family != NULL)
    g_object_set (self->scene, "font", pango_font_family_get_name (family), NULL);
  gtk_window_destroy (GTK_WINDOW (chooser));
}

static void
choose_font_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *dialog =
      gtk_font_chooser_dialog_new (_ ("Font"), GTK_WINDOW (gtk_widget_get_root (widget)));
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autofree char *family = NULL, *word = NULL;

  g_object_get (TC_STYLE_BUTTON (widget)->scene, "font", &family, "word", &word, NULL);
  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "level",
                GTK_FONT_CHOOSER_LEVEL_FAMILY, "show-preview-entry", FALSE, NULL);
  if (family[0] != '\0')
    {
      pango_font_description_set_family (font, family);
      gtk_font_chooser_set_font_desc (GTK_FONT_CHOOSER (dialog), font);
    }
  if (word[0] != '\0')
    gtk_font_chooser_set_preview_text (GTK_FONT_CHOOSER (dialog), g_strdelimit (word, "\n", ' '));
  g_signal_connect_object (dialog, "response", G_CALLBACK (font_chosen_cb), widget,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
set_scene (TcStyleButton *self, TcScene *scene)
{
  static const char *const names[] = { "color-scheme", "font", "transparent" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_set_object (&self->scene, scene);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GPropertyAction) action = g_property_action_new (names[i], scene, names[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "style", G_ACTION_GROUP (actions));
}

static void
tc_style_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SCENE)
    set_scene (TC_STYLE_BUTTON (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_style_button_dispose (GObject *object)
{
  g_clear_object (&TC_STYLE_BUTTON (object)->scene);
  G_OBJECT_CLASS (tc_style_button_parent_class)->dispose (object);
}

static void
tc_style_button_class_init (TcStyleButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = tc_style_button_set_property;
  object_class->dispose = tc_style_button_dispose;
  g_object_class_install_property (object_class, PROP_SCENE,
                                   g_param_spec_object ("scene", NULL, NULL, TC_TYPE_SCENE,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "balls.choose-font", NULL,
                                   choose_font_cb);
}

static GMenuModel *
build_menu (void)
{
  g_autoptr (GMenu) schemes = g_menu_new (), fonts = g_menu_new (), background = g_menu_new ();
  GMenu *menu = g_menu_new ();

  for (guint scheme = 0; scheme < TC_N_BALL_SCHEMES; scheme++)
    {
      g_autofree char *action = g_strdup_printf ("style.color-scheme(uint32 %u)", scheme);

      g_menu_append (schemes, tc_ball_scheme_get_title (scheme), action);
    }
  g_menu_append (fonts, _ ("_Default Font"), "style.font('')");
  g_menu_append (fonts, _ ("Other _Font…"), "balls.choose-font");
  g_menu_append (background, _ ("_Transparent Background"), "style.transparent");

  g_menu_append_section (menu, NULL, G_MENU_MODEL (schemes));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (fonts));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (background));
  return G_MENU_MODEL (menu);
}

/* With no focus widget, Space goes to the scene instead of opening the menu again. */
static void
menu_closed_cb (GtkWidget *self)
{
  if (gtk_widget_get_root (self) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (self), NULL);
}

/* On first use, which keeps the popover out of the first visit to the scene. */
static void
create_popup_cb (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GMenuModel) menu = NULL;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  menu = build_menu ();
  gtk_menu_button_set_menu_model (button, menu);
}

static void
tc_style_button_init (TcStyleButton *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Style"), "direction",
                                    GTK_ARROW_UP, "focus-on-click", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Style"), -1);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_popup_cb, NULL, NULL);
  tc_menu_button_connect_closed (GTK_MENU_BUTTON (button), G_CALLBACK (menu_closed_cb), self);
  adw_bin_set_child (ADW_BIN (self), button);
}

#include "app/scene-view/desktop-style.h"

#include <adwaita.h>

#define DEFAULT_XFT_DPI (96.0 * 1024)

/* The value of ADW_ACCENT_COLOR_BLUE, which libadwaita also reports when the desktop sets none. */
#define DEFAULT_ACCENT 0

/* Any boolean, enum or numeric property. `object` may be NULL. */
static double
get_number (GObject *object, const char *property_name, double fallback)
{
  const GParamSpec *pspec =
      object != NULL ? g_object_class_find_property (G_OBJECT_GET_CLASS (object), property_name)
                     : NULL;
  g_auto (GValue) value = G_VALUE_INIT;

  if (pspec == NULL)
    return fallback;

  g_value_init (&value, G_IS_PARAM_SPEC_DOUBLE (pspec) ? G_TYPE_DOUBLE : G_TYPE_INT);
  g_object_get_property (object, property_name, &value);
  return G_VALUE_HOLDS_DOUBLE (&value) ? g_value_get_double (&value) : g_value_get_int (&value);
}

/* Returns: (nullable): NULL unless the user has chosen an accent colour. */
static GdkRGBA *
dup_chosen_accent (GObject *style_manager)
{
  GdkRGBA *color = NULL;

  if (get_number (style_manager, "accent-color", DEFAULT_ACCENT) != DEFAULT_ACCENT)
    g_object_get (style_manager, "accent-color-rgba", &color, NULL);
  return color;
}

static const TcTheme *
get_theme (GObject *style_manager)
{
  const TcTheme *theme = tc_theme_get (get_number (style_manager, "dark", FALSE) != 0,
                                       get_number (style_manager, "high-contrast", FALSE) != 0);
  g_autoptr (GdkRGBA) accent = dup_chosen_accent (style_manager);

  if (accent == NULL)
    return theme;
  return tc_theme_get_with_accent (theme, (TcColor){ accent->red, accent->green, accent->blue, 1 });
}

TcViewport
tc_desktop_style_get_viewport (const TcDesktopStyle *self, double width, double height)
{
  const double dpi = get_number (self->settings, "gtk-xft-dpi", 0);

  return (TcViewport){
    .width = MAX (width, 1),
    .height = MAX (height, 1),
    .scale = get_number (self->surface, "scale", get_number (self->surface, "scale-factor", 1)),
    .text_scale = dpi > 0 ? dpi / DEFAULT_XFT_DPI : 1,
    .animations = get_number (self->settings, "gtk-enable-animations", TRUE) != 0
                  && get_number (self->settings, "gtk-interface-reduced-motion", 0) == 0,
    .theme = get_theme (self->style_manager),
  };
}

TcViewport
tc_widget_get_viewport (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  const TcDesktopStyle style = {
    G_OBJECT (gtk_widget_get_settings (widget)),
    G_OBJECT (adw_style_manager_get_default ()),
    native != NULL ? (GObject *) gtk_native_get_surface (native) : NULL,
  };

  return tc_desktop_style_get_viewport (&style, gtk_widget_get_width (widget),
                                        gtk_widget_get_height (widget));
}

/* An empty style sheet leaves the user's choice in effect. */
static void
update_accent_cb (GtkCssProvider *provider)
{
  g_autoptr (GdkRGBA) accent = dup_chosen_accent (G_OBJECT (adw_style_manager_get_default ()));

  if (accent == NULL)
    gtk_css_provider_load_from_resource (provider, TC_APP_PATH "/accent.css");
  else
    gtk_css_provider_load_from_data (provider, "", -1);
}

void
tc_desktop_style_install_accent (GdkDisplay *display)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  update_accent_cb (provider);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::accent-color",
                           G_CALLBACK (update_accent_cb), provider, G_CONNECT_SWAPPED);
}

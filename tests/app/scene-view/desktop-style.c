#include "app/scene-view/desktop-style.h"

#include "support/picture.h"
#include "support/support.h"

/* A mock with the properties that GTK 4.22 and libadwaita 1.6 added, whichever are installed. */
#define TC_TYPE_MOCK_DESKTOP (tc_mock_desktop_get_type ())
G_DECLARE_FINAL_TYPE (TcMockDesktop, tc_mock_desktop, TC, MOCK_DESKTOP, GObject)

struct _TcMockDesktop
{
  GObject parent_instance;
  gboolean dark, high_contrast;
  int accent_index, reduced_motion, xft_dpi;
  GdkRGBA accent;
  double scale;
};

typedef enum
{
  PROP_DARK = 1,
  PROP_HIGH_CONTRAST,
  PROP_ACCENT_COLOR,
  PROP_ACCENT_COLOR_RGBA,
  PROP_REDUCED_MOTION,
  PROP_SCALE,
  PROP_XFT_DPI,
} Property;

G_DEFINE_FINAL_TYPE (TcMockDesktop, tc_mock_desktop, G_TYPE_OBJECT)

static void
tc_mock_desktop_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const TcMockDesktop *self = TC_MOCK_DESKTOP (object);

  if (id == PROP_DARK || id == PROP_HIGH_CONTRAST)
    g_value_set_boolean (value, id == PROP_DARK ? self->dark : self->high_contrast);
  else if (id == PROP_ACCENT_COLOR_RGBA)
    g_value_set_boxed (value, &self->accent);
  else if (id == PROP_SCALE)
    g_value_set_double (value, self->scale);
  else if (id == PROP_XFT_DPI)
    g_value_set_int (value, self->xft_dpi);
  else
    g_value_set_enum (value, id == PROP_ACCENT_COLOR ? self->accent_index : self->reduced_motion);
}

static void
tc_mock_desktop_class_init (TcMockDesktopClass *klass)
{
  /* Any enum type whose values start at 0 will do. */
  GParamSpec *properties[] = {
    NULL,
    g_param_spec_boolean ("dark", NULL, NULL, FALSE, TC_PARAM_READ),
    g_param_spec_boolean ("high-contrast", NULL, NULL, FALSE, TC_PARAM_READ),
    g_param_spec_enum ("accent-color", NULL, NULL, GTK_TYPE_ALIGN, 0, TC_PARAM_READ),
    g_param_spec_boxed ("accent-color-rgba", NULL, NULL, GDK_TYPE_RGBA, TC_PARAM_READ),
    g_param_spec_enum ("gtk-interface-reduced-motion", NULL, NULL, GTK_TYPE_ALIGN, 0,
                       TC_PARAM_READ),
    g_param_spec_double ("scale", NULL, NULL, 1, 8, 1, TC_PARAM_READ),
    g_param_spec_int ("gtk-xft-dpi", NULL, NULL, -1, G_MAXINT, -1, TC_PARAM_READ),
  };

  G_OBJECT_CLASS (klass)->get_property = tc_mock_desktop_get_property;
  for (guint id = 1; id < G_N_ELEMENTS (properties); id++)
    g_object_class_install_property (G_OBJECT_CLASS (klass), id, properties[id]);
}

static void
tc_mock_desktop_init (TcMockDesktop *self)
{
  self->scale = 1;
}

/* A surface before GTK 4.12, with an integer "scale-factor" of 2 and no "scale". */
#define TC_TYPE_MOCK_SURFACE (tc_mock_surface_get_type ())
G_DECLARE_FINAL_TYPE (TcMockSurface, tc_mock_surface, TC, MOCK_SURFACE, GObject)

struct _TcMockSurface
{
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (TcMockSurface, tc_mock_surface, G_TYPE_OBJECT)

static void
tc_mock_surface_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, 2);
}

static void
tc_mock_surface_class_init (TcMockSurfaceClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = tc_mock_surface_get_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_int ("scale-factor", NULL, NULL, 1, 8, 1, TC_PARAM_READ));
}

static void
tc_mock_surface_init (TcMockSurface *self)
{
}

static TcViewport
get_viewport (gpointer desktop)
{
  return tc_desktop_style_get_viewport (&(TcDesktopStyle){ desktop, desktop, desktop }, 800, 600);
}

static void
test_missing_properties (void)
{
  g_autoptr (GObject) desktop = g_object_new (G_TYPE_OBJECT, NULL);
  const TcViewport viewport = get_viewport (desktop), expected = tc_viewport_new (800, 600);

  g_assert_true (tc_viewport_equal (&viewport, &expected));
}

static void
test_fractional_scale (void)
{
  g_autoptr (TcMockDesktop) desktop = g_object_new (TC_TYPE_MOCK_DESKTOP, NULL);

  desktop->scale = 1.25;
  g_assert_cmpfloat (get_viewport (desktop).scale, ==, 1.25);
}

static void
test_reduced_motion (void)
{
  g_autoptr (TcMockDesktop) desktop = g_object_new (TC_TYPE_MOCK_DESKTOP, NULL);

  g_assert_true (get_viewport (desktop).animations);
  desktop->reduced_motion = 1;
  g_assert_false (get_viewport (desktop).animations);
}

static void
test_default_accent (void)
{
  g_autoptr (TcMockDesktop) desktop = g_object_new (TC_TYPE_MOCK_DESKTOP, NULL);

  gdk_rgba_parse (&desktop->accent, "#3584e4");
  g_assert_true (get_viewport (desktop).theme == tc_theme_get (FALSE, FALSE));
}

static void
test_chosen_accent (void)
{
  /* GNOME's teal, green, yellow, orange, red, pink, purple and slate. */
  static const char *const accents[] = { "#2190a4", "#3a944a", "#c88800", "#ed5b00",
                                         "#e62d42", "#d56199", "#9141ac", "#6f8396" };
  g_autoptr (TcMockDesktop) desktop = g_object_new (TC_TYPE_MOCK_DESKTOP, NULL);
  const GdkRGBA *chosen = &desktop->accent;

  desktop->accent_index = 1;
  for (gsize i = 0; i < G_N_ELEMENTS (accents) * TC_TEST_N_THEMES; i++)
    {
      const TcTheme *theme;

      gdk_rgba_parse (&desktop->accent, accents[i / TC_TEST_N_THEMES]);
      desktop->dark = i % 2 != 0;
      desktop->high_contrast = i / 2 % 2 != 0;
      theme = get_viewport (desktop).theme;

      /* The hue is kept: the channels are in the same order. */
      g_assert_cmpint (theme->accent.red > theme->accent.green, ==, chosen->red > chosen->green);
      g_assert_cmpint (theme->accent.red > theme->accent.blue, ==, chosen->red > chosen->blue);
      g_assert_cmpint (theme->accent.green > theme->accent.blue, ==, chosen->green > chosen->blue);
      g_assert_cmpfloat (tc_color_get_contrast (theme->accent, theme->field), >=,
                         theme->high_contrast ? 7 : 4.5);
      g_assert_cmpint (theme->dark, ==, desktop->dark);
      /* Viewports compare themes by address. */
      g_assert_true (get_viewport (desktop).theme == theme);
    }
}

static void
test_integer_scale (void)
{
  g_autoptr (TcMockSurface) surface = g_object_new (TC_TYPE_MOCK_SURFACE, NULL);

  g_assert_cmpfloat (get_viewport (surface).scale, ==, 2);
}

static void
test_text_scale (void)
{
  g_autoptr (TcMockDesktop) desktop = g_object_new (TC_TYPE_MOCK_DESKTOP, NULL);

  /* "gtk-xft-dpi" is in 1024ths of a dot per inch, or -1 for the default. */
  desktop->xft_dpi = 120 * 1024;
  g_assert_cmpfloat (get_viewport (desktop).text_scale, ==, 1.25);
  desktop->xft_dpi = -1;
  g_assert_cmpfloat (get_viewport (desktop).text_scale, ==, 1);
}

int
main (int argc, char **argv)
{
  tc_test_init (&argc, &argv);
  g_test_add_func ("/desktop-style/missing-properties", test_missing_properties);
  g_test_add_func ("/desktop-style/fractional-scale", test_fractional_scale);
  g_test_add_func ("/desktop-style/reduced-motion", test_reduced_motion);
  g_test_add_func ("/desktop-style/default-accent", test_default_accent);
  g_test_add_func ("/desktop-style/chosen-accent", test_chosen_accent);
  g_test_add_func ("/desktop-style/integer-scale", test_integer_scale);
  g_test_add_func ("/desktop-style/text-scale", test_text_scale);
  return g_test_run ();
}

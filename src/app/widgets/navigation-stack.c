#include "app/widgets/navigation-stack.h"

#include "app/widgets/inner-button.h"

struct _TcNavigationStack
{
  AdwBin parent_instance;
  GtkStack *stack;
};

typedef enum
{
  PROP_ROOT_PAGE = 1,
} Property;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TcNavigationStack, tc_navigation_stack, ADW_TYPE_BIN)

TcSubpage *
tc_navigation_stack_get_top (TcNavigationStack *self)
{
  GtkWidget *top;

  g_return_val_if_fail (TC_IS_NAVIGATION_STACK (self), NULL);

  top = gtk_stack_get_visible_child (self->stack);
  return TC_IS_SUBPAGE (top) ? TC_SUBPAGE (top) : NULL;
}

/* With the focus inside it, a GtkStack would move it as Tab does. */
static void
show_page (TcNavigationStack *self, GtkWidget *page)
{
  gtk_root_set_focus (gtk_widget_get_root (page), NULL);
  gtk_stack_set_visible_child (self->stack, page);
  g_signal_emit (self, changed_signal, 0);
}

void
tc_navigation_stack_pop (TcNavigationStack *self)
{
  GtkWidget *top = GTK_WIDGET (tc_navigation_stack_get_top (self));

  g_return_if_fail (top != NULL);

  show_page (self, gtk_widget_get_prev_sibling (top));
  gtk_stack_remove (self->stack, top);
}

static TcNavigationStack *
find_stack (GtkWidget *widget)
{
  return TC_NAVIGATION_STACK (gtk_widget_get_ancestor (widget, TC_TYPE_NAVIGATION_STACK));
}

void
tc_widget_push_subpage (GtkWidget *widget, GtkWidget *subpage)
{
  g_autoptr (GtkWidget) page = g_object_ref_sink (subpage);
  TcNavigationStack *self = find_stack (widget);

  if (self == NULL)
    return;

  tc_inner_buttons_name (page);
  gtk_stack_add_child (self->stack, page);
  show_page (self, page);
}

void
tc_widget_close_subpages (GtkWidget *widget)
{
  TcNavigationStack *self = find_stack (widget);

  while (self != NULL && tc_navigation_stack_get_top (self) != NULL)
    tc_navigation_stack_pop (self);
}

static void
tc_navigation_stack_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ROOT_PAGE)
    gtk_stack_add_child (TC_NAVIGATION_STACK (object)->stack, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_navigation_stack_class_init (TcNavigationStackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = tc_navigation_stack_set_property;
  g_object_class_install_property (object_class, PROP_ROOT_PAGE,
                                   g_param_spec_object ("root-page", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", TC_TYPE_NAVIGATION_STACK, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
tc_navigation_stack_init (TcNavigationStack *self)
{
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

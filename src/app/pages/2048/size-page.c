#include "app/pages/2048/size-page.h"

#include "app/widgets/navigation-stack.h"

struct _TcSizePage
{
  TcSubpage parent_instance;
  TcGameController *controller;
  GtkAdjustment *columns, *rows;
};

G_DEFINE_FINAL_TYPE (TcSizePage, tc_size_page, TC_TYPE_SUBPAGE)

static void
play_cb (TcSizePage *self)
{
  const TcSize size = { gtk_adjustment_get_value (self->columns),
                        gtk_adjustment_get_value (self->rows) };
  const TcMode mode = tc_slot_get_mode (tc_game_controller_get_slot (self->controller));

  tc_game_controller_switch_slot (self->controller, tc_slot_from_mode (mode, size));
  tc_widget_close_subpages (GTK_WIDGET (self));
}

static void
tc_size_page_finalize (GObject *object)
{
  g_object_unref (TC_SIZE_PAGE (object)->controller);
  G_OBJECT_CLASS (tc_size_page_parent_class)->finalize (object);
}

static void
tc_size_page_class_init (TcSizePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tc_size_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/size-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TcSizePage, columns);
  gtk_widget_class_bind_template_child (widget_class, TcSizePage, rows);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
}

static void
tc_size_page_init (TcSizePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tc_size_page_new (TcGameController *controller)
{
  TcSizePage *self = g_object_new (TC_TYPE_SIZE_PAGE, NULL);
  const TcSize size = tc_game_controller_get_slot (controller).size;

  self->controller = g_object_ref (controller);
  gtk_adjustment_set_value (self->columns, size.columns);
  gtk_adjustment_set_value (self->rows, size.rows);
  return GTK_WIDGET (self);
}

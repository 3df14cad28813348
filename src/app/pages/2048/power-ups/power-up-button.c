#include "app/pages/2048/power-ups/power-up-button.h"

#include <glib/gi18n.h>

#include "paint/locale-format.h"
#include "scenes/2048/power-ups/power-up-text.h"

struct _TcPowerUpButton
{
  GtkButton parent_instance;
  TcMoveKind power_up;
  guint count;

  GtkImage *icon;
  GtkLabel *title, *requirement;
  GtkStack *status;
  GtkLevelBar *level;
};

static const struct
{
  const char *title, *tooltip, *icon_name, *action;
} power_ups[] = {
  [TC_MOVE_UNDO] = { NC_ ("power-up", "Undo"), N_ ("Take Back the Last Move (1)"),
                     "edit-undo-symbolic", "scene.use-undo" },
  [TC_MOVE_SWAP] = { NC_ ("power-up", "Swap"), N_ ("Swap Two Tiles (2)"), "swap-tiles-symbolic",
                     "scene.use-swap" },
  [TC_MOVE_REMOVE] = { NC_ ("power-up", "Remove"), N_ ("Remove All Tiles of One Value (3)"),
                       "remove-tiles-symbolic", "scene.use-removal" },
};

G_DEFINE_FINAL_TYPE (TcPowerUpButton, tc_power_up_button, GTK_TYPE_BUTTON)

static void
show_count (TcPowerUpButton *self)
{
  g_autofree char *name = tc_power_up_describe_count (self->power_up, self->count);

  gtk_level_bar_set_value (self->level, self->count);
  gtk_stack_set_visible_child (self->status, self->count > 0 ? GTK_WIDGET (self->level)
                                                             : GTK_WIDGET (self->requirement));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
tc_power_up_button_set_count (TcPowerUpButton *self, guint count)
{
  g_return_if_fail (TC_IS_POWER_UP_BUTTON (self));

  if (count == self->count)
    return;

  self->count = count;
  show_count (self);
}

static void
tc_power_up_button_class_init (TcPowerUpButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, TC_APP_PATH "/power-up-button.ui");
  gtk_widget_class_bind_template_child (widget_class, TcPowerUpButton, icon);
  gtk_widget_class_bind_template_child (widget_class, TcPowerUpButton, level);
  gtk_widget_class_bind_template_child (widget_class, TcPowerUpButton, requirement);
  gtk_widget_class_bind_template_child (widget_class, TcPowerUpButton, status);
  gtk_widget_class_bind_template_child (widget_class, TcPowerUpButton, title);
}

static void
tc_power_up_button_init (TcPowerUpButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_level_bar_set_max_value (self->level, TC_MAX_HELD_POWER_UPS);
}

TcPowerUpButton *
tc_power_up_button_new (TcMoveKind power_up)
{
  TcPowerUpButton *self =
      g_object_new (TC_TYPE_POWER_UP_BUTTON, "action-name", power_ups[power_up].action,
                    "tooltip-text", _ (power_ups[power_up].tooltip), NULL);
  g_autofree char *tile =
      tc_format_count (tc_rank_get_value (tc_power_up_get_earning_rank (power_up)));
  /* Translators: how a power-up is earned; %s is a tile's value. Keep it short. */
  g_autofree char *requirement = g_strdup_printf (_ ("Make %s"), tile);

  self->power_up = power_up;
  gtk_image_set_from_icon_name (self->icon, power_ups[power_up].icon_name);
  gtk_label_set_label (self->title, g_dpgettext2 (NULL, "power-up", power_ups[power_up].title));
  gtk_label_set_label (self->requirement, requirement);
  show_count (self);
  return self;
}

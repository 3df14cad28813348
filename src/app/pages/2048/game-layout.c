#include "app/pages/2048/game-layout.h"

#define MAX_LOW_HEIGHT 560
#define PANEL_WIDTH 170

/* The controls below the board, and the card, need this much. */
#define MIN_BOARD_WIDTH 340

struct _TcGameLayout
{
  GtkBox parent_instance;
  GtkOrientable *panel;
  double aspect_ratio;
};

typedef enum
{
  PROP_PANEL = 1,
} Property;

G_DEFINE_FINAL_TYPE (TcGameLayout, tc_game_layout, GTK_TYPE_BOX)

void
tc_game_layout_set_aspect_ratio (TcGameLayout *self, double aspect_ratio)
{
  g_return_if_fail (TC_IS_GAME_LAYOUT (self));

  if (self->aspect_ratio != aspect_ratio)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->aspect_ratio = aspect_ratio;
}

/* The scores shrink to fit, so the board alone decides. */
static void
tc_game_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_last_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

static GtkSizeRequestMode
tc_game_layout_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tc_game_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TcGameLayout *self = TC_GAME_LAYOUT (widget);
  GtkWidget *scores = gtk_widget_get_first_child (widget),
            *board = gtk_widget_get_last_child (widget);
  const int board_width = MAX (height * self->aspect_ratio, MIN_BOARD_WIDTH);
  const gboolean beside = height <= MAX_LOW_HEIGHT && width >= board_width + PANEL_WIDTH;
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int scores_height, board_height;

  gtk_orientable_set_orientation (self->panel,
                                  beside ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_measure (scores, GTK_ORIENTATION_VERTICAL, beside ? PANEL_WIDTH : width, NULL,
                      &scores_height, NULL, NULL);
  gtk_widget_measure (board, GTK_ORIENTATION_VERTICAL, beside ? board_width : width, &board_height,
                      NULL, NULL, NULL);

  if (beside)
    {
      /* The board is in the middle of the window if the scores leave room for that. */
      const int margin = MAX ((width - board_width) / 2, PANEL_WIDTH);

      scores_height = MIN (scores_height, height);
      gtk_widget_size_allocate (scores,
                                &(GtkAllocation){ mirrored ? width - margin : margin - PANEL_WIDTH,
                                                  (height - scores_height) / 2, PANEL_WIDTH,
                                                  scores_height },
                                -1);
      gtk_widget_size_allocate (board,
                                &(GtkAllocation){ mirrored ? width - margin - board_width : margin,
                                                  0, board_width, MAX (height, board_height) },
                                -1);
    }
  else
    {
      scores_height = CLAMP (height - board_height, 0, scores_height);
      gtk_widget_size_allocate (scores, &(GtkAllocation){ 0, 0, width, scores_height }, -1);
      gtk_widget_size_allocate (
          board, &(GtkAllocation){ 0, scores_height, width, height - scores_height }, -1);
    }
}

static void
tc_game_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PANEL)
    TC_GAME_LAYOUT (object)->panel = g_value_get_object (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
tc_game_layout_class_init (TcGameLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = tc_game_layout_set_property;
  widget_class->get_request_mode = tc_game_layout_get_request_mode;
  widget_class->measure = tc_game_layout_measure;
  widget_class->size_allocate = tc_game_layout_size_allocate;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_PANEL,
                                   g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_BOX,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
tc_game_layout_init (TcGameLayout *self)
{
  self->aspect_ratio = 1;
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}

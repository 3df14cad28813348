/* The tables of examples. Each ends with an example whose name is NULL.
 *
 * Cairo has one source where Canvas has two styles, so an example sets the style that it is about
 * to use. That keeps the two listings aligned, call for call. */

#pragma once

#include <glib/gi18n.h>

#include "model/basics/examples.h"

#define BLACK 0x000000
#define BLUE 0x0000ff
#define GOLD 0xffd700
#define GREEN 0x008000
#define ORANGE 0xffa500
#define PURPLE 0x800080
#define RED 0xff0000
#define SILVER 0xc0c0c0

extern const TcExample tc_shapes_examples[], tc_curves_examples[], tc_strokes_examples[],
    tc_transforms_examples[], tc_images_examples[], tc_window_examples[];

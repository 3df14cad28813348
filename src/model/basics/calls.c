#include "model/basics/calls.h"

#include <glib/gi18n.h>

/* clang-format off */

#define BOX (TC_TRAIT_POINT | TC_TRAIT_SIZE)
#define ARC (TC_TRAIT_POINT | TC_TRAIT_ARC)
#define TWO_POINTS (TC_TRAIT_POINT | TC_TRAIT_SECOND_POINT)
#define FILL_COLOR (TC_TRAIT_COLOR | TC_TRAIT_FILL_STYLE)
#define STROKE_COLOR (TC_TRAIT_COLOR | TC_TRAIT_STROKE_STYLE)
#define TEXT (TC_TRAIT_POINT | TC_TRAIT_PAINTS)

#define RECTANGLE "cairo_rectangle (`context`, `0`, `1`, `2`, `3`);"
#define SET_RGB "cairo_set_source_rgb (`context`, `color`);"
#define SET_TEXT "pango_layout_set_text (layout, \"`text`\", -1);\n"
#define MOVE_TO_BASELINE(x) \
  "cairo_move_to (`context`, " x ",\n" \
  "  `1` - pango_units_to_double (\n" \
  "    pango_layout_get_baseline (layout)));\n"
#define SHOW_LAYOUT "pango_cairo_show_layout (`context`, layout);\ncairo_new_path (`context`);"
#define MATRIX "&(cairo_matrix_t) {\n  `2`, `3`, `4`, `5`, `0`, `1` }"
#define ADD_COLOR_STOP "`text`.addColorStop(`0`, `color`);"
#define DESTROY_PATTERN "cairo_pattern_destroy (`text`);"

static const char fills[] =
  N_ ("Paints the inside of the path, closing it first if it is open.");
static const char fills_text[] =
  N_ ("Paints text, with its baseline through the point.");
static const char clears_path[] =
  N_ ("Cairo clears the path as it fills or strokes. Canvas keeps it.");
static const char one_source[] =
  N_ ("Cairo has one source for both filling and stroking, so set it before each. Its colors run from 0 to 1.");
static const char two_calls[] =
  N_ ("In Cairo this is two calls: add the shape to the path, then paint it.");
static const char from_top_left[] =
  N_ ("Pango draws from the top left, so move up by the baseline. It also leaves a current point, which a new path forgets.");
static const char sets_fill_color[] =
  N_ ("Chooses the color for filling.");
static const char adds_color_stop[] =
  N_ ("Puts a color on the gradient, between 0 at its start and 1 at its end.");
static const char sets_gradient[] =
  N_ ("Chooses the gradient for filling, in place of a color.");
static const char adds_curve[] =
  N_ ("Adds a curve to the last point, pulled toward the others.");
static const char tests_point[] =
  N_ ("Changes the color if the point hits. Drag the point to try it.");
static const char user_coordinates[] =
  N_ ("Cairo applies the transform to the point, and Canvas does not.");
static const char needs_helper[] =
  N_ ("Cairo has no such call. The helper at the end of the listing does the same.");

const char *const tc_keywords[TC_N_KEYWORDS][TC_N_LANGUAGES] = {
  [TC_KEYWORD_CAP_BUTT] = { "\"butt\"", "CAIRO_LINE_CAP_BUTT" },
  [TC_KEYWORD_CAP_ROUND] = { "\"round\"", "CAIRO_LINE_CAP_ROUND" },
  [TC_KEYWORD_CAP_SQUARE] = { "\"square\"", "CAIRO_LINE_CAP_SQUARE" },
  [TC_KEYWORD_JOIN_MITER] = { "\"miter\"", "CAIRO_LINE_JOIN_MITER" },
  [TC_KEYWORD_JOIN_ROUND] = { "\"round\"", "CAIRO_LINE_JOIN_ROUND" },
  [TC_KEYWORD_JOIN_BEVEL] = { "\"bevel\"", "CAIRO_LINE_JOIN_BEVEL" },
  [TC_KEYWORD_MULTIPLY] = { "\"multiply\"", "CAIRO_OPERATOR_MULTIPLY" },
  [TC_KEYWORD_SOURCE_ATOP] = { "\"source-atop\"", "CAIRO_OPERATOR_ATOP" },
  [TC_KEYWORD_DESTINATION_OUT] = { "\"destination-out\"", "CAIRO_OPERATOR_DEST_OUT" },
  [TC_KEYWORD_ALIGN_LEFT] = { "\"left\"", "ALIGN_LEFT" },
  [TC_KEYWORD_ALIGN_CENTER] = { "\"center\"", "ALIGN_CENTER" },
  [TC_KEYWORD_ALIGN_RIGHT] = { "\"right\"", "ALIGN_RIGHT" },
  [TC_KEYWORD_BASELINE_ALPHABETIC] = { "\"alphabetic\"", "BASELINE_ALPHABETIC" },
  [TC_KEYWORD_BASELINE_TOP] = { "\"top\"", "BASELINE_TOP" },
  [TC_KEYWORD_BASELINE_MIDDLE] = { "\"middle\"", "BASELINE_MIDDLE" },
  [TC_KEYWORD_BASELINE_BOTTOM] = { "\"bottom\"", "BASELINE_BOTTOM" },
  [TC_KEYWORD_PIXELATED] = { "false", "CAIRO_FILTER_NEAREST" },
  [TC_KEYWORD_SMOOTH] = { "true", "CAIRO_FILTER_BILINEAR" },
};

const TcCallInfo tc_calls[TC_N_CALLS] = {
  [TC_CALL_CONTEXT] = { 0,
    { "const ctx = canvas.getContext(\"2d\");", "cairo_t *cr = cairo_create (surface);" },
    N_ ("Every call goes through a context, which holds the path and the state. The origin is at the top left, and y points down."),
    N_ ("A Cairo surface can be an image, a window, or an SVG or PDF file.") },

  [TC_CALL_BEGIN_PATH] = { 0,
    { "`context`.beginPath();", "cairo_new_path (`context`);" },
    N_ ("Starts an empty path: an outline that stays invisible until it is filled or stroked.") },
  [TC_CALL_MISSING_BEGIN_PATH] = { 0,
    { "// `context`.beginPath();", "/* cairo_new_path (`context`); */" },
    N_ ("Without a new path, the earlier shape is painted again.") },
  [TC_CALL_MOVE_TO] = { TC_TRAIT_POINT,
    { "`context`.moveTo(`0`, `1`);", "cairo_move_to (`context`, `0`, `1`);" },
    N_ ("Lifts the pen and puts it down at a point, starting a sub-path.") },
  [TC_CALL_LINE_TO] = { TC_TRAIT_POINT,
    { "`context`.lineTo(`0`, `1`);", "cairo_line_to (`context`, `0`, `1`);" },
    N_ ("Adds a straight line from the pen to a point.") },
  [TC_CALL_CLOSE_PATH] = { 0,
    { "`context`.closePath();", "cairo_close_path (`context`);" },
    N_ ("Adds a line back to the start of the sub-path.") },
  [TC_CALL_RECT] = { BOX,
    { "`context`.rect(`0`, `1`, `2`, `3`);", RECTANGLE },
    N_ ("Adds a rectangle to the path: x, y, width and height.") },
  [TC_CALL_ROUND_RECT] = { BOX,
    { "`context`.roundRect(`0`, `1`, `2`, `3`, `radii`);",
      "add_round_rect (`context`, `0`, `1`, `2`, `3`,\n  (double[]) { `4`, `5`, `6`, `7` });" },
    N_ ("Adds a rectangle with round corners, whose radii run clockwise from the top left."),
    needs_helper },
  [TC_CALL_ARC] = { ARC,
    { "`context`.arc(`0`, `1`, `2`, `angle3`, `angle4`);",
      "cairo_arc (`context`, `0`, `1`, `2`, `angle3`, `angle4`);" },
    N_ ("Adds a clockwise arc: center, radius, and two angles in radians, where 0 points right.") },
  [TC_CALL_ARC_NEGATIVE] = { ARC,
    { "`context`.arc(`0`, `1`, `2`, `angle3`, `angle4`, true);",
      "cairo_arc_negative (`context`, `0`, `1`, `2`, `angle3`, `angle4`);" },
    N_ ("Adds an arc that goes the other way round."),
    N_ ("Canvas takes a flag for this, and Cairo has a second function.") },
  [TC_CALL_ANY_ARC] = { ARC,
    { "`context`.arc(`0`, `1`, `2`,\n  `angle3`, `angle4`, `flag5`);",
      "add_arc (`context`, `0`, `1`, `2`,\n  `angle3`, `angle4`, `flag5`);" },
    N_ ("Adds an arc between any two angles, at most one full turn."), needs_helper },
  [TC_CALL_ELLIPSE] = { TC_TRAIT_POINT,
    { "`context`.ellipse(`0`, `1`, `2`, `3`,\n  `angle4`, `angle5`, `angle6`);",
      "add_ellipse (`context`, `0`, `1`, `2`, `3`,\n  `angle4`, `angle5`, `angle6`, false);" },
    N_ ("Adds an ellipse: center, two radii, rotation, and two angles."), needs_helper },
  [TC_CALL_ARC_TO] = { TWO_POINTS,
    { "`context`.arcTo(`0`, `1`, `2`, `3`, `4`);",
      "add_arc_to (`context`, `0`, `1`, `2`, `3`, `4`);" },
    N_ ("Rounds the corner at the first point, heading for the second."), needs_helper },
  [TC_CALL_QUADRATIC] = { TWO_POINTS,
    { "`context`.quadraticCurveTo(\n  `0`, `1`, `2`, `3`);",
      "add_quadratic_curve (`context`,\n  `0`, `1`, `2`, `3`);" },
    adds_curve, needs_helper },
  [TC_CALL_BEZIER] = { TWO_POINTS | TC_TRAIT_THIRD_POINT,
    { "`context`.bezierCurveTo(\n  `0`, `1`, `2`, `3`, `4`, `5`);",
      "cairo_curve_to (`context`,\n  `0`, `1`, `2`, `3`, `4`, `5`);" },
    adds_curve },
  [TC_CALL_GRID] = { 0,
    { "for (let i = `0`; i < `1`; i += `0`) {\n"
      "  `context`.moveTo(i, 0);\n"
      "  `context`.lineTo(i, `1`);\n"
      "  `context`.moveTo(0, i);\n"
      "  `context`.lineTo(`1`, i);\n"
      "}",
      "for (int i = `0`; i < `1`; i += `0`) {\n"
      "  cairo_move_to (`context`, i, 0);\n"
      "  cairo_line_to (`context`, i, `1`);\n"
      "  cairo_move_to (`context`, 0, i);\n"
      "  cairo_line_to (`context`, `1`, i);\n"
      "}" },
    N_ ("Adds a grid to the path, counting right and down from the origin.") },
  [TC_CALL_BEGIN_PATH_OBJECT] = { TC_TRAIT_PATH_OBJECT,
    { "const `text` = new Path2D();", "cairo_new_path (`context`);" },
    N_ ("Starts a path that can be used again.") },
  [TC_CALL_END_PATH_OBJECT] = { TC_TRAIT_PATH_OBJECT,
    { "`text`.closePath();",
      "cairo_close_path (`context`);\n"
      "cairo_path_t *`text` =\n  cairo_copy_path (`context`);\n"
      "cairo_new_path (`context`);" },
    N_ ("Closes the path and keeps it in a variable."), NULL, "cairo_path_destroy (`text`);" },

  [TC_CALL_FILL_STYLE] = { FILL_COLOR,
    { "`context`.fillStyle = `color`;", SET_RGB },
    sets_fill_color, one_source },
  [TC_CALL_STROKE_STYLE] = { STROKE_COLOR,
    { "`context`.strokeStyle = `color`;", SET_RGB },
    N_ ("Chooses the color for stroking."), one_source },
  [TC_CALL_FILL_RGBA] = { FILL_COLOR,
    { "`context`.fillStyle =\n  `rgba0`;", "cairo_set_source_rgba (`context`,\n  `rgba0`);" },
    sets_fill_color },
  [TC_CALL_GLOBAL_ALPHA] = { 0,
    { "`context`.globalAlpha = `0`;", "const double alpha = `0`;" },
    N_ ("Fades all that follows."),
    N_ ("In Cairo, put it in each color, or use cairo_paint_with_alpha.") },
  [TC_CALL_FILL_GLOBAL_ALPHA] = { FILL_COLOR,
    { "`context`.fillStyle = `color`;", "cairo_set_source_rgba (`context`,\n  `color`, alpha);" },
    sets_fill_color },
  [TC_CALL_IN_PATH] = { TC_TRAIT_POINT | FILL_COLOR,
    { "if (`context`.isPointInPath(`0`, `1`))\n  `context`.fillStyle = `color`;",
      "if (cairo_in_fill (`context`, `0`, `1`))\n  " SET_RGB },
    tests_point, user_coordinates },
  [TC_CALL_IN_STROKE] = { TC_TRAIT_POINT | STROKE_COLOR,
    { "if (`context`.isPointInStroke(`0`, `1`))\n  `context`.strokeStyle = `color`;",
      "if (cairo_in_stroke (`context`, `0`, `1`))\n  " SET_RGB },
    tests_point, user_coordinates },
  [TC_CALL_LINE_WIDTH] = { TC_TRAIT_WIDTH,
    { "`context`.lineWidth = `0`;", "cairo_set_line_width (`context`, `0`);" },
    N_ ("Sets the width of strokes, half on each side of the path."),
    N_ ("The default is 1 in Canvas and 2 in Cairo.") },
  [TC_CALL_LINE_DASH] = { 0,
    { "`context`.setLineDash([`0`, `1`]);\n`context`.lineDashOffset = `2`;",
      "cairo_set_dash (`context`,\n  (double[]) { `0`, `1` }, 2, `2`);" },
    N_ ("Sets the lengths of dash and gap, and where the pattern starts.") },
  [TC_CALL_LINE_CAP] = { 0,
    { "`context`.lineCap = `keyword0`;", "cairo_set_line_cap (`context`,\n  `keyword0`);" },
    N_ ("Shapes the ends of strokes.") },
  [TC_CALL_LINE_JOIN] = { 0,
    { "`context`.lineJoin = `keyword0`;", "cairo_set_line_join (`context`,\n  `keyword0`);" },
    N_ ("Shapes the corners of strokes.") },
  [TC_CALL_MITER_LIMIT] = { 0,
    { "`context`.miterLimit = `0`;", "cairo_set_miter_limit (`context`, `0`);" },
    N_ ("Cuts off corners longer than this many line widths.") },
  [TC_CALL_OPERATOR] = { TC_TRAIT_OPERATOR,
    { "`context`.globalCompositeOperation =\n  `keyword0`;",
      "cairo_set_operator (`context`,\n  `keyword0`);" },
    N_ ("Sets how new paint combines with what is there.") },

  [TC_CALL_FILL] = { TC_TRAIT_PAINTS,
    { "`context`.fill();", "cairo_fill (`context`);" },
    fills, clears_path },
  [TC_CALL_FILL_PRESERVE] = { TC_TRAIT_PAINTS,
    { "`context`.fill();", "cairo_fill_preserve (`context`);" },
    fills, N_ ("The _preserve form keeps the path for the stroke, as Canvas always does.") },
  [TC_CALL_FILL_EVEN_ODD] = { TC_TRAIT_PAINTS,
    { "`context`.fill(\"evenodd\");",
      "cairo_set_fill_rule (`context`,\n  CAIRO_FILL_RULE_EVEN_ODD);\ncairo_fill (`context`);" },
    N_ ("Paints only what the path surrounds an odd number of times.") },
  [TC_CALL_FILL_PATH_OBJECT] = { TC_TRAIT_PAINTS,
    { "`context`.fill(`text`);", "cairo_append_path (`context`, `text`);\ncairo_fill (`context`);" },
    fills },
  [TC_CALL_STROKE] = { TC_TRAIT_PAINTS,
    { "`context`.stroke();", "cairo_stroke (`context`);" },
    N_ ("Paints a line along the path."), clears_path },
  [TC_CALL_CLIP] = { 0,
    { "`context`.clip();", "cairo_clip (`context`);" },
    N_ ("Keeps later painting inside the path, until the state is restored.") },
  [TC_CALL_SHADOW] = { TC_TRAIT_COLOR | TC_TRAIT_PAINTS,
    { "`context`.shadowOffsetX = `0`;\n"
      "`context`.shadowOffsetY = `1`;\n"
      "`context`.shadowBlur = `2`;\n"
      "`context`.shadowColor =\n  `rgba3`;",
      "cairo_set_source_rgba (`context`,\n  `rgba3`);\ndraw_shadow (`context`, `0`, `1`, `2`);" },
    N_ ("Puts a blurred copy behind the shape."), needs_helper },
  [TC_CALL_FILL_RECT] = { BOX | TC_TRAIT_PAINTS,
    { "`context`.fillRect(`0`, `1`, `2`, `3`);", RECTANGLE "\ncairo_fill (`context`);" },
    N_ ("Paints the inside of a rectangle: x, y, width and height."), two_calls },
  [TC_CALL_STROKE_RECT] = { BOX | TC_TRAIT_PAINTS,
    { "`context`.strokeRect(`0`, `1`, `2`, `3`);", RECTANGLE "\ncairo_stroke (`context`);" },
    N_ ("Paints the outline of a rectangle."), two_calls },
  [TC_CALL_CLEAR_RECT] = { BOX | TC_TRAIT_PAINTS | TC_TRAIT_OPERATOR,
    { "`context`.clearRect(`0`, `1`, `2`, `3`);",
      "cairo_save (`context`);\n"
      "cairo_set_operator (`context`, CAIRO_OPERATOR_CLEAR);\n"
      RECTANGLE "\n"
      "cairo_fill (`context`);\n"
      "cairo_restore (`context`);" },
    N_ ("Makes a rectangle transparent again."),
    N_ ("Cairo fills with the CLEAR operator. To spare a background, draw inside cairo_push_group.") },

  [TC_CALL_FONT] = { TC_TRAIT_FONT,
    { "`context`.font = \"`0`px `text`\";",
      "PangoLayout *layout =\n"
      "  pango_cairo_create_layout (`context`);\n"
      "PangoFontDescription *font =\n"
      "  pango_font_description_from_string (\n"
      "    \"`text` `0`px\");\n"
      "pango_layout_set_font_description (layout, font);" },
    N_ ("Chooses the font and its size."),
    N_ ("Cairo leaves text to Pango, where a layout holds the words and the font."),
    "pango_font_description_free (font);\ng_object_unref (layout);" },
  [TC_CALL_LETTER_SPACING] = { 0,
    { "`context`.letterSpacing = \"`0`px\";",
      "PangoAttrList *list =\n  pango_attr_list_new ();\n"
      "pango_attr_list_insert (list,\n  pango_attr_letter_spacing_new (\n    `0` * PANGO_SCALE));\n"
      "pango_layout_set_attributes (\n  layout, list);" },
    N_ ("Adds space between letters."), NULL, "pango_attr_list_unref (list);" },
  [TC_CALL_FILL_TEXT] = { TEXT,
    { "`context`.fillText(\"`text`\", `0`, `1`);", SET_TEXT MOVE_TO_BASELINE ("`0`") SHOW_LAYOUT },
    fills_text, from_top_left },
  [TC_CALL_STROKE_TEXT] = { TEXT,
    { "`context`.strokeText(\"`text`\", `0`, `1`);",
      SET_TEXT MOVE_TO_BASELINE ("`0`")
      "pango_cairo_layout_path (`context`, layout);\n"
      "cairo_stroke (`context`);" },
    N_ ("Paints the outlines of the letters."), two_calls },
  [TC_CALL_MEASURE_TEXT] = { 0,
    { "const size = `context`.measureText(\"`text`\");",
      "int width;\n" SET_TEXT "pango_layout_get_pixel_size (layout, &width, NULL);" },
    N_ ("Measures text without drawing it. Starting half its width to the left centers it.") },
  [TC_CALL_CENTER_TEXT] = { TEXT,
    { "`context`.fillText(\"`text`\",\n  `0` - size.width / 2, `1`);",
      MOVE_TO_BASELINE ("`0` - width / 2.0") SHOW_LAYOUT },
    fills_text, from_top_left },
  [TC_CALL_ALIGN_TEXT] = { TEXT,
    { "`context`.textAlign = `keyword0`;\n"
      "`context`.textBaseline = `keyword1`;\n"
      "`context`.fillText(\"`text`\", `0`, `1`);",
      "fill_text (`context`, layout,\n  \"`text`\", `0`, `1`,\n  `keyword0`, `keyword1`);" },
    N_ ("Chooses which part of the text lies on the point."), needs_helper },

  [TC_CALL_SAVE] = { 0,
    { "`context`.save();", "cairo_save (`context`);" },
    N_ ("Remembers the state, such as the colors and the transform, but not the path.") },
  [TC_CALL_RESTORE] = { 0,
    { "`context`.restore();", "cairo_restore (`context`);" },
    N_ ("Brings back the saved state. What is painted stays.") },
  [TC_CALL_TRANSLATE] = { TC_TRAIT_POINT,
    { "`context`.translate(`0`, `1`);", "cairo_translate (`context`, `0`, `1`);" },
    N_ ("Moves the origin for all that follows.") },
  [TC_CALL_SCALE] = { 0,
    { "`context`.scale(`0`, `1`);", "cairo_scale (`context`, `0`, `1`);" },
    N_ ("Stretches the axes for all that follows. A negative factor flips one, and 2 suits a screen with twice the pixels.") },
  [TC_CALL_ROTATE] = { 0,
    { "`context`.rotate(`angle0`);", "cairo_rotate (`context`, `angle0`);" },
    N_ ("Turns the axes clockwise round the origin.") },
  [TC_CALL_TRANSFORM] = { TC_TRAIT_POINT,
    { "`context`.transform(\n  `2`, `3`, `4`, `5`, `0`, `1`);",
      "cairo_transform (`context`, " MATRIX ");" },
    N_ ("Applies a matrix: the x axis, the y axis and the origin.") },
  [TC_CALL_SET_TRANSFORM] = { TC_TRAIT_POINT,
    { "`context`.setTransform(\n  `2`, `3`, `4`, `5`, `0`, `1`);",
      "cairo_set_matrix (`context`, " MATRIX ");" },
    N_ ("Replaces all earlier transforms.") },
  [TC_CALL_RESET_TRANSFORM] = { 0,
    { "`context`.resetTransform();", "cairo_identity_matrix (`context`);" },
    N_ ("Removes all transforms.") },

  [TC_CALL_LINEAR_GRADIENT] = { TWO_POINTS,
    { "const `text` = `context`.createLinearGradient(\n  `0`, `1`, `2`, `3`);",
      "cairo_pattern_t *`text` =\n  cairo_pattern_create_linear (\n    `0`, `1`, `2`, `3`);" },
    N_ ("Makes a gradient that runs from one point to another."), NULL, DESTROY_PATTERN },
  [TC_CALL_RADIAL_GRADIENT] = { TWO_POINTS,
    { "const `text` = `context`.createRadialGradient(\n  `0`, `1`, `4`, `2`, `3`, `5`);",
      "cairo_pattern_t *`text` =\n"
      "  cairo_pattern_create_radial (\n"
      "    `0`, `1`, `4`, `2`, `3`, `5`);" },
    N_ ("Makes a gradient that runs from one circle to another."), NULL, DESTROY_PATTERN },
  [TC_CALL_COLOR_STOP] = { TC_TRAIT_COLOR,
    { ADD_COLOR_STOP,
      "cairo_pattern_add_color_stop_rgb (\n  `text`, `0`, `color`);" },
    adds_color_stop },
  [TC_CALL_FILL_GRADIENT] = { TC_TRAIT_FILL_STYLE,
    { "`context`.fillStyle = `text`;", "cairo_set_source (`context`, `text`);" },
    sets_gradient,
    N_ ("Cairo fixes the gradient in place now, so set it after any transform.") },
  [TC_CALL_CONIC_GRADIENT] = { TC_TRAIT_POINT,
    { "const `text` = `context`.createConicGradient(\n  `angle2`, `0`, `1`);",
      "ConicGradient `text` = {\n  .angle = `angle2`,\n  .x = `0`, .y = `1` };" },
    N_ ("Makes a gradient that runs round a point."), needs_helper },
  [TC_CALL_CONIC_STOP] = { TC_TRAIT_COLOR,
    { ADD_COLOR_STOP, "add_conic_stop (\n  &`text`, `0`, `color`);" },
    adds_color_stop },
  [TC_CALL_FILL_CONIC] = { TC_TRAIT_FILL_STYLE,
    { "`context`.fillStyle = `text`;", "set_source_conic (`context`, &`text`);" },
    sets_gradient },

  [TC_CALL_BITMAP] = { TC_TRAIT_TARGET,
    { "const `text` = new OffscreenCanvas(`0`, `1`);\n"
      "const `context` = `text`.getContext(\"2d\");",
      "cairo_surface_t *`text` =\n"
      "  cairo_image_surface_create (\n"
      "    CAIRO_FORMAT_ARGB32, `0`, `1`);\n"
      "cairo_t *`context` = cairo_create (`text`);" },
    N_ ("Makes a bitmap with a context of its own, shown here magnified."),
    N_ ("In C, destroy each surface, context and pattern when you are done with it."),
    "cairo_destroy (`context`);\ncairo_surface_destroy (`text`);" },
  [TC_CALL_FILL_PATTERN] = { TC_TRAIT_TARGET | TC_TRAIT_FILL_STYLE,
    { "`context`.fillStyle =\n  `context`.createPattern(`text`, \"repeat\");",
      "cairo_set_source_surface (`context`, `text`, 0, 0);\n"
      "cairo_pattern_set_extend (\n"
      "  cairo_get_source (`context`),\n"
      "  CAIRO_EXTEND_REPEAT);" },
    N_ ("Chooses the bitmap for filling, repeated in all directions.") },
  [TC_CALL_DRAW_BITMAP] = { TC_TRAIT_TARGET | TC_TRAIT_PAINTS,
    { "`context`.imageSmoothingEnabled = false;\n`context`.drawImage(`text`, `0`, `1`, `2`, `3`);",
      "cairo_save (`context`);\n"
      "cairo_translate (`context`, `0`, `1`);\n"
      "cairo_scale (`context`, `4`, `4`);\n"
      "cairo_set_source_surface (`context`, `text`, 0, 0);\n"
      "cairo_pattern_set_filter (\n"
      "  cairo_get_source (`context`),\n"
      "  CAIRO_FILTER_NEAREST);\n"
      "cairo_paint (`context`);\n"
      "cairo_restore (`context`);" },
    N_ ("Paints the bitmap enlarged and without smoothing, so that each pixel shows."),
    N_ ("Cairo has no drawImage. Make the bitmap the source, then paint.") },
  [TC_CALL_DRAW_IMAGE] = { BOX | TC_TRAIT_TARGET | TC_TRAIT_PAINTS,
    { "`context`.imageSmoothingEnabled = `keyword0`;\n"
      "`context`.drawImage(`text`,\n  `4`, `5`, `6`, `7`,\n  `0`, `1`, `2`, `3`);",
      "draw_image (`context`, `text`,\n  `4`, `5`, `6`, `7`,\n  `0`, `1`, `2`, `3`,\n  `keyword0`);" },
    N_ ("Paints one rectangle of the bitmap into another on the page."), needs_helper },
  [TC_CALL_GET_IMAGE_DATA] = { 0,
    { "const image = `context`.getImageData(\n  `0`, `1`, `2`, `3`);",
      "ImageData image = get_image_data (\n  `text`, `0`, `1`, `2`, `3`);" },
    N_ ("Copies pixels out, as bytes of red, green, blue and alpha."), needs_helper,
    "free (image.data);" },
  [TC_CALL_INVERT_PIXELS] = { 0,
    { "for (let i = 0; i < image.data.length; i++)\n"
      "  if (i % 4 < 3)\n"
      "    image.data[i] = 255 - image.data[i];",
      "for (int i = 0; i < image.length; i++)\n"
      "  if (i % 4 < 3)\n"
      "    image.data[i] = 255 - image.data[i];" },
    N_ ("Inverts the colors and keeps the alpha.") },
  [TC_CALL_PUT_IMAGE_DATA] = { TC_TRAIT_POINT | TC_TRAIT_PAINTS,
    { "`context`.putImageData(image, `0`, `1`);", "put_image_data (`text`, &image, `0`, `1`);" },
    N_ ("Copies the pixels back, replacing what was there."), needs_helper },

  [TC_CALL_STATE] = { .section = "state",
    .meaning = N_ ("Holds all that changes between frames."),
    .difference = N_ ("In C, each callback receives a pointer to it.") },
  [TC_CALL_UPDATE] = { .section = "update",
    .meaning = N_ ("Advances the state by the seconds since the last frame.") },
  [TC_CALL_HIT_TEST] = { .section = "hit-test",
    .meaning = N_ ("Finds the topmost shape under the pointer, and drags it.") },
  [TC_CALL_DRAW] = { .section = "draw",
    .meaning = N_ ("Draws the whole picture and changes nothing else.") },
  [TC_CALL_RENDER] = { .section = "render",
    .meaning = N_ ("Starts a frame."),
    .difference = N_ ("You never call this in GTK. Ask for it with gtk_widget_queue_draw.") },
  [TC_CALL_RESIZE] = { .section = "resize",
    .meaning = N_ ("Draws again at each new size.") },
  [TC_CALL_LOOP] = { .section = "loop",
    .meaning = N_ ("Runs once for each frame of the display."),
    .difference = N_ ("A tick callback repeats by itself, and its clock counts microseconds.") },
  [TC_CALL_KEYS] = { .section = "keys",
    .meaning = N_ ("Records which keys are held, until the window loses the focus.") },
  [TC_CALL_POINTER] = { .section = "pointer",
    .meaning = N_ ("Passes on the pointer, in the coordinates of the drawing.") },
  [TC_CALL_WINDOW] = { .section = "window",
    .meaning = N_ ("Starts the program."),
    .difference = N_ ("A browser supplies the window and the main loop. In GTK, GtkApplication does.") },
};

/* clang-format on */

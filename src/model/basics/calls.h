/* The kinds of call that examples are made of, and how Canvas and Cairo spell each. */

#pragma once

#include <glib.h>

/* The comments give a step's arguments. Angles are in whole degrees. */
typedef enum
{
  TC_CALL_NONE,
  TC_CALL_CONTEXT,

  TC_CALL_BEGIN_PATH,
  TC_CALL_MISSING_BEGIN_PATH,
  TC_CALL_MOVE_TO, /* x, y */
  TC_CALL_LINE_TO, /* x, y */
  TC_CALL_CLOSE_PATH,
  TC_CALL_RECT,         /* x, y, width, height */
  TC_CALL_ROUND_RECT,   /* the same, then four radii, clockwise from the top left */
  TC_CALL_ARC,          /* x, y, radius, start, end */
  TC_CALL_ARC_NEGATIVE, /* the same */
  TC_CALL_ANY_ARC,      /* the same, then 1 for counterclockwise */
  TC_CALL_ELLIPSE,      /* x, y, x radius, y radius, rotation, start, end */
  TC_CALL_ARC_TO,       /* two points, radius */
  TC_CALL_QUADRATIC,    /* two points */
  TC_CALL_BEZIER,       /* three points */
  TC_CALL_GRID,         /* spacing, side */
  TC_CALL_BEGIN_PATH_OBJECT,
  TC_CALL_END_PATH_OBJECT,

  TC_CALL_FILL_STYLE,
  TC_CALL_STROKE_STYLE,
  TC_CALL_FILL_RGBA,         /* alpha */
  TC_CALL_GLOBAL_ALPHA,      /* alpha */
  TC_CALL_FILL_GLOBAL_ALPHA, /* a fill style that follows TC_CALL_GLOBAL_ALPHA */
  TC_CALL_IN_PATH,           /* x, y */
  TC_CALL_IN_STROKE,         /* x, y */
  TC_CALL_LINE_WIDTH,        /* width */
  TC_CALL_LINE_DASH,         /* dash, gap, offset */
  TC_CALL_LINE_CAP,
  TC_CALL_LINE_JOIN,
  TC_CALL_MITER_LIMIT, /* ratio */
  TC_CALL_OPERATOR,

  TC_CALL_FILL,
  TC_CALL_FILL_PRESERVE,
  TC_CALL_FILL_EVEN_ODD,
  TC_CALL_FILL_PATH_OBJECT,
  TC_CALL_STROKE,
  TC_CALL_CLIP,
  TC_CALL_SHADOW,      /* x offset, y offset, blur, alpha; directly before each fill */
  TC_CALL_FILL_RECT,   /* x, y, width, height */
  TC_CALL_STROKE_RECT, /* the same */
  TC_CALL_CLEAR_RECT,  /* the same; only as an example's last step */

  TC_CALL_FONT,           /* size */
  TC_CALL_LETTER_SPACING, /* pixels */
  TC_CALL_FILL_TEXT,      /* x, y */
  TC_CALL_STROKE_TEXT,    /* x, y */
  TC_CALL_MEASURE_TEXT,
  TC_CALL_CENTER_TEXT, /* x, y */
  TC_CALL_ALIGN_TEXT,  /* x, y */

  TC_CALL_SAVE,
  TC_CALL_RESTORE,
  TC_CALL_TRANSLATE,     /* x, y */
  TC_CALL_SCALE,         /* x, y */
  TC_CALL_ROTATE,        /* angle */
  TC_CALL_TRANSFORM,     /* x0, y0, xx, yx, xy, yy */
  TC_CALL_SET_TRANSFORM, /* the same */
  TC_CALL_RESET_TRANSFORM,

  TC_CALL_LINEAR_GRADIENT, /* two points */
  TC_CALL_RADIAL_GRADIENT, /* two centres, then their radii */
  TC_CALL_COLOR_STOP,      /* offset */
  TC_CALL_FILL_GRADIENT,
  TC_CALL_CONIC_GRADIENT, /* x, y, angle */
  TC_CALL_CONIC_STOP,     /* offset */
  TC_CALL_FILL_CONIC,

  TC_CALL_BITMAP, /* width, height, then the x, y and zoom at which the gallery shows it */
  TC_CALL_FILL_PATTERN,
  TC_CALL_DRAW_BITMAP,    /* x, y, width, height, zoom */
  TC_CALL_DRAW_IMAGE,     /* the destination rectangle, then the source rectangle */
  TC_CALL_GET_IMAGE_DATA, /* x, y, width, height */
  TC_CALL_INVERT_PIXELS,
  TC_CALL_PUT_IMAGE_DATA, /* x, y */

  /* The steps of a lesson, whose code is a section of a source file. */
  TC_CALL_STATE,
  TC_CALL_UPDATE,
  TC_CALL_HIT_TEST,
  TC_CALL_DRAW,
  TC_CALL_RENDER,
  TC_CALL_RESIZE,
  TC_CALL_LOOP,
  TC_CALL_KEYS,
  TC_CALL_POINTER,
  TC_CALL_WINDOW,
  TC_N_CALLS,
} TcCall;

/* Arguments that are strings in Canvas and constants in Cairo. */
typedef enum
{
  TC_KEYWORD_CAP_BUTT,
  TC_KEYWORD_CAP_ROUND,
  TC_KEYWORD_CAP_SQUARE,
  TC_KEYWORD_JOIN_MITER,
  TC_KEYWORD_JOIN_ROUND,
  TC_KEYWORD_JOIN_BEVEL,
  TC_KEYWORD_MULTIPLY,
  TC_KEYWORD_SOURCE_ATOP,
  TC_KEYWORD_DESTINATION_OUT,
  TC_KEYWORD_ALIGN_LEFT,
  TC_KEYWORD_ALIGN_CENTER,
  TC_KEYWORD_ALIGN_RIGHT,
  TC_KEYWORD_BASELINE_ALPHABETIC,
  TC_KEYWORD_BASELINE_TOP,
  TC_KEYWORD_BASELINE_MIDDLE,
  TC_KEYWORD_BASELINE_BOTTOM,
  TC_KEYWORD_PIXELATED,
  TC_KEYWORD_SMOOTH,
  TC_N_KEYWORDS,
} TcKeyword;

typedef enum
{
  TC_TRAIT_POINT = 1 << 0,        /* arguments 0 and 1 are a point */
  TC_TRAIT_SECOND_POINT = 1 << 1, /* so are 2 and 3 */
  TC_TRAIT_THIRD_POINT = 1 << 2,  /* so are 4 and 5 */
  TC_TRAIT_SIZE = 1 << 3,         /* arguments 2 and 3 are a size */
  TC_TRAIT_ARC = 1 << 4,
  TC_TRAIT_COLOR = 1 << 5,
  TC_TRAIT_WIDTH = 1 << 6,
  TC_TRAIT_FONT = 1 << 7,
  TC_TRAIT_TARGET = 1 << 8,      /* switches to a bitmap, or back to the page */
  TC_TRAIT_PATH_OBJECT = 1 << 9, /* begins or ends a Path2D */
  TC_TRAIT_PAINTS = 1 << 10,
  TC_TRAIT_OPERATOR = 1 << 11, /* depends on the pixels behind, so it needs a group */
  TC_TRAIT_FILL_STYLE = 1 << 12,
  TC_TRAIT_STROKE_STYLE = 1 << 13,
} TcCallTraits;

typedef enum
{
  TC_LANGUAGE_CANVAS,
  TC_LANGUAGE_CAIRO,
  TC_N_LANGUAGES,
} TcLanguage;

/* In code, a field stands between backticks: `0` is argument 0 as a number, `angle3` and `flag5`
 * are arguments as an angle and a boolean, and `keyword0` is the step's first keyword. `rgba3` is
 * its colour with argument 3 as alpha. The others are `color`, `radii`, `text` and `context`. */
typedef struct
{
  TcCallTraits traits;
  const char *code[TC_N_LANGUAGES];
  const char *meaning;    /* marked with N_ () */
  const char *difference; /* marked with N_ (), or NULL */
  const char *cleanup;    /* C code for the end of the drawing, or NULL */
  const char *section;    /* replaces code in a lesson */
} TcCallInfo;

extern const TcCallInfo tc_calls[TC_N_CALLS];
extern const char *const tc_keywords[TC_N_KEYWORDS][TC_N_LANGUAGES];

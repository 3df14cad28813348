/* Input as a scene sees it: no GDK type, no keyboard layout. */

#pragma once

#include <glib.h>

#include "model/direction.h"

typedef enum
{
  TC_EVENT_KEY_PRESS, /* repeats, with `is_repeat`, while the key is held */
  TC_EVENT_KEY_RELEASE,
  TC_EVENT_POINTER_MOVE,
  TC_EVENT_POINTER_LEAVE,
  TC_EVENT_PRESS, /* the primary button or a finger */
  TC_EVENT_RELEASE,
  TC_EVENT_CLICK,   /* after a release that was no swipe and was not cancelled */
  TC_EVENT_SWIPE,   /* once for each drag or touchpad swipe, as soon as it is clear */
  TC_EVENT_SUSPEND, /* the scene or its window lost the keyboard focus, or the scene was hidden */
} TcEventType;

typedef enum
{
  TC_KEY_OTHER,
  TC_KEY_DIRECTION, /* arrows, keypad, the W/A/S/D positions, hjkl; a letter keeps `character` */
  TC_KEY_ACTIVATE,  /* Space, Enter */
  TC_KEY_ESCAPE,
  TC_KEY_HOME,
  TC_KEY_END,
  TC_KEY_PAGE_UP,
  TC_KEY_PAGE_DOWN,
} TcKey;

typedef struct
{
  TcEventType type;
  TcKey key;
  gunichar character; /* 0 if none; lower case, and Latin if any layout makes it so */
  gboolean shift;
  gboolean is_repeat;    /* an auto-repeat of a held key, which a toggle should ignore */
  TcDirection direction; /* of a TC_KEY_DIRECTION or a swipe */
  double x, y;
} TcEvent;

/* The page with the picture so far: that of an example's steps, or a lesson's current frame. */

#pragma once

#include "paint/display-list.h"
#include "scenes/basics/example-editor.h"
#include "scenes/basics/gallery-layout.h"
#include "scenes/basics/lesson-player.h"

/* What the gallery's painters read. */
typedef struct
{
  TcGalleryLayout layout;
  const TcTheme *theme;
  const TcExampleEditor *editor;
  const TcLessonPlayer *player; /* NULL unless the example is a lesson */
  gboolean grid;
  guint edit_count; /* differs for each example, and after each edit */
} TcGalleryView;

#define TC_PAPER_COLOR ((TcColor) TC_RGB (0xffffff))
#define TC_GUIDE_COLOR ((TcColor) TC_RGB (0x7b35a8))

void tc_page_add_items (const TcGalleryView *view, TcDisplayList *list);

/* The picture alone on white, fitted to the viewport. */
void tc_page_draw_export (const TcGalleryView *view, cairo_t *cr);

/* What a screen reader finds on a desktop. This speaks AT-SPI itself, because libatspi's client
 * keeps one bus for the life of a process and answers from a cache.
 *
 * Roles are the same on every GTK: a toggle button is a push button, a switch is a check box, a
 * grouping or a filler is a panel, and each kind of menu item is a menu item. */

#pragma once

#include <atspi/atspi-constants.h>

#include "e2e/harness/desktop.h"

#define TC_ANY_ROLE ATSPI_ROLE_LAST_DEFINED

typedef struct
{
  char *owner, *path; /* on the bus */
  char *name;
  AtspiRole role;
} TcAccessible;

typedef struct
{
  int x, y, width, height;
} TcExtents;

/* The last `limit` objects below `parent`, or anywhere if that is NULL, that have the role and a
 * name that matches the glob pattern. One that vanishes meanwhile is left out. */
GPtrArray *tc_accessible_list (const TcDesktop *desktop, const TcAccessible *parent, AtspiRole role,
                               const char *pattern, guint limit);

/* The last such object, or NULL. GTK also lists covered pages, and those come first. */
TcAccessible *tc_accessible_find (const TcDesktop *desktop, AtspiRole role, const char *pattern);
void tc_accessible_free (TcAccessible *self);

/* Lists every named object on standard error, to explain a failure. */
void tc_accessible_print_tree (const TcDesktop *desktop);

gboolean tc_accessible_is (const TcDesktop *desktop, const TcAccessible *self,
                           AtspiStateType state);
char *tc_accessible_get_description (const TcDesktop *desktop, const TcAccessible *self);

/* Within the window. */
TcExtents tc_accessible_get_extents (const TcDesktop *desktop, const TcAccessible *self);

/* Does the object's first action, such as a button's click. */
void tc_accessible_activate (const TcDesktop *desktop, const TcAccessible *self);

/* Collects what Orca speaks unasked, announcements and changes of the focused object's description,
 * a line each, whenever the main context runs.
 * Returns the ID of the subscription. */
guint tc_accessible_listen (const TcDesktop *desktop, GString *speech);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TcAccessible, tc_accessible_free)

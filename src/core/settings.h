/* The settings, written only while the disk has room: on a full disk GLib's key file backend, which
 * a Flatpak uses, empties the file. */

#pragma once

#include <gio/gio.h>

/* The shared object of the schema "<application ID>.<scene ID>", or of the application's own for a
 * NULL `scene_id`. NULL if there is no such schema. Changes are written after a short delay. */
GSettings *tc_settings_get (const char *scene_id);

/* Writes what is waiting, if it can be. */
void tc_settings_flush (void);

/* Binds each key to the property of the same name, if `object` has one. */
void tc_settings_bind_properties (GSettings *settings, GObject *object);

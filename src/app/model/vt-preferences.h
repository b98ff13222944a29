/* The program's GSettings, whether it runs from the build folder or is installed. */
#pragma once

#include <gio/gio.h>

/* The settings of the schema VT_APP_ID ".@name", such as "window". The schemas are in
 * resources/schemas, and "Reset Preferences" resets every key of them all. */
GSettings *vt_preferences_new (const char *name);

void vt_preferences_reset (void);

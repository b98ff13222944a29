/* The one place in the cache folder for a generated map that is played without being saved. */
#pragma once

#include <gio/gio.h>

/* Where to write @contents as @name. The map that was there before is deleted, unless it is the
 * same one. */
GFile *vt_scratch_replace (const char *name, const char *contents);

gboolean vt_scratch_holds (GFile *file);

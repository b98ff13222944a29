/* The one place in the cache folder for a generated map that is played without being saved. */
#pragma once

#include <gio/gio.h>

/* Where to write @contents as @name. Maps that were generated over a week ago are deleted. */
GFile *vt_scratch_add (const char *name, const char *contents);

gboolean vt_scratch_holds (GFile *file);

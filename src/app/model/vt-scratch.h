/* The place in the user's data folder for a generated map that is played without being saved.
 * Results may name such a map, so none is ever deleted. */
#pragma once

#include <gio/gio.h>

/* Where to write @contents as @name. */
GFile *vt_scratch_add (const char *name, const char *contents);

gboolean vt_scratch_holds (GFile *file);

/* If it holds @file, which may be NULL, leaves its folder out wherever @messages name that file. */
void vt_scratch_shorten_name (GString *messages, GFile *file);

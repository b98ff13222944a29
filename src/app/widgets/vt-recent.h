/* The user's own files that were opened lately, kept in the "window" preferences. */
#pragma once

#include "app/widgets/vt-chooser.h"

void vt_recent_add (GSettings *preferences, GFile *file);

/* Keeps @menu filled with the recent files of @kinds, latest first. Each item activates
 * app.choose for @input, which is a static string, or app.open-file if that is NULL. */
void vt_recent_bind_menu (GMenu *menu, VtFileKinds kinds, const char *input);

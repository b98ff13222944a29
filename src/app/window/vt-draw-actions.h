/* An action "draw-NAME", a menu item and a stored preference for each row of the table of drawing
 * options. A switch has a boolean state; the others have their value as text. */
#pragma once

#include "app/model/vt-workbench.h"

/* Sets the display's options from @preferences, and keeps the two alike from then on. */
void vt_draw_actions_add (VtWorkbench *workbench, GSettings *preferences);

GMenuModel *vt_draw_actions_create_menu (VtDrawGroup group);

/* A button that names the selected bot, with a list of all to choose from. Unlike a combo box, it
 * takes no longer with a thousand bots than with eight. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_bot_chooser_new (VtWorkbench *workbench);

/* A warning for each pair of rules that bots flap between in the experiment on show, which leads to
 * its bouts. It takes no room while there is none. */
#pragma once

#include "app/model/vt-workbench.h"

GtkWidget *vt_flap_list_new (VtWorkbench *workbench);

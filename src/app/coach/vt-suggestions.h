/* The panel in which Suggest and Tune show what they find. It appears when one of them starts, and
 * keeps each search in the study. It gives the application "coach-edited", which searches from the
 * workbench's edited document and whose target says whether to tune; "stop-suggesting"; and
 * "show-suggestions", whose target is the key of a stored search. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/vt-workbench.h"

GtkWidget *vt_suggestions_new (VtWorkbench *workbench);

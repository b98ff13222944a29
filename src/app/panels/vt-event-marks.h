/* The strip above the Timeline's slider: for each pane a row of marks for its events, with a band
 * while the flag is carried; and the first difference between the panes. A click seeks. */
#pragma once

#include "app/model/vt-playback.h"

#include <gtk/gtk.h>

/* The marks line up with the slider of @scale, which must be as wide as the strip. */
GtkWidget *vt_event_marks_new (VtPlayback *playback, GtkRange *scale);

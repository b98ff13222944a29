/* How the window words times, bots, events and matches, in the user's language. */
#pragma once

#include "replay/vt-recording.h"

/* "1:02.35" */
char *vt_word_time (guint tick);

/* "14:05" for today, and else "3 Mar 14:05". @time is in seconds since 1970. */
char *vt_word_date (gint64 time);

/* "A" to "D" */
const char *vt_word_pane (guint pane);

/* "Red 2" */
char *vt_word_bot (const VtRecording *recording, guint bot);

/* "Red 2 kills Blue 1" */
char *vt_word_event (const VtRecording *recording, const VtEvent *event);

/* "ambusher vs rusher" */
char *vt_word_match (const VtRecording *recording);

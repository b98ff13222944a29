/* What charts call teams, bots and matches, in the user's language. */
#pragma once

#include "replay/vt-recording.h"

const char *vt_label_team (VtTeam team);

/* "Red 2". */
char *vt_label_bot (VtTeam team, guint number);

/* "Red: rusher". */
char *vt_label_side (const VtRecording *recording, VtTeam team);

/* The file's name, with the parameters and rules in which @rules differ from it. */
char *vt_label_rules (const VtRules *rules);

/* Adds the changed settings and the versions to @caption. */
void vt_label_finish_caption (GString *caption, const VtSettings *settings);

/* A caption: map, files, seed, and all else that it takes to play the match again. */
char *vt_label_match (const VtRecording *recording);

/* How the match stands at @tick: its outcome, or how far it has come. */
char *vt_label_progress (const VtRecording *recording, guint tick);

static inline double
vt_seconds (double ticks)
{
  return ticks / VT_TICKS_PER_SECOND;
}

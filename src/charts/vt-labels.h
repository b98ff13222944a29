/* What charts call teams, bots and matches, in the user's language. */
#pragma once

#include "experiment/vt-heatmap.h"

const char *vt_label_team (VtTeam team);

/* "Red 2". */
char *vt_label_bot (VtTeam team, guint number);

/* "Red: rusher". */
char *vt_label_side (const VtRecording *recording, VtTeam team);

/* The file's name, with the parameters and rules in which @rules differ from it. */
char *vt_label_rules (const VtRules *rules);

/* The number and text of the rule in @line, single-spaced. Line 0 is "no rule". */
char *vt_label_rule (const VtRules *file, guint line);

/* A caption: map, files, seed, and all else that it takes to play the match again. */
char *vt_label_match (const VtRecording *recording);

/* "Red wins by capture", with the score if it takes several: "..., 3:1". The match has ended. */
char *vt_label_outcome (const VtRecording *recording);

/* How the match stands at @tick: its outcome, or how far it has come. */
char *vt_label_progress (const VtRecording *recording, guint tick);

/* The last two for several matches, each under its letter unless all say the same. */
char *vt_label_matches (VtRecording *const *recordings, guint count);
char *vt_label_progresses (VtRecording *const *recordings, guint count, guint tick);

/* @text after the letter of the match at @index, if there are several: "B · Red: rusher". */
char *vt_label_lettered (guint index, guint count, const char *text);

/* What @filter, which may be NULL, lets through. */
char *vt_label_heat_filter (const VtRecording *recording, const VtHeatFilter *filter);

static inline double
vt_seconds (double ticks)
{
  return ticks / VT_TICKS_PER_SECOND;
}

/* Short, for titles: "mine v3", or "mine (without line 6)" for a variant of an experiment. The
 * second is for the rules that @team plays. */
char *vt_label_version (const VtRules *rules);
char *vt_label_team_version (const VtRecording *recording, VtTeam team);

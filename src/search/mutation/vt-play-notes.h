/* What some matches show of one team's rules: how long each was in force, under which of them bots
 * fell, and what the sensors read meanwhile. Mutations are aimed by these. */
#pragma once

#include "sim/vt-match.h"

typedef struct
{
  guint line;      /* of the rule in force */
  double values[]; /* one for each of the vocabulary's sensors */
} VtSensorSample;

typedef struct
{
  gboolean reads_sensors;
  guint n_matches;
  guint n_lines;
  guint64 *ticks, *deaths; /* by line, with 0 for "no rule" */
  guint64 all_ticks, all_deaths;
  GPtrArray *samples; /* of VtSensorSample; only so many from each match */
} VtPlayNotes;

VtPlayNotes *vt_play_notes_new (const VtRules *rules, gboolean reads_sensors);
void vt_play_notes_free (VtPlayNotes *notes);

/* Call it after each tick of one match, in which @team plays by the rules. */
void vt_play_notes_take (VtPlayNotes *notes, const VtMatch *match, VtTeam team);

/* Moves the notes of one match into @notes. */
void vt_play_notes_merge (VtPlayNotes *notes, VtPlayNotes *of_match);

/* How much there is to gain at the rule in @line, from 0 to 1: the mean of its shares of the time
 * and of the deaths. */
double vt_play_notes_weigh (const VtPlayNotes *notes, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtPlayNotes, vt_play_notes_free)

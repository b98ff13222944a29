/* Looking into a match for a person's sake: what bots know, how shots came about, how a place was
 * picked, and when a condition holds. None of it changes the match. */
#pragma once

#include "rules/vt-place.h"
#include "sim/vt-match.h"

typedef struct
{
  gboolean is_dug_in, is_startled, is_under_fire;
  gboolean is_blocked; /* a team-mate is in its line of fire */
  double light;
  int noticed_since;   /* the tick from which the enemy has known of it, or -1 */
  VtPoint flag;        /* where it takes the flag to be */
  guint64 empty_sites; /* a bit for each flag site that its team has found empty */
} VtAwareness;

/* An enemy as a team remembers it. */
typedef struct
{
  guint bot;
  VtPoint position;
  int health;
  guint noticed_tick;
} VtContact;

typedef struct
{
  VtPoint position;
  int rejection;     /* the index among vt_place_list_parts() of the one that it fails, or -1 */
  double score;      /* if it passes: more is better. Without "prefer", minus the metres by path */
  gboolean is_taken; /* by a team-mate */
  gboolean is_chosen;
} VtPlaceCandidate;

/* As of the latest tick; for a bot that fell in it, as it was then. */
VtAwareness vt_match_get_awareness (const VtMatch *match, guint index);

/* An array of the VtContact that the team of @colour has. */
GArray *vt_match_list_contacts (const VtMatch *match, VtTeam colour);

/* The shots of the latest tick. */
const VtShot *vt_match_get_shots (const VtMatch *match, guint *count);

/* The shot that @bot would fire at the enemy that it aims at, were its weapon ready as the latest
 * tick ends; its damage is 0. FALSE if it aims at no living enemy, or has no clear shot. */
gboolean vt_match_foresee_shot (const VtMatch *match, guint bot, VtShot *shot);

/* What a living @bot will decide in the next tick, and why. */
VtExplanation *vt_match_explain_next (const VtMatch *match, guint bot);

/* What a living @bot's sensors will read in the next tick: a value for each of the vocabulary's
 * sensors, which is NaN for one that needs a target. */
void vt_match_read_sensors_next (const VtMatch *match, guint bot, double *values);

/* An array of the VtPlaceCandidate that a living @bot has for @place, which is one of its own
 * file's, in the next tick; empty while the place's centre is missing. And why one of them passes
 * or fails. */
GArray *vt_match_list_candidates_next (const VtMatch *match, guint bot, const VtPlace *place);
VtExplanation *vt_match_explain_candidate_next (const VtMatch *match,
                                                guint bot,
                                                const VtPlace *place,
                                                VtPoint spot);

/* Follows one match with a @condition from vt_rules_parse_condition() for each team; NULL leaves a
 * team out. @match is borrowed. */
typedef struct _VtConditionProbe VtConditionProbe;
VtConditionProbe *vt_condition_probe_new (VtMatch *match, VtRules *const conditions[VT_N_TEAMS]);
void vt_condition_probe_free (VtConditionProbe *probe);

/* In place of vt_match_step(). Returns, by bot, whether a rule with the condition would have held
 * in this tick; FALSE for the dead. The array lasts until the next step. */
const gboolean *vt_condition_probe_step (VtConditionProbe *probe);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtConditionProbe, vt_condition_probe_free)

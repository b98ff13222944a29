/* One match, played a tick at a time.
 *
 * Bots have indices: red's first, then blue's, each in order of number. */
#pragma once

#include "rules/vt-explanation.h"
#include "sim/vt-event.h"
#include "sim/vt-setup.h"
#include "sim/vt-words.h"

typedef struct _VtMatch VtMatch;

typedef enum
{
  VT_LIFE_ALIVE,
  VT_LIFE_FALLEN, /* dead, and waiting to respawn */
  VT_LIFE_DEAD,   /* for good */
} VtLifeState;

/* What an onlooker knows of a bot. One that is dead keeps its last state and rule. */
typedef struct
{
  VtTeam team;
  guint number; /* from 1 */
  VtLifeState life;
  VtPoint position;
  VtPoint heading; /* a unit vector */
  int health;      /* 0 when dead */
  VtState state;
  guint rule_line; /* 0 if no rule fired */
  VtPoint target;  /* where the rule's target is, as far as the bot knows */
  int target_bot;  /* the bot that is the rule's target, or VT_NO_BOT */
  int aim_bot;     /* the enemy that it has its weapon on, or VT_NO_BOT */
  VtPath path;     /* the plan, of which the points from path_next on are still to come */
  guint path_next;
  guint path_serial; /* changes with each new plan */
  guint kills;
  guint state_ticks[VT_N_STATES]; /* the ticks that it began alive, by the state it chose */
} VtBot;

typedef struct
{
  VtPoint position;
  int carrier;                    /* or VT_NO_BOT */
  guint captures[VT_N_TEAMS];     /* the score */
  gboolean is_hidden[VT_N_TEAMS]; /* from that team, which has yet to find its site */
} VtFlag;

/* A match at tick 0. It takes its own references to the parts of @setup. */
VtMatch *vt_match_new (const VtSetup *setup);
VtMatch *vt_match_copy (const VtMatch *match);
void vt_match_free (VtMatch *match);

/* For what-if branches: goes on with other @rules for @team, or with other luck. */
void vt_match_replace_rules (VtMatch *match, VtTeam team, VtRules *rules);
void vt_match_reseed (VtMatch *match, guint64 seed);

/* Plays one tick of a match that is not over. */
void vt_match_step (VtMatch *match);

/* Likewise, and gives the caller an explanation, at the bot's index, for each bot that decided
 * for the first time or changed its rule. The other entries become NULL. */
void vt_match_step_explained (VtMatch *match, VtExplanation **explanations);

const VtSetup *vt_match_get_setup (const VtMatch *match);
guint vt_match_get_tick (const VtMatch *match);
const VtBot *vt_match_get_bots (const VtMatch *match, guint *count);
VtFlag vt_match_get_flag (const VtMatch *match);

/* The events of the latest tick. */
const VtEvent *vt_match_get_events (const VtMatch *match, guint *count);

/* Of what bots and flag have done up to now. */
guint64 vt_match_get_hash (const VtMatch *match);

/* Saves the work of hashing, which nothing in play depends on. The hash is 0 from now on. */
void vt_match_drop_hash (VtMatch *match);

/* NULL until the match is over. */
const VtOutcome *vt_match_get_outcome (const VtMatch *match);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMatch, vt_match_free)

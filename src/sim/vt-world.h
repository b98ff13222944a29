/* The state of a match: all that minds read and bodies act on. Private to this layer.
 *
 * Each phase of a tick is over for all bots before the next begins, and within a phase a bot
 * changes nothing that another reads. That is why no bot gains from its index or colour. */
#pragma once

#include "base/vt-random.h"
#include "sim/vt-match.h"
#include "sim/vt-order.h"
#include "sim/vt-visits.h"

#define VT_SECONDS_PER_TICK (1.0 / VT_TICKS_PER_SECOND)

/* A tick so long ago that nothing still follows from it. */
#define VT_LONG_AGO (-1000000)

#define VT_UNDER_FIRE_TICKS 30
#define VT_DIG_IN_TICKS 40

/* The share of a shadow's gloom that eyes in full shade see through. */
#define VT_DARK_ADAPTATION 0.7

typedef struct _VtTeamMind VtTeamMind;

/* What the other team knows of a bot. */
typedef struct
{
  VtPoint position;
  int health; /* when last seen; full until then */
  int noticed_tick, seen_tick;
  int first_noticed_tick; /* since it was last forgotten */
} VtLastKnown;

/* How a bot shows itself to the eye. */
typedef enum
{
  VT_GUISE_FIRING,
  VT_GUISE_PLAIN,
  VT_GUISE_DUG_IN,
  VT_GUISE_SNEAKING,
  VT_N_GUISES,
} VtGuise;

/* Squared metres within which one in some guise is seen. */
typedef struct
{
  double in_sun, in_gloom;
} VtVisibility;

/* How easily a bot is noticed in this tick. */
typedef struct
{
  VtPoint position;
  double seen_within, heard_within; /* squared metres, at most */
  double surely_within;             /* and whatever the light is */
  double shade;                     /* worked out only once it matters */
  VtGuise guise;
  gboolean knows_shade, is_followed;
  int still_since; /* a tick since which it has been here; 0 before any */
} VtSignature;

#define VT_N_OCCLUDERS 4

/* What a bot in a crowd tries first, since it served in the last tick. */
typedef struct
{
  guint32 occluders[VT_N_OCCLUDERS]; /* walls that have hidden enemies from it, in a ring */
  guint n_met;                       /* of those, in all */
  guint witness;                     /* an enemy that has seen it */
} VtCrowdHints;

/* What a bot made of its last look around. Bots are indices, or VT_NO_BOT. */
typedef struct
{
  int spotted; /* the nearest that it sees itself */
  int nearest_known;
  double spotted_squared, known_squared; /* squared metres to those */
  int nearest_site, own_site; /* of the flag sites that may hold the flag; -1 until chosen */
} VtSenses;

/* What the state wants of the legs and eyes in this tick. */
typedef struct
{
  VtPoint goal;
  double keep_off;  /* metres short of the goal that are near enough */
  double speed;     /* 0 to stand */
  double top_speed; /* that its state and its load allow */
  gboolean must_touch;
  VtPoint gaze; /* a direction, or zero to look where it is going */
} VtIntent;

/* The plan that the bot's path was made for, and how following it goes. */
typedef struct
{
  VtPoint velocity;
  VtPoint course; /* the unit vector to the next corner; zero when standing */
  VtRoute route;
  guint64 journey; /* the latest that was ordered, until it is carried out */
  VtPoint origin;  /* where that began, or its last waypoint */
  guint n_waypoints_passed;
  guint waypoint_corner; /* the next one's index in the path; 0 for none */
  gboolean arrived;
  VtPoint arrived_for;   /* the goal as it was then */
  double arrived_within; /* and what was near enough */
  guint stalled_ticks, careful_ticks;
  int moved_tick;
  VtPoint watch; /* the direction of the approach that it guards */
  int watch_until;
} VtSteering;

/* Sums over a bot's neighbours, for flocking. */
typedef struct
{
  VtPoint spacing; /* away from those that are close */
  VtPoint overlap; /* metres that would part it from those it touches */
  VtPoint flock_offset, flock_velocity;
  guint n_flock;
  gboolean blocked_by_arrival; /* it has met a team-mate that has reached the same goal */
} VtNeighbours;

typedef struct
{
  int ready_tick, fired_tick, shot_at_tick;
  int digging_ticks; /* spent camping still, and in peace */
  int sneaked_tick, startled_until;
  gboolean is_blocked; /* a team-mate stood in the way of the shot that is due */
  guint blocker;       /* where among the living the latest such was, to be tried first */
} VtWeapon;

/* The part of a bot that onlookers do not see. */
typedef struct
{
  guint64 salt; /* from the luck, its colour and its number */
  struct
  {
    VtPoint position, heading;
  } start;
  int spawn_tick; /* in which this life began; once fallen, the next */
  guint rank;     /* its number among the living of its team */
  VtLastKnown last_known;
  VtSenses senses;
  VtCrowdHints hints;
  VtOrder order;
  int state_since;
  VtIntent intent;
  VtSteering steering;
  VtNeighbours neighbours;
  VtWeapon weapon;
} VtBody;

/* What a team makes of the flag. */
typedef struct
{
  gboolean is_known;
  guint64 empty_sites; /* a bit for each */
  guint revision;      /* rises with each site that is looked at, and each new flag */
  VtPoint position;    /* once known */
  int fix_tick;        /* in which the position was last certain */
  VtPath way_home;     /* of an enemy that carries it, from there */
} VtFlagBelief;

G_STATIC_ASSERT (VT_MAX_FLAG_SITES <= 64);

typedef struct
{
  VtFlagBelief flag;
  guint n_alive, n_known, n_weakest;
  guint *alive; /* indices, in order of number */
  guint *known; /* the enemies that it remembers, the weakest first */
  VtVisits *visits;
  guint shared_revision; /* of the belief when all had their sites; 0 if one has none */
} VtTeamState;

typedef struct
{
  VtPoint position;
  guint bot;
} VtSweepEntry;

/* A line of sight between a red bot and a blue one, kept only to save tracing it again. */
typedef struct
{
  guint tick : 31; /* in which it was traced */
  guint is_clear : 1;
  guint32 wall; /* that last blocked it */
} VtLineMemo;

struct _VtMatch
{
  VtSetup setup;
  const VtNavigation *navigation;
  const VtSight *sight;
  VtPoint markers[VT_N_MARKERS];
  VtPoint turn;       /* the most that a bot turns in a tick, as a unit vector */
  double view_cosine; /* of half the field of view */
  VtVisibility visibilities[VT_N_GUISES][2];    /* the second for a bot that is being followed */
  double steps_heard[VT_N_STATES], shots_heard; /* squared metres */
  double top_speeds[2][VT_N_STATES];            /* the second for the carrier */
  int last_tick, memory_ticks;
  const VtPoint *sites;
  guint n_sites, sun;
  guint64 luck;
  double handedness; /* 1 or -1, by luck: the way to turn when left is as good as right */

  int tick;
  guint n_bots;
  VtBot *bots;
  VtBody *bodies;
  VtTeamState teams[VT_N_TEAMS];
  VtTeamMind *minds[VT_N_TEAMS];
  VtFlag flag;
  guint site; /* at which the flag began */
  int picked_up_tick;
  int respawn_tick; /* before which no bot is due back */
  guint n_shots;
  VtShot *shots; /* room for one a bot */
  guint n_events;
  VtEvent *events; /* room for the most that a tick can have */
  VtOutcome outcome;
  gboolean over, keeps_hash;

  VtSweepEntry *by_x; /* the living, from left to right as of the last tick */
  guint n_by_x;
  VtSignature *signatures; /* for each bot */
  VtLineMemo *lines;       /* by red and then by blue; NULL in a copy until its next tick */
  VtPath scratch;
};

static inline int
vt_seconds_to_ticks (double seconds)
{
  return (int) (CLAMP (seconds, 0, 1e6) * VT_TICKS_PER_SECOND + 0.5);
}

/* How dark a spot looks, from 0 to 1, given its @shade and that of the eye. */
static inline double
vt_gloom (double shade, double shade_of_eye)
{
  return shade * (1 - VT_DARK_ADAPTATION * shade_of_eye);
}

static inline gboolean
vt_match_is_under_fire (const VtMatch *match, guint bot)
{
  return match->tick - match->bodies[bot].weapon.shot_at_tick <= VT_UNDER_FIRE_TICKS;
}

/* Whether @bot is a camper that has had the time to get steady and hard to notice. */
static inline gboolean
vt_match_is_dug_in (const VtMatch *match, guint bot)
{
  return match->bodies[bot].weapon.digging_ticks >= VT_DIG_IN_TICKS;
}

static inline gboolean
vt_match_is_enemy (const VtMatch *match, guint bot, int other)
{
  return other != VT_NO_BOT && match->bots[other].team != match->bots[bot].team;
}

static inline gboolean
vt_match_has_flag (const VtMatch *match, VtTeam team)
{
  return match->flag.carrier != VT_NO_BOT && match->bots[match->flag.carrier].team == team;
}

/* Where @bot takes the flag to be: until its team knows, at the nearest site that may hold it. */
static inline VtPoint
vt_match_guess_flag (const VtMatch *match, guint bot)
{
  const VtFlagBelief *belief = &match->teams[match->bots[bot].team].flag;
  int site = match->bodies[bot].senses.nearest_site;

  return belief->is_known ? belief->position : match->sites[MAX (site, 0)];
}

/* Chance goes by bot and tick, not by a stream, so that a run of luck does not stay with a colour
 * through every match of a seed. From 0 up to 1; @purpose tells apart the draws of one tick. */
static inline double
vt_match_draw (const VtMatch *match, guint bot, guint purpose)
{
  return vt_hash_to_unit (vt_hash_mix (match->bodies[bot].salt + purpose, match->tick));
}

/* 1 if @lean is positive, and -1 if it is negative. */
static inline double
vt_match_choose_side (const VtMatch *match, double lean)
{
  return lean > 0 ? 1 : lean < 0 ? -1 : match->handedness;
}

static inline void
vt_match_add_event (VtMatch *match, VtEventKind kind, int bot, int other)
{
  VtPoint position = bot != VT_NO_BOT ? match->bots[bot].position : match->flag.position;

  match->events[match->n_events++] = (VtEvent){
    match->tick, kind,     bot,
    other,       position, other != VT_NO_BOT ? match->bots[other].position : position
  };
}

static inline void
vt_bot_drop_path (VtBot *bot)
{
  if (bot->path.n_points > 0)
    bot->path_serial++;
  bot->path.n_points = bot->path_next = 0;
}

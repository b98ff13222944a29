/* The state of a match: all that minds read and bodies act on. Private to this layer.
 *
 * Each phase of a tick is over for all bots before the next begins, and within a phase a bot
 * changes nothing that another reads. That is why no bot gains from its index or colour. */
#pragma once

#include "base/vt-random.h"
#include "sim/vt-match.h"
#include "sim/vt-order.h"

#define VT_SECONDS_PER_TICK (1.0 / VT_TICKS_PER_SECOND)

/* A tick so long ago that nothing still follows from it. */
#define VT_LONG_AGO (-1000000)

#define VT_UNDER_FIRE_TICKS 30
#define VT_DIG_IN_TICKS 40
#define VT_N_REMEMBERED_LINES 64

typedef struct _VtTeamMind VtTeamMind;

/* What the other team knows of a bot. */
typedef struct
{
  VtPoint position;
  int health; /* when last seen; full until then */
  int noticed_tick, seen_tick;
} VtLastKnown;

/* How easily a bot is noticed in this tick; squared metres. */
typedef struct
{
  double seen_within, heard_within;
} VtSignature;

/* What a bot made of its last look around. Bots are indices, or VT_NO_BOT. */
typedef struct
{
  guint n_visible, n_heard;
  int spotted; /* the nearest that it sees itself */
  int nearest_known, weakest_known;
} VtSenses;

/* What the state wants of the legs and eyes in this tick. */
typedef struct
{
  VtPoint goal;
  double keep_off; /* metres short of the goal that are near enough */
  double speed;    /* 0 to stand */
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
  int sneaked_tick;
} VtWeapon;

/* The part of a bot that onlookers do not see. */
typedef struct
{
  guint64 salt; /* from seed, colour and number */
  VtRandom luck;
  guint rank; /* its number among the living of its team */
  VtSignature signature;
  VtLastKnown last_known;
  VtSenses senses;
  VtOrder order;
  int state_since;
  VtIntent intent;
  VtSteering steering;
  VtNeighbours neighbours;
  VtWeapon weapon;
} VtBody;

typedef struct
{
  guint n_alive, n_known;
  guint *alive;                          /* indices, in order of number */
  guint *known;                          /* the enemies that it remembers */
  int visit_ticks[VT_MAX_PATROL_POINTS]; /* when each was last visited or set out for */
} VtTeamState;

typedef struct
{
  VtPoint position;
  guint bot;
} VtSweepEntry;

/* A line of sight between a red bot and a blue one, kept only to save tracing it again. */
typedef struct
{
  VtPoint red, blue;
  gboolean asked, clear;
} VtLineMemo;

struct _VtMatch
{
  VtSetup setup;
  const VtNavigation *navigation;
  const VtSight *sight;
  VtPoint markers[VT_N_MARKERS];
  VtPoint turn;       /* the most that a bot turns in a tick, as a unit vector */
  double view_cosine; /* of half the field of view */
  int last_tick, memory_ticks;

  int tick;
  guint n_bots;
  VtBot *bots;
  VtBody *bodies;
  VtTeamState teams[VT_N_TEAMS];
  VtTeamMind *minds[VT_N_TEAMS];
  VtFlag flag;
  guint n_events;
  VtEvent *events; /* room for the most that a tick can have */
  VtOutcome outcome;
  gboolean over;

  VtSweepEntry *by_x; /* the living, from left to right as of the last tick */
  guint n_by_x;
  VtLineMemo lines[VT_N_REMEMBERED_LINES];
  VtPath scratch;
};

static inline int
vt_seconds_to_ticks (double seconds)
{
  return (int) (CLAMP (seconds, 0, 1e6) * VT_TICKS_PER_SECOND + 0.5);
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

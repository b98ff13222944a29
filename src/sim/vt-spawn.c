/* Where bots start: packed outwards from their bases, with no head start for either team.
 *
 * Spots spread from both bases at once, the nearest by path first. A spot is used only when the
 * other team has one with about the same lead, and two bots of one number take the pair. Both teams
 * draw the same jitter, relative to their way to the objective. */

#include "sim/vt-spawn.h"

#include "base/vt-angle.h"
#include "navigation/vt-heap.h"
#include "sim/body/vt-body.h"

/* In radii: how far the first spot may be from the base, and the least gap between spots. */
#define JITTER_RADII 2
#define GAP_RADII 3

/* A spot offers neighbours in so many directions, at so many gaps. */
#define N_DIRECTIONS 8
#define LEAST_STEP 1.05
#define MOST_STEP 1.25

/* A crowd stops spreading at this share of the way to the objective. */
#define MOST_LEAD_SHARE (1.0 / 3)

/* Ends the search where one team has much ground of a lead that the other lacks. */
#define MOST_SPOTS(n_bots) (4 * (n_bots) + 16)

#define HEADING_JITTER_DEGREES 30

/* No bot's own stream, since their numbers begin at 1. */
#define SPAWN_STREAM 0

typedef struct
{
  VtPoint position;
  VtTeam team;
  double distance; /* by path from the base */
  double lead;     /* how much nearer the objective it is than the base is */
} Spot;

typedef struct
{
  VtPoint bearing; /* from the base to the objective */
  double race;     /* metres that way */
  VtRandom luck;
  GArray *spots;    /* Spot, in the order of laying */
  GArray *unpaired; /* Spot */
} Formation;

typedef struct
{
  VtMatch *match;
  double gap;
  double reach; /* the length of a team in single file, which no spot is further out than */
  Formation formations[VT_N_TEAMS];
  GArray *offers; /* Spot */
  VtHeap queue;   /* of indices into the offers, by distance */
  guint n_pairs;
} Spawner;

static VtPoint
keep_in_arena (const VtMatch *match, VtPoint point)
{
  return vt_navigation_nearest (match->navigation, point, vt_space_get_arena (match->setup.space));
}

/* What a team's lead is measured towards. With several sites that is the other base, since the
 * start must not give away which holds the flag. */
static VtPoint
get_objective (const VtMatch *match, VtTeam team)
{
  return match->n_sites == 1 ? match->sites[0] : match->markers[vt_team_other (team)];
}

static VtPoint
walk_on (VtMatch *match, VtTeam team, VtPoint from, double metres)
{
  if (!vt_space_find_route (match->setup.space, from, get_objective (match, team),
                            VT_ROUTE_SHORTEST, &match->scratch))
    return from;
  return keep_in_arena (match, vt_path_point_at (&match->scratch, metres));
}

static Spot
measure (const Spawner *spawner, VtTeam team, VtPoint position)
{
  const VtMatch *match = spawner->match;
  const VtSpace *space = match->setup.space;

  return (Spot){ position, team, vt_space_distance (space, position, match->markers[team]),
                 spawner->formations[team].race
                     - vt_space_distance (space, position, get_objective (match, team)) };
}

/* A spot behind a thin wall is in nobody's way. */
static gboolean
is_crowded (const Spawner *spawner, VtTeam team, VtPoint position)
{
  const GArray *spots = spawner->formations[team].spots;
  double width = 2 * spawner->match->setup.settings.radius;

  for (guint i = spots->len; i-- > 0;)
    {
      VtPoint other = g_array_index (spots, Spot, i).position;
      double squared = vt_point_distance_squared (other, position);

      if (squared < spawner->gap * spawner->gap
          && (squared < width * width
              || vt_navigation_is_clear (spawner->match->navigation, position, other)))
        return TRUE;
    }
  return FALSE;
}

static void
offer (Spawner *spawner, VtTeam team, VtPoint position)
{
  const VtMatch *match = spawner->match;

  if (is_crowded (spawner, team, position))
    return;

  Spot spot = measure (spawner, team, position);
  VtPoint enemy_base = match->markers[vt_team_other (team)];

  if (spot.distance > spawner->reach || spot.lead > MOST_LEAD_SHARE * spawner->formations[team].race
      || spot.distance > vt_space_distance (match->setup.space, position, enemy_base))
    return;
  vt_heap_push (&spawner->queue, spot.distance, spawner->offers->len);
  g_array_append_val (spawner->offers, spot);
}

static void
lay (Spawner *spawner, Spot spot)
{
  Formation *formation = &spawner->formations[spot.team];
  double degrees = vt_random_range (&formation->luck, 0, 360);

  g_array_append_val (formation->spots, spot);
  for (guint i = 0; i < N_DIRECTIONS; i++)
    {
      VtPoint turn = vt_direction_from_degrees (degrees + 360.0 * i / N_DIRECTIONS);
      double step = spawner->gap * vt_random_range (&formation->luck, LEAST_STEP, MOST_STEP);
      VtPoint aim =
          vt_point_advance (spot.position, vt_point_rotate (formation->bearing, turn), step);

      offer (spawner, spot.team, keep_in_arena (spawner->match, aim));
    }

  /* Straight steps may find no way round a tight bend. */
  offer (spawner, spot.team, walk_on (spawner->match, spot.team, spot.position, 2 * spawner->gap));
}

/* Gives the next bot of each team its spot, and walks the one behind up to the other's lead. */
static void
seat (Spawner *spawner, Spot a, Spot b)
{
  VtMatch *match = spawner->match;
  Spot *behind = a.lead < b.lead ? &a : &b;
  guint size = match->n_bots / VT_N_TEAMS;

  behind->position = walk_on (match, behind->team, behind->position, fabs (a.lead - b.lead));
  match->bots[a.team * size + spawner->n_pairs].position = a.position;
  match->bots[b.team * size + spawner->n_pairs].position = b.position;
  spawner->n_pairs++;
}

static void
pair_up (Spawner *spawner, Spot spot)
{
  GArray *others = spawner->formations[vt_team_other (spot.team)].unpaired;
  double least = spawner->gap / 2;
  int partner = -1;

  for (guint i = 0; i < others->len; i++)
    {
      double difference = fabs (g_array_index (others, Spot, i).lead - spot.lead);

      if (difference < least)
        {
          least = difference;
          partner = (int) i;
        }
    }
  if (partner < 0)
    g_array_append_val (spawner->formations[spot.team].unpaired, spot);
  else
    {
      seat (spawner, spot, g_array_index (others, Spot, partner));
      g_array_remove_index_fast (others, partner);
    }
}

/* Returns the team's first spot. */
static Spot
begin_formation (Spawner *spawner, VtTeam team, VtRandom luck)
{
  VtMatch *match = spawner->match;
  Formation *formation = &spawner->formations[team];
  VtPoint base = match->markers[team];
  VtPoint bearing = vt_path_following_find_bearing (match, base, get_objective (match, team));

  *formation = (Formation){
    .bearing = vt_point_equal (bearing, vt_point (0, 0)) ? vt_point (1, 0) : bearing,
    .race = vt_space_distance (match->setup.space, base, get_objective (match, team)),
    .luck = luck,
    .spots = g_array_new (FALSE, FALSE, sizeof (Spot)),
    .unpaired = g_array_new (FALSE, FALSE, sizeof (Spot)),
  };

  VtPoint turn = vt_direction_from_degrees (vt_random_range (&formation->luck, 0, 360));
  double reach =
      MIN (JITTER_RADII * match->setup.settings.radius, MOST_LEAD_SHARE * formation->race);
  VtPoint aim = vt_point_advance (base, vt_point_rotate (formation->bearing, turn),
                                  reach * sqrt (vt_random_unit (&formation->luck)));

  return measure (spawner, team, vt_navigation_slide (match->navigation, base, aim));
}

/* Places the first bots of both teams, at least one of each, and returns how many. */
static guint
spread (VtMatch *match, VtRandom luck)
{
  guint size = match->n_bots / VT_N_TEAMS;
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (Spot));
  double gap = GAP_RADII * match->setup.settings.radius;
  Spawner spawner = { match, gap, size * MOST_STEP * gap, .offers = offers };
  Spot red = begin_formation (&spawner, VT_TEAM_RED, luck);
  Spot blue = begin_formation (&spawner, VT_TEAM_BLUE, luck);

  seat (&spawner, red, blue);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    lay (&spawner, measure (&spawner, team, match->bots[team * size].position));

  while (spawner.n_pairs < size && spawner.queue.count > 0)
    {
      Spot spot = g_array_index (offers, Spot, vt_heap_pop (&spawner.queue).item);

      if (spawner.formations[spot.team].spots->len < MOST_SPOTS (size)
          && !is_crowded (&spawner, spot.team, spot.position))
        {
          lay (&spawner, spot);
          pair_up (&spawner, spot);
        }
    }

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      g_array_unref (spawner.formations[team].spots);
      g_array_unref (spawner.formations[team].unpaired);
    }
  vt_heap_clear (&spawner.queue);
  return spawner.n_pairs;
}

void
vt_spawn_place (VtMatch *match)
{
  VtRandom luck = vt_random_new (match->luck, SPAWN_STREAM);
  guint n_placed = spread (match, vt_random_new (vt_random_next (&luck), 0));

  for (guint i = 0; i < match->n_bots; i++)
    {
      VtBot *bot = &match->bots[i];
      VtRandom own = vt_random_new (luck.state, bot->number);

      /* Where the ground runs out, bots share spots. They are not solid, and soon part. */
      if (bot->number > n_placed)
        bot->position = match->bots[i - n_placed].position;

      VtPoint bearing =
          vt_path_following_find_bearing (match, bot->position, get_objective (match, bot->team));
      double turn = vt_random_range (&own, -HEADING_JITTER_DEGREES, HEADING_JITTER_DEGREES);

      match->bodies[i].start.position = bot->position;
      match->bodies[i].start.heading =
          vt_direction_from_degrees (vt_direction_to_degrees (bearing) + turn);
    }
}

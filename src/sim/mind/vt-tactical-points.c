#include "sim/mind/vt-tactical-points.h"

/* An unexplored place is worth a metre of walking for each second since it was visited. */
#define MAX_STALE_SECONDS 120
#define WHIM_METRES 30

/* Only this many refuges, the best as the crow flies, are checked for sight and by path. */
#define N_SHORTLISTED 10

/* A refuge's cost is in metres of running. */
#define THREAT_DISTANCE_WORTH 0.6
#define CLOSING_IN_COST 25
#define IN_SIGHT_COST 60
#define MIN_RUN_METRES 2

/* A bot withdraws in stages of at most this length, and each metre must gain it this much. */
#define STAGE_METRES 25
#define DETOUR_COST 0.5

VtPoint
vt_tactical_points_find_unexplored (const VtAgent *agent)
{
  const VtMatch *match = agent->match;
  const VtBot *bot = agent->self;
  guint count, here = vt_space_patrol_point_at (match->setup.space, bot->position);
  const VtPoint *points = vt_space_get_patrol_points (match->setup.space, &count);
  const int *visit_ticks = vt_visits_get_ticks (match->teams[bot->team].visits);
  VtRandom whim = vt_random_new (agent->body->salt, agent->mind->n_errands);
  VtPoint best = bot->position;
  double most = -INFINITY;

  for (guint i = 0; i < count; i++)
    {
      double stale = (match->tick - visit_ticks[i]) * VT_SECONDS_PER_TICK;
      double worth = MIN (stale, MAX_STALE_SECONDS) + vt_random_range (&whim, 0, WHIM_METRES)
                     - vt_point_distance (bot->position, points[i]);

      if (worth > most && i != here)
        {
          most = worth;
          best = points[i];
        }
    }
  return best;
}

typedef struct
{
  VtPoint from, threat;
  guint count;
  VtPoint places[N_SHORTLISTED];
  double costs[N_SHORTLISTED]; /* rising */
} Shortlist;

static void
shortlist_add (Shortlist *list, const VtPoint *places, guint count)
{
  double danger = vt_point_distance (list->from, list->threat);

  for (guint i = 0; i < count; i++)
    {
      double run = vt_point_distance (list->from, places[i]);
      double safety = vt_point_distance (list->threat, places[i]);
      double cost = run - THREAT_DISTANCE_WORTH * safety + (safety < danger ? CLOSING_IN_COST : 0);

      if (run < MIN_RUN_METRES || safety < run - danger / 2
          || (list->count == N_SHORTLISTED && cost >= list->costs[N_SHORTLISTED - 1]))
        continue;

      guint at = list->count < N_SHORTLISTED ? list->count++ : N_SHORTLISTED - 1;
      for (; at > 0 && list->costs[at - 1] > cost; at--)
        {
          list->costs[at] = list->costs[at - 1];
          list->places[at] = list->places[at - 1];
        }
      list->costs[at] = cost;
      list->places[at] = places[i];
    }
}

VtPoint
vt_tactical_points_find_refuge (const VtMatch *match, guint bot, VtPoint threat)
{
  const VtSpace *space = match->setup.space;
  VtPoint from = match->bots[bot].position, best = from;
  guint n_covers, n_points;
  const VtPoint *covers = vt_space_get_places (space, VT_PLACE_COVER, &n_covers);
  const VtPoint *points = vt_space_get_patrol_points (space, &n_points);
  Shortlist lists[] = { { from, threat }, { from, threat } };
  double danger = vt_point_distance (from, threat), least = INFINITY;

  shortlist_add (&lists[0], covers, n_covers);
  shortlist_add (&lists[1], points, n_points);
  for (const Shortlist *list = lists; list < lists + G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < list->count && list->costs[i] < least; i++)
      {
        VtPoint place = list->places[i];
        double cost = list->costs[i], safety = vt_point_distance (threat, place);

        if (safety < match->setup.settings.sight_range
            && vt_sight_is_clear (match->sight, threat, place))
          cost += safety > danger ? IN_SIGHT_COST - safety : INFINITY;
        if (cost < least)
          cost += vt_space_distance (space, from, place) - vt_point_distance (from, place);
        if (cost < least)
          {
            least = cost;
            best = place;
          }
      }
  return best;
}

VtPoint
vt_tactical_points_find_further (const VtMatch *match, guint bot, VtPoint from)
{
  const VtSpace *space = match->setup.space;
  VtPoint here = match->bots[bot].position, best = here;
  double now = vt_space_distance (space, here, from), most = 0;
  guint count;
  const VtPoint *points = vt_space_get_patrol_points (space, &count);

  for (const VtPoint *point = points; point < points + count; point++)
    if (vt_point_distance (here, *point) < STAGE_METRES)
      {
        double worth = vt_space_distance (space, *point, from) - now
                       - DETOUR_COST * vt_space_distance (space, here, *point);

        if (worth > most)
          {
            most = worth;
            best = *point;
          }
      }
  return best;
}

#include "sim/mind/vt-position-picking.h"

#include <glib/gi18n.h>

#include "sim/mind/vt-targets.h"

#define TICKS_BETWEEN_CHECKS VT_TICKS_PER_SECOND

/* A bot that has moved this far has a place around it picked again. */
#define DRIFT_METRES 3.0

/* Team-mates keep their spots this far apart. */
#define APART_RADII 3.5

/* When so many of the best have failed "where", it is cheaper to ask the rest in any order. */
#define PATIENCE 8

typedef struct
{
  double score;
  double distance; /* from the bot, in a straight line */
  const VtLitSpot *spot;
} Candidate;

/* A binary heap with the best on top. Few are looked at, so to sort them all would be a waste. */
typedef struct
{
  Candidate *items;
  guint count;
} Ranking;

static VtPick *
get_picks (const VtAgent *agent, guint bot)
{
  return &agent->team->picks[(agent->match->bots[bot].number - 1) * agent->team->n_places];
}

static gboolean
is_in_use (const VtMatch *match, guint bot, const VtPick *pick)
{
  return pick->asked_tick > match->bodies[bot].spawn_tick
         && match->tick - pick->asked_tick <= TICKS_BETWEEN_CHECKS;
}

gboolean
vt_position_is_taken (const VtAgent *agent, VtPoint spot)
{
  const VtMatch *match = agent->match;
  const VtTeamState *team = agent->side;
  double apart = APART_RADII * match->setup.settings.radius;

  for (const guint *mate = team->alive; mate < team->alive + team->n_alive; mate++)
    for (guint i = 0; *mate != agent->bot && i < agent->team->n_places; i++)
      {
        const VtPick *pick = &get_picks (agent, *mate)[i];

        if (pick->found && is_in_use (match, *mate, pick)
            && vt_point_distance_squared (pick->position, spot) < apart * apart)
          return TRUE;
      }
  return FALSE;
}

/* Of equals, the nearer is the better. No two spots are equally near a bot but by chance. */
static inline gboolean
is_better (const Candidate *a, const Candidate *b)
{
  gboolean is_nearer =
      (a->distance < b->distance) | ((a->distance == b->distance) & (a->spot < b->spot));

  return (a->score > b->score) | ((a->score == b->score) & is_nearer);
}

/* Puts @candidate in the gap at @place, or as far below it as it belongs. */
static void
sink (Ranking *ranking, guint place, Candidate candidate)
{
  Candidate *items = ranking->items;

  for (guint child; (child = 2 * place + 1) < ranking->count; place = child)
    {
      if (child + 1 < ranking->count)
        child += is_better (&items[child + 1], &items[child]);
      if (!is_better (&items[child], &candidate))
        break;
      items[place] = items[child];
    }
  items[place] = candidate;
}

static void
make_heap (Ranking *ranking)
{
  for (guint i = ranking->count / 2; i-- > 0;)
    sink (ranking, i, ranking->items[i]);
}

static inline void
take_in_hand (VtAgent *agent, const VtLitSpot *spot)
{
  agent->spot = spot->position;
  agent->lit_spot = spot;
}

static Ranking
rank_spots (VtAgent *agent, const VtPlace *place, const VtLitSpot *spots, guint count)
{
  Ranking ranking = { g_new (Candidate, count), count };

  for (guint i = 0; i < count; i++)
    {
      take_in_hand (agent, &spots[i]);
      ranking.items[i] =
          (Candidate){ vt_place_score (place, agent),
                       vt_point_distance (spots[i].position, agent->self->position), &spots[i] };
    }
  make_heap (&ranking);
  return ranking;
}

static void
drop_rejected (VtAgent *agent, const VtPlace *place, Ranking *ranking)
{
  guint kept = 0;

  for (guint i = 0; i < ranking->count; i++)
    {
      take_in_hand (agent, ranking->items[i].spot);
      if (vt_place_accepts (place, agent))
        ranking->items[kept++] = ranking->items[i];
    }
  ranking->count = kept;
  make_heap (ranking);
}

static Candidate
take_best (Ranking *ranking)
{
  Candidate best = ranking->items[0];

  ranking->count--;
  sink (ranking, 0, ranking->items[ranking->count]);
  return best;
}

/* Of the best that pass, the nearest by path; no path is shorter than its straight line. */
static gboolean
search (VtAgent *agent, const VtPlace *place, VtPoint centre, VtPoint *best)
{
  const VtSpace *space = agent->match->setup.space;
  guint count, n_rejected = 0;
  g_autofree VtLitSpot *spots =
      vt_space_list_lit_spots (space, agent->match->sun, centre, place->radius, &count);
  Ranking ranking = rank_spots (agent, place, spots, count);
  double least = INFINITY, score = -INFINITY;

  while (ranking.count > 0)
    {
      Candidate candidate = take_best (&ranking);
      VtPoint spot = candidate.spot->position;

      if (candidate.score < score || candidate.distance >= least)
        break;
      take_in_hand (agent, candidate.spot);
      if (!vt_place_accepts (place, agent))
        {
          if (++n_rejected == PATIENCE && least == INFINITY && vt_place_asks_freely (place))
            drop_rejected (agent, place, &ranking);
          continue;
        }
      if (vt_position_is_taken (agent, spot))
        continue;

      double distance = vt_space_distance (space, agent->self->position, spot);
      if (distance < least)
        {
          least = distance;
          score = candidate.score;
          *best = spot;
        }
    }
  agent->lit_spot = NULL;
  g_free (ranking.items);
  return least < INFINITY;
}

static void
review (VtAgent *agent, const VtPlace *place, VtPick *pick, gboolean may_keep)
{
  VtLocation centre;

  pick->has_centre = vt_target_find (agent, place->centre, &centre);
  if (!pick->has_centre)
    {
      pick->found = FALSE;
      return;
    }

  guint revision = agent->side->flag.revision;

  agent->spot = pick->position;
  if (vt_target_rests_on_belief (place->centre) && revision != pick->flag_revision)
    may_keep = FALSE;
  if (may_keep && vt_target_rests_on_bot (place->centre))
    may_keep = vt_point_distance (centre.position, pick->centre) <= DRIFT_METRES
               && vt_place_accepts (place, agent);
  pick->checked_tick = agent->match->tick;
  pick->flag_revision = revision;
  if (may_keep)
    return;
  pick->centre = centre.position;
  pick->found = search (agent, place, centre.position, &pick->position);
}

VtPick
vt_position_pick (VtAgent *agent, const VtPlace *place)
{
  const VtMatch *match = agent->match;
  VtPick *kept = &get_picks (agent, agent->bot)[place->index], pick = *kept;
  gboolean is_current = is_in_use (match, agent->bot, &pick) && pick.has_centre;

  if (!is_current || match->tick - pick.checked_tick >= TICKS_BETWEEN_CHECKS)
    {
      VtAgent scout = *agent; /* whose spot is its own, should a clause have asked */
      review (&scout, place, &pick, is_current && pick.found);
    }
  pick.asked_tick = match->tick;
  if (!agent->is_onlooker)
    *kept = pick;
  return pick;
}

static gboolean
find_place (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  VtPick pick = vt_position_pick (agent, target->place);

  if (pick.found)
    *location = (VtLocation){ pick.position, VT_NO_BOT };
  return pick.found;
}

static gboolean
find_spot (VtAgent *agent, const VtTarget *target, VtLocation *location)
{
  *location = (VtLocation){ agent->spot, VT_NO_BOT };
  return TRUE;
}

const VtTargetWord vt_place_word = { "place",        "", find_place, FALSE, VT_TARGET_TRACKED,
                                     .spatial = TRUE };
const VtTargetWord vt_spot_word = {
  "spot",
  N_ ("In a place’s “where” and “prefer”, the candidate that is being judged"),
  find_spot,
  FALSE,
  VT_TARGET_TRACKED,
  .always_exists = TRUE,
  .spatial = TRUE
};

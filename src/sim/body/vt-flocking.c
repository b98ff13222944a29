/* Reynolds's flocking: separation, alignment and cohesion, summed over each bot's neighbours, which
 * are found by sweep and prune. */

#include "sim/body/vt-body.h"

#include "base/vt-angle.h"

/* In radii, between centres: team-mates within the first flock, and all bots keep the second. */
#define FLOCK_RADII 6
#define SPACING_RADII 3.5

/* Bots go the same way when their courses differ by less than 45 degrees. */
#define SAME_WAY_COSINE 0.7

/* Bots move little in a tick, so the order of the last one needs only mending. */
static void
sort_by_x (VtMatch *match)
{
  VtSweepEntry *order = match->by_x;
  guint count = 0;

  for (guint i = 0; i < match->n_by_x; i++)
    {
      const VtBot *bot = &match->bots[order[i].bot];
      VtSweepEntry ranged = { bot->position, order[i].bot };
      guint at = count;

      if (bot->life != VT_LIFE_ALIVE)
        continue;
      for (; at > 0 && order[at - 1].position.x > ranged.position.x; at--)
        order[at] = order[at - 1];
      order[at] = ranged;
      count++;
    }
  match->n_by_x = count;
}

static void
join_flock (VtBody *body, const VtBody *other, VtPoint offset)
{
  VtNeighbours *sums = &body->neighbours;

  sums->flock_offset = vt_point_add (sums->flock_offset, offset);
  sums->flock_velocity = vt_point_add (sums->flock_velocity, other->steering.velocity);
  sums->n_flock++;
}

/* @away is the unit vector from @other to the bot. */
static void
keep_apart (const VtMatch *match,
            VtBody *body,
            const VtBody *other,
            gboolean allied,
            VtPoint away,
            double distance)
{
  double radius = match->setup.settings.radius;
  VtNeighbours *sums = &body->neighbours;
  double closeness = (SPACING_RADII * radius - distance) / ((SPACING_RADII - 2) * radius);
  double head_on = -vt_point_dot (away, body->steering.course);

  sums->spacing = vt_point_advance (sums->spacing, away, closeness * closeness);
  if (distance < 2 * radius)
    sums->overlap = vt_point_advance (sums->overlap, away, radius - distance / 2);

  /* It steps round a bot in its way that is not going along with it. */
  if (head_on > 0 && vt_point_dot (body->steering.course, other->steering.course) < SAME_WAY_COSINE)
    {
      VtPoint aside = vt_point_perpendicular (body->steering.course);
      double side = vt_match_choose_side (match, vt_point_dot (aside, away));
      sums->spacing = vt_point_advance (sums->spacing, aside, side * head_on * closeness);
    }

  if (allied && other->steering.arrived && head_on > 0 && distance < 3 * radius
      && vt_point_distance (body->intent.goal, other->steering.arrived_for) < 3 * radius)
    sums->blocked_by_arrival = TRUE;
}

static void
meet (VtMatch *match, guint a, guint b, VtPoint offset)
{
  double squared = vt_point_dot (offset, offset);
  VtBody *first = &match->bodies[a], *second = &match->bodies[b];
  double radius = match->setup.settings.radius;
  gboolean allied = match->bots[a].team == match->bots[b].team;

  if (allied && vt_point_dot (first->steering.course, second->steering.course) > SAME_WAY_COSINE)
    {
      join_flock (first, second, offset);
      join_flock (second, first, vt_point_scale (offset, -1));
    }
  if (squared >= SPACING_RADII * SPACING_RADII * radius * radius)
    return;

  double distance = sqrt (squared);
  VtPoint away = distance > 0 ? vt_point_scale (offset, 1 / distance)
                              : vt_direction_from_degrees (
                                  360 * vt_hash_to_unit (vt_hash_mix (first->salt, second->salt)));
  keep_apart (match, second, first, allied, away, distance);
  keep_apart (match, first, second, allied, vt_point_scale (away, -1), distance);
}

void
vt_flocking_gather (VtMatch *match)
{
  double range = FLOCK_RADII * match->setup.settings.radius;
  const VtSweepEntry **near = g_newa (const VtSweepEntry *, match->n_bots);

  sort_by_x (match);
  const VtSweepEntry *end = match->by_x + match->n_by_x;
  for (const VtSweepEntry *a = match->by_x; a < end; a++)
    match->bodies[a->bot].neighbours = (VtNeighbours){ 0 };

  for (const VtSweepEntry *a = match->by_x; a < end; a++)
    {
      guint count = 0;

      /* In a crowd no branch could guess which of those abreast are near, so they are listed. */
      for (const VtSweepEntry *b = a + 1; b < end && b->position.x - a->position.x < range; b++)
        {
          near[count] = b;
          count += vt_point_distance_squared (a->position, b->position) < range * range ? 1 : 0;
        }
      for (guint i = 0; i < count; i++)
        meet (match, a->bot, near[i]->bot, vt_point_sub (near[i]->position, a->position));
    }
}

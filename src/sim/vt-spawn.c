/* Where a bot starts: near its base, clear of its team-mates, and facing the way to the flag. */

#include "sim/vt-match-private.h"

#include "base/vt-angle.h"

#define MAX_TRIES 60

/* Each failed try widens the search, so that a cramped base spills into its passages. */
#define WIDENING 1.06

#define HEADING_JITTER_DEGREES 30

static gboolean
is_taken (const VtMatch *match, guint bot, VtPoint point)
{
  double apart = 2.5 * match->setup.settings.radius;

  for (guint i = bot + 1 - match->bots[bot].number; i < bot; i++)
    if (vt_point_distance_squared (match->bots[i].position, point) < apart * apart)
      return TRUE;
  return FALSE;
}

void
vt_spawn_place (VtMatch *match, guint index)
{
  const VtSettings *settings = &match->setup.settings;
  VtBot *bot = &match->bots[index];
  VtRandom *luck = &match->minds[index].luck;
  VtPoint base = match->markers[bot->team];
  int arena = vt_space_get_arena (match->setup.space);
  double reach = settings->radius * (1 + 1.7 * sqrt (settings->bots));

  bot->position = base;
  for (guint try = 0; try < MAX_TRIES; try++)
    {
      VtPoint direction = vt_direction_from_degrees (vt_random_range (luck, 0, 360));
      VtPoint point = vt_point_advance (base, direction, reach * sqrt (vt_random_unit (luck)));

      if (vt_navigation_component_at (match->navigation, point) == arena
          && !is_taken (match, index, point)
          && vt_space_distance (match->setup.space, point, base) <= reach)
        {
          bot->position = point;
          break;
        }
      reach *= WIDENING;
    }

  VtPoint bearing = vt_travel_find_bearing (match, bot->position, match->flag.position);
  double degrees = vt_direction_to_degrees (bearing)
                   + vt_random_range (luck, -HEADING_JITTER_DEGREES, HEADING_JITTER_DEGREES);
  bot->heading = vt_direction_from_degrees (degrees);
  bot->target = bot->position;
}

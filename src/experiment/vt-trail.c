#include "experiment/vt-trail.h"

#include "sim/vt-insight.h"

static void
begin (VtTrail *trail, const VtMatch *match, guint n_bots)
{
  guint n_sites;
  const VtPoint *sites = vt_space_get_flag_sites (vt_match_get_setup (match)->space, &n_sites);
  VtPoint flag = vt_match_get_flag (match).position;

  trail->stays = g_array_new (FALSE, FALSE, sizeof (VtStay));
  trail->latest = g_new0 (guint, n_bots);
  for (guint site = 1; site < n_sites; site++)
    if (vt_point_distance (sites[site], flag) < vt_point_distance (sites[trail->site], flag))
      trail->site = site;
}

static void
add_stay (VtTrail *trail, guint bot, guint cell)
{
  guint *latest = &trail->latest[bot];
  VtStay stay = { cell };

  if (*latest == 0 || g_array_index (trail->stays, VtStay, *latest - 1).cell != cell)
    *latest = g_array_append_val (trail->stays, stay)->len;
  g_array_index (trail->stays, VtStay, *latest - 1).ticks++;
}

static void
add_shot (VtTrail *trail, const VtBot *bots, const VtShot *shot)
{
  const VtBot *target = &bots[shot->target];
  VtTeamTrail *team = &trail->teams[target->team];

  team->shots_taken++;
  team->shelter += shot->shelter;
  team->light += shot->light;
  if (!trail->has_contact)
    {
      trail->has_contact = TRUE;
      trail->shooter = bots[shot->shooter].position;
      trail->target = target->position;
    }
}

void
vt_trail_extend (VtTrail *trail, const VtMatch *match)
{
  const VtSetup *setup = vt_match_get_setup (match);
  VtBounds bounds = vt_space_get_map (setup->space)->bounds;
  guint n_bots, n_shots, n_events;
  const VtBot *bots = vt_match_get_bots (match, &n_bots);
  const VtShot *shots = vt_match_get_shots (match, &n_shots);
  const VtEvent *events = vt_match_get_events (match, &n_events);

  if (trail->stays == NULL)
    begin (trail, match, n_bots);
  for (guint i = 0; i < n_bots; i++)
    if (bots[i].life == VT_LIFE_ALIVE)
      add_stay (trail, i, vt_ground_find_cell (bounds, bots[i].position));
  for (guint i = 0; i < n_shots; i++)
    add_shot (trail, bots, &shots[i]);
  for (const VtEvent *event = events; event < events + n_events; event++)
    if (event->bot != VT_NO_BOT)
      {
        VtTeamTrail *team = &trail->teams[bots[event->bot].team];

        team->kills += event->kind == VT_EVENT_KILL;
        if (team->first_ticks[event->kind] == 0)
          team->first_ticks[event->kind] = event->tick;
      }
}

void
vt_trail_clear (VtTrail *trail)
{
  g_clear_pointer (&trail->stays, g_array_unref);
  g_clear_pointer (&trail->latest, g_free);
}

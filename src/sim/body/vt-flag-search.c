/* What a team believes about the flag: which sites may still hold it, who looks at which, and, by
 * dead reckoning, where an enemy that carries it unseen has got to. */

#include "sim/body/vt-body.h"
#include "sim/vt-noticing.h"

/* The share of the sight range within which a bot can tell whether a site holds the flag. */
#define FLAG_NOTICED 0.4

/* A bot thinks again about which site is nearest this often. */
#define TICKS_BETWEEN_CHOICES 20

static gboolean
is_open (const VtFlagBelief *belief, int site)
{
  return site >= 0 && (belief->empty_sites >> site & 1) == 0;
}

/* The first of @team that sees whether @site holds the flag, or VT_NO_BOT. */
static int
find_witness (const VtMatch *match, const VtTeamState *team, VtPoint site)
{
  const VtSettings *settings = &match->setup.settings;
  double range = MAX (FLAG_NOTICED * settings->sight_range, VT_TOUCH_RADII * settings->radius);

  for (const guint *index = team->alive; index < team->alive + team->n_alive; index++)
    {
      const VtBot *bot = &match->bots[*index];
      double squared = vt_point_distance_squared (bot->position, site);

      if (squared < range * range && vt_noticing_faces (match, bot, site, squared)
          && vt_sight_is_clear (match->sight, bot->position, site))
        return (int) *index;
    }
  return VT_NO_BOT;
}

static void
look_at_sites (VtMatch *match, VtTeamState *team)
{
  VtFlagBelief *belief = &team->flag;

  for (int site = 0; site < (int) match->n_sites && !belief->is_known; site++)
    {
      int witness =
          is_open (belief, site) ? find_witness (match, team, match->sites[site]) : VT_NO_BOT;

      if (witness == VT_NO_BOT)
        continue;
      belief->revision++;
      belief->is_known = site == (int) match->site;
      if (belief->is_known)
        vt_match_add_event (match, VT_EVENT_FIND, witness, VT_NO_BOT);
      else
        belief->empty_sites |= G_GUINT64_CONSTANT (1) << site;
    }
}

/* Of the open sites that have the fewest @searchers, a bit for each. */
static guint64
list_least_searched (const VtMatch *match, const VtFlagBelief *belief, const guint *searchers)
{
  guint fewest = G_MAXUINT;
  guint64 sites = 0;

  for (int site = 0; site < (int) match->n_sites; site++)
    if (is_open (belief, site) && searchers[site] <= fewest)
      {
        sites = (searchers[site] == fewest ? sites : 0) | G_GUINT64_CONSTANT (1) << site;
        fewest = searchers[site];
      }
  return sites;
}

/* Of @sites, the nearest by path, and of equals the first. The nearest by air is measured first,
 * since then the others seldom need to be. */
static int
choose_site (const VtMatch *match, guint bot, guint64 sites)
{
  VtPoint from = match->bots[bot].position;
  double least = INFINITY;
  int likeliest = -1;

  for (int site = 0; site < (int) match->n_sites; site++)
    if (sites >> site & 1 && vt_point_distance_squared (from, match->sites[site]) < least)
      {
        least = vt_point_distance_squared (from, match->sites[site]);
        likeliest = site;
      }
  g_assert (likeliest >= 0);
  if (sites == G_GUINT64_CONSTANT (1) << likeliest)
    return likeliest;

  int best = likeliest;
  least = vt_space_distance (match->setup.space, from, match->sites[best]);
  for (int site = 0; site < (int) match->n_sites; site++)
    if (sites >> site & 1 && site != likeliest)
      {
        double distance =
            vt_space_distance_up_to (match->setup.space, from, match->sites[site], least);

        if (distance < least || (distance == least && site < best))
          {
            least = distance;
            best = site;
          }
      }
  return best;
}

/* A bot keeps its own site until that is found empty. */
static void
share_out_sites (VtMatch *match, VtTeamState *team)
{
  guint searchers[VT_MAX_FLAG_SITES] = { 0 };
  guint64 open = list_least_searched (match, &team->flag, searchers);
  gboolean thinks_again = match->tick % TICKS_BETWEEN_CHOICES == 0;

  for (const guint *bot = team->alive; bot < team->alive + team->n_alive; bot++)
    if (is_open (&team->flag, match->bodies[*bot].senses.own_site))
      searchers[match->bodies[*bot].senses.own_site]++;

  for (const guint *bot = team->alive; bot < team->alive + team->n_alive; bot++)
    {
      VtSenses *senses = &match->bodies[*bot].senses;

      if (thinks_again || !is_open (&team->flag, senses->nearest_site))
        senses->nearest_site = choose_site (match, *bot, open);
      if (!is_open (&team->flag, senses->own_site))
        {
          senses->own_site =
              choose_site (match, *bot, list_least_searched (match, &team->flag, searchers));
          searchers[senses->own_site]++;
        }
    }
  team->shared_revision = team->flag.revision;
}

/* An unseen carrier is taken to be running home by the shortest way. */
static void
reckon (VtMatch *match, VtFlagBelief *belief)
{
  const VtSettings *settings = &match->setup.settings;
  int unseen = match->tick - belief->fix_tick;

  if (unseen == 1)
    vt_space_find_route (match->setup.space, belief->position,
                         match->markers[match->bots[match->flag.carrier].team], VT_ROUTE_SHORTEST,
                         &belief->way_home);
  if (belief->way_home.n_points > 0)
    belief->position =
        vt_path_point_at (&belief->way_home, unseen * VT_SECONDS_PER_TICK
                                                 * MIN (settings->speed, settings->carrier_speed));
}

void
vt_flag_search_update (VtMatch *match, VtTeam colour)
{
  VtTeamState *team = &match->teams[colour];
  VtFlagBelief *belief = &team->flag;
  int carrier = match->flag.carrier;

  if (!belief->is_known)
    look_at_sites (match, team);

  if (!belief->is_known)
    {
      if (team->shared_revision != belief->revision || match->tick % TICKS_BETWEEN_CHOICES == 0)
        share_out_sites (match, team);
    }
  else if (carrier == VT_NO_BOT || match->bots[carrier].team == colour
           || match->picked_up_tick == match->tick - 1
           || match->bodies[carrier].last_known.noticed_tick == match->tick)
    {
      belief->position = match->flag.position;
      belief->fix_tick = match->tick;
    }
  else
    reckon (match, belief);
}

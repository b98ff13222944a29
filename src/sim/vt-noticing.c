#include "sim/vt-noticing.h"

#include "sim/vt-states.h"

/* Shares of the sight range within which a bot is noticed. Shade multiplies the other two. */
#define SNEAKER_NOTICED 0.45
#define CAMPER_NOTICED 0.85
#define SHADE_NOTICED 0.2

/* A sneaker that breaks cover stays hidden for as long as it takes to aim its first shot. */
#define POUNCE_TICKS 12

/* One that has been noticed can be followed this much further, so it does not flicker. */
#define FOLLOWING_GAIN 1.5
#define FOLLOWING_TICKS 10

/* How long a shot gives its firer away, to the eye even in shade, and to the ear. */
#define FLASH_TICKS 30
#define BANG_TICKS 12

/* Squared metres. More gloom never makes them more, even by rounding. */
static inline double
find_seen_within (const VtMatch *match, const VtSignature *signature, double gloom)
{
  double seen = signature->share_in_sun * (1 - gloom * signature->loss_in_shade);

  if (signature->is_followed)
    seen = MIN (1, seen * FOLLOWING_GAIN);
  seen *= match->setup.settings.sight_range;
  return seen * seen;
}

static inline void
update_signature (VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  const VtBody *body = &match->bodies[index];
  VtSignature *signature = &match->signatures[index];
  gboolean sneaks =
      match->tick - body->weapon.sneaked_tick <= (bot->aim_bot != VT_NO_BOT ? POUNCE_TICKS : 1);
  int since_shot = match->tick - body->weapon.fired_tick;
  double heard = 0;

  if (signature->still_since == 0 || !vt_point_equal (signature->position, bot->position))
    {
      signature->position = bot->position;
      signature->still_since = match->tick;
      signature->knows_shade = FALSE;
      signature->shade = 0;
    }

  signature->share_in_sun = 1;
  signature->loss_in_shade = 0;
  if (since_shot > FLASH_TICKS)
    {
      signature->share_in_sun = sneaks                              ? SNEAKER_NOTICED
                                : vt_match_is_dug_in (match, index) ? CAMPER_NOTICED
                                                                    : 1;
      signature->loss_in_shade = 1 - SHADE_NOTICED;
    }
  signature->is_followed = match->tick - body->last_known.seen_tick <= FOLLOWING_TICKS;
  signature->seen_within = find_seen_within (match, signature, vt_gloom (signature->shade, 1));

  if (since_shot <= BANG_TICKS)
    heard = VT_LOUDEST;
  else if (!sneaks && body->steering.moved_tick == match->tick - 1)
    heard = vt_state_get_traits (bot->state)->noise;
  heard *= match->setup.settings.hearing_range;
  signature->heard_within = heard * heard;
}

static inline VtBounds
bound_team (const VtMatch *match, const VtTeamState *team)
{
  VtBounds box = vt_bounds_empty ();

  for (const guint *bot = team->alive; bot < team->alive + team->n_alive; bot++)
    vt_bounds_include (&box, match->bots[*bot].position);
  return box;
}

guint
vt_noticing_list_front (VtMatch *match, VtTeam colour, guint *front)
{
  const VtSettings *settings = &match->setup.settings;
  const VtTeamState *team = &match->teams[colour];
  VtBounds box = bound_team (match, &match->teams[vt_team_other (colour)]);
  double reach = MAX (settings->sight_range, VT_LOUDEST * settings->hearing_range);
  gsize size = match->n_bots / VT_N_TEAMS;
  guint count = 0;

  if (match->lines == NULL)
    match->lines = g_new0 (VtLineMemo, size * size);
  for (const guint *bot = team->alive; bot < team->alive + team->n_alive; bot++)
    if (vt_bounds_distance_squared (box, match->bots[*bot].position) < reach * reach)
      {
        update_signature (match, *bot);
        front[count++] = *bot;
      }
  return count;
}

static gboolean
has_line (const VtMatch *match, guint red, guint blue, VtLineMemo *memo)
{
  const VtSignature *from = &match->signatures[red], *to = &match->signatures[blue];

  if ((int) memo->tick < MAX (from->still_since, to->still_since))
    {
      memo->tick = match->tick;
      memo->is_clear =
          vt_sight_is_clear_of (match->sight, from->position, to->position, &memo->wall);
    }
  return memo->is_clear;
}

static double
get_shade (const VtMatch *match, VtSignature *signature)
{
  if (!signature->knows_shade)
    {
      signature->knows_shade = TRUE;
      signature->shade =
          1 - vt_space_light_at (match->setup.space, match->sun, signature->position);
      signature->seen_within = find_seen_within (match, signature, vt_gloom (signature->shade, 1));
    }
  return signature->shade;
}

/* Each of the two is asked for its shade only if the answer hangs on that. */
static gboolean
is_lit_enough (const VtMatch *match, VtSignature *looker, VtSignature *signature, double squared)
{
  if (squared < find_seen_within (match, signature, 1))
    return TRUE;

  double shade = get_shade (match, signature);
  return squared < signature->seen_within
         && (squared < find_seen_within (match, signature, shade)
             || squared < find_seen_within (match, signature,
                                            vt_gloom (shade, get_shade (match, looker))));
}

/* A line that was clear is likely to be so still, and then the light may save tracing it. */
gboolean
vt_noticing_makes_out (const VtMatch *match, guint bot, guint enemy, double squared)
{
  guint size = match->n_bots / VT_N_TEAMS, red = MIN (bot, enemy), blue = MAX (bot, enemy);
  VtLineMemo unkept = { 0 };
  VtLineMemo *memo = match->lines != NULL ? &match->lines[red * size + blue - size] : &unkept;
  VtSignature *looker = &match->signatures[bot], *signature = &match->signatures[enemy];

  if (memo->is_clear)
    return is_lit_enough (match, looker, signature, squared) && has_line (match, red, blue, memo);
  return has_line (match, red, blue, memo) && is_lit_enough (match, looker, signature, squared);
}

guint
vt_noticing_count_visible (const VtMatch *match, guint bot, double limit)
{
  const VtTeamState *enemies = &match->teams[vt_team_other (match->bots[bot].team)];
  int spotted = match->bodies[bot].senses.spotted;
  guint count = 1;

  g_assert (spotted != VT_NO_BOT);
  for (guint i = 0; i < enemies->n_alive && count <= limit; i++)
    {
      guint enemy = enemies->alive[i];
      double squared =
          vt_point_distance_squared (match->bots[bot].position, match->bots[enemy].position);

      count += (int) enemy != spotted && vt_noticing_sees (match, bot, enemy, squared);
    }
  return count;
}

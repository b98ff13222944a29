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
find_seen_within (const VtMatch *match, VtGuise guise, gboolean is_followed, double gloom)
{
  static const struct
  {
    double share_in_sun, loss_in_shade;
  } guises[VT_N_GUISES] = {
    [VT_GUISE_FIRING] = { 1, 0 },
    [VT_GUISE_PLAIN] = { 1, 1 - SHADE_NOTICED },
    [VT_GUISE_DUG_IN] = { CAMPER_NOTICED, 1 - SHADE_NOTICED },
    [VT_GUISE_SNEAKING] = { SNEAKER_NOTICED, 1 - SHADE_NOTICED },
  };
  double seen = guises[guise].share_in_sun * (1 - gloom * guises[guise].loss_in_shade);

  if (is_followed)
    seen = MIN (1, seen * FOLLOWING_GAIN);
  seen *= match->setup.settings.sight_range;
  return seen * seen;
}

static inline double
find_seen_in_gloom (const VtMatch *match, const VtSignature *signature, double gloom)
{
  return find_seen_within (match, signature->guise, signature->is_followed, gloom);
}

static double
find_heard_within (const VtMatch *match, double noise)
{
  double heard = noise * match->setup.settings.hearing_range;

  return heard * heard;
}

void
vt_noticing_prepare (VtMatch *match)
{
  for (VtGuise guise = 0; guise < VT_N_GUISES; guise++)
    for (gboolean is_followed = FALSE; is_followed <= TRUE; is_followed++)
      match->visibilities[guise][is_followed] =
          (VtVisibility){ find_seen_within (match, guise, is_followed, 0),
                          find_seen_within (match, guise, is_followed, 1) };
  for (VtState state = 0; state < VT_N_STATES; state++)
    match->steps_heard[state] = find_heard_within (match, vt_state_get_traits (state)->noise);
  match->shots_heard = find_heard_within (match, VT_LOUDEST);
}

static inline void
update_signature (VtMatch *match, guint index)
{
  const VtBot *bot = &match->bots[index];
  const VtBody *body = &match->bodies[index];
  VtSignature *signature = &match->signatures[index];
  int tick = match->tick, since_shot = tick - body->weapon.fired_tick;
  gboolean sneaks =
      tick - body->weapon.sneaked_tick <= (bot->aim_bot != VT_NO_BOT ? POUNCE_TICKS : 1);
  gboolean is_followed = tick - body->last_known.seen_tick <= FOLLOWING_TICKS;
  VtGuise guise = since_shot <= FLASH_TICKS           ? VT_GUISE_FIRING
                  : sneaks                            ? VT_GUISE_SNEAKING
                  : vt_match_is_dug_in (match, index) ? VT_GUISE_DUG_IN
                                                      : VT_GUISE_PLAIN;
  gboolean has_moved =
      !vt_point_equal (signature->position, bot->position) || signature->still_since == 0;

  if (has_moved)
    {
      signature->position = bot->position;
      signature->still_since = tick;
    }
  if (has_moved || guise != signature->guise || is_followed != signature->is_followed)
    {
      signature->guise = guise;
      signature->is_followed = is_followed;
      signature->knows_shade = FALSE;
      signature->seen_within = match->visibilities[guise][is_followed].in_sun;
      signature->surely_within = match->visibilities[guise][is_followed].in_gloom;
    }

  if (since_shot <= BANG_TICKS)
    signature->heard_within = match->shots_heard;
  else if (!sneaks && body->steering.moved_tick == tick - 1)
    signature->heard_within = match->steps_heard[bot->state];
  else
    signature->heard_within = 0;
}

void
vt_noticing_begin_tick (VtMatch *match)
{
  gsize size = match->n_bots / VT_N_TEAMS;

  if (match->lines == NULL)
    match->lines = g_new0 (VtLineMemo, size * size);
  for (const VtTeamState *team = match->teams; team < match->teams + VT_N_TEAMS; team++)
    for (const guint *bot = team->alive, *end = bot + team->n_alive; bot < end; bot++)
      update_signature (match, *bot);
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
      signature->seen_within =
          find_seen_in_gloom (match, signature, vt_gloom (signature->shade, 1));
    }
  return signature->shade;
}

/* Each of the two is asked for its shade only if the answer hangs on that. */
gboolean
vt_noticing_is_lit_enough (const VtMatch *match, guint bot, guint enemy, double squared)
{
  VtSignature *looker = &match->signatures[bot], *signature = &match->signatures[enemy];

  if (squared < signature->surely_within)
    return TRUE;

  double shade = get_shade (match, signature);
  return squared < signature->seen_within
         && (squared < find_seen_in_gloom (match, signature, shade)
             || squared < find_seen_in_gloom (match, signature,
                                              vt_gloom (shade, get_shade (match, looker))));
}

/* A line that was clear is likely to be so still, and then the light may save tracing it. */
gboolean
vt_noticing_makes_out (const VtMatch *match, guint bot, guint enemy, double squared)
{
  guint size = match->n_bots / VT_N_TEAMS, red = MIN (bot, enemy), blue = MAX (bot, enemy);
  VtLineMemo unkept = { 0 };
  VtLineMemo *memo = match->lines != NULL ? &match->lines[red * size + blue - size] : &unkept;

  if (memo->is_clear)
    return vt_noticing_is_lit_enough (match, bot, enemy, squared)
           && has_line (match, red, blue, memo);
  return has_line (match, red, blue, memo)
         && vt_noticing_is_lit_enough (match, bot, enemy, squared);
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

guint
vt_noticing_count_heard (const VtMatch *match, guint bot)
{
  const VtTeamState *enemies = &match->teams[vt_team_other (match->bots[bot].team)];
  guint count = 0;

  for (const guint *enemy = enemies->alive; enemy < enemies->alive + enemies->n_alive; enemy++)
    count += vt_point_distance_squared (match->bots[bot].position, match->bots[*enemy].position)
             < match->signatures[*enemy].heard_within;
  return count;
}

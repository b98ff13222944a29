/* Whether one bot sees or hears another, as of the start of this tick.
 *
 * The cheap tests come first: range and field of view, and only then the line of sight and light.
 * Lines and light are remembered for as long as the bots stand still. That changes no answer, so a
 * mind may ask too. */
#pragma once

#include "sim/vt-world.h"

/* Works out the ranges that the settings give, for a new match. */
void vt_noticing_prepare (VtMatch *match);

/* Works out the signatures of the living. It comes before all that senses in a tick. */
void vt_noticing_begin_tick (VtMatch *match);

/* Whether @bot would make out @enemy, @squared metres off and within its range, but for walls. */
gboolean vt_noticing_is_lit_enough (const VtMatch *match, guint bot, guint enemy, double squared);

/* The dear half of vt_noticing_sees(). */
gboolean vt_noticing_makes_out (const VtMatch *match, guint bot, guint enemy, double squared);

/* Enemies that @bot sees, which has spotted one; it stops counting once past @limit. */
guint vt_noticing_count_visible (const VtMatch *match, guint bot, double limit);

guint vt_noticing_count_heard (const VtMatch *match, guint bot);

/* What is within this many radii is felt, wherever the bot is looking. */
#define VT_TOUCH_RADII 4

/* Whether @point, @squared metres from @bot, is in its field of view or near enough to feel. */
static inline gboolean
vt_noticing_faces (const VtMatch *match, const VtBot *bot, VtPoint point, double squared)
{
  double ahead = vt_point_dot (bot->heading, vt_point_sub (point, bot->position));
  double touch = VT_TOUCH_RADII * match->setup.settings.radius;

  return ahead >= match->view_cosine * sqrt (squared) || squared < touch * touch;
}

/* Both are alive, and @squared metres apart. */
static inline gboolean
vt_noticing_sees (const VtMatch *match, guint bot, guint enemy, double squared)
{
  const VtSignature *signature = &match->signatures[enemy];

  return squared < signature->seen_within
         && vt_noticing_faces (match, &match->bots[bot], signature->position, squared)
         && vt_noticing_makes_out (match, bot, enemy, squared);
}

/* Puts @enemy into the memory of the team that has seen or heard it in this tick. */
static inline void
vt_noticing_note (VtMatch *match, guint enemy)
{
  VtLastKnown *known = &match->bodies[enemy].last_known;

  if (match->tick - known->noticed_tick > match->memory_ticks + 1)
    known->first_noticed_tick = match->tick;
  known->noticed_tick = match->tick;
  known->position = match->bots[enemy].position;
}

static inline void
vt_noticing_note_seen (VtMatch *match, guint enemy)
{
  match->bodies[enemy].last_known.seen_tick = match->tick;
  match->bodies[enemy].last_known.health = match->bots[enemy].health;
  vt_noticing_note (match, enemy);
}

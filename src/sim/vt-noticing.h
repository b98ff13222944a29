/* Whether one bot sees or hears another, as of the start of this tick.
 *
 * The cheap tests come first: range and field of view, and only then the line of sight and light.
 * Lines and light are remembered for as long as the bots stand still. That changes no answer, so a
 * mind may ask too. */
#pragma once

#include "sim/vt-world.h"

/* Lists in @front, and counts, those of a team that are within sight or earshot of the box round
 * its enemies, and works out their signatures. No other can notice or be noticed, whatever its old
 * signature says. It comes before all that senses in a tick. */
guint vt_noticing_list_front (VtMatch *match, VtTeam colour, guint *front);

/* The dear half of vt_noticing_sees(). */
gboolean vt_noticing_makes_out (const VtMatch *match, guint bot, guint enemy, double squared);

/* Enemies that @bot sees, which has spotted one; it stops counting once past @limit. */
guint vt_noticing_count_visible (const VtMatch *match, guint bot, double limit);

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

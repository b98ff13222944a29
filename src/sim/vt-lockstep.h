/* Running other rule files in lockstep with a match. Each is asked in every tick, but not obeyed.
 * As long as it gives the same orders it would have played the same match, at the cost of deciding
 * alone; at its first different order the match is forked for it. */
#pragma once

#include "sim/vt-match.h"

typedef struct _VtLockstep VtLockstep;

/* Each of the @n_others stands in for the rules of @team from now on. @match is borrowed. */
VtLockstep *vt_lockstep_new (VtMatch *match, VtTeam team, VtRules *const *others, guint n_others);
void vt_lockstep_free (VtLockstep *lockstep);

/* In place of vt_match_step(). */
void vt_lockstep_step (VtLockstep *lockstep);

/* The line of the rule that the file at @index, which is still following, has for a @bot of its
 * team that began the latest tick alive: what VtBot.rule_line would be. */
guint vt_lockstep_get_rule_line (const VtLockstep *lockstep, guint index, guint bot);

/* The match of the file at @index, just after its first different order, exactly as if it had been
 * in charge all along; it may be over. NULL if there was no such order, or the fork is taken. */
VtMatch *vt_lockstep_take_fork (VtLockstep *lockstep, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtLockstep, vt_lockstep_free)

/* The targets of the rule language: what each name means for the bot that asks. */
#pragma once

#include "sim/mind/vt-mind.h"

/* The detail of a target that is not a kind of place. */
typedef enum
{
  VT_TARGET_FIXED,
  VT_TARGET_TRACKED,
  VT_TARGET_BELIEVED, /* tracked, as far as the team knows where the flag is */
  VT_TARGET_RENEWED,  /* on arrival */
} VtTargetLife;

const VtTargetWord *vt_targets_list (guint *count);

/* Where @target is now; a NULL one is the bot itself. FALSE if it does not exist. */
gboolean vt_target_find (VtAgent *agent, const VtTarget *target, VtLocation *location);

static inline VtTargetLife
vt_target_get_life (const VtTarget *target)
{
  return target->word == NULL || target->word->is_kind_of_place
             ? VT_TARGET_FIXED
             : (VtTargetLife) target->word->detail;
}

static inline gboolean
vt_target_is_tracked (const VtTarget *target)
{
  VtTargetLife life = vt_target_get_life (target);

  return life == VT_TARGET_TRACKED || life == VT_TARGET_BELIEVED;
}

/* Whether @target, which may be NULL, is or is found from a bot; and likewise from
 * where the flag is believed to be. */
gboolean vt_target_rests_on_bot (const VtTarget *target);
gboolean vt_target_rests_on_belief (const VtTarget *target);

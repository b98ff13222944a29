/* How a bot came to die: the last shot, the fight before it, and what its rules were doing. */
#pragma once

#include "replay/vt-recording.h"
#include "sim/vt-insight.h"

/* The seconds before a death that count as its story. */
#define VT_DEATH_STORY_SECONDS 5

typedef struct
{
  VtEvent kill;
  VtPose victim, killer;
  GArray *spells; /* of VtSpell: the victim's in the story, the last one last */

  /* In the story: */
  guint first_shot_tick; /* at the victim */
  guint hits_taken, attackers, shots_fired, hits_given;

  /* The rest is known only if this engine can play the match again. */
  gboolean has_particulars;
  VtShot shot;
  VtAwareness victim_knew, killer_knew;
} VtDeath;

/* The tick of @bot's latest death up to @tick, or 0 if it has had none. */
guint vt_recording_find_death (const VtRecording *recording, guint bot, guint tick);

/* Of the death in that very @tick. It plays the match on from a checkpoint, so a window should call
 * it on a worker. NULL if cancelled, or if nobody killed the bot then. */
VtDeath *vt_death_new (VtRecording *recording, guint bot, guint tick, GCancellable *cancellable);
void vt_death_free (VtDeath *death);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtDeath, vt_death_free)

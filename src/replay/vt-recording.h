/* All that happened in one match, for any tick. One thread may play the match into a recording
 * while others read the ticks that are already there. */
#pragma once

#include "replay/vt-branch.h"

/* Bytes of memory, checkpoints apart. */
#define VT_MAX_RECORDING_SIZE (256 << 20)

typedef struct _VtRecording VtRecording;

/* A bot at the end of a tick. One that is dead lies as it fell, with no health. Positions are kept
 * to the millimetre, targets and paths to the centimetre, and headings to the degree. */
typedef struct
{
  VtTeam team;
  guint number;
  VtPoint position;
  VtPoint heading; /* a unit vector */
  int health;
  VtState state;
  guint rule_line;
  VtPoint target;
  int target_bot;
  int aim_bot;
  gboolean has_flag;
} VtPose;

/* A stretch of ticks in which a bot kept to one rule. */
typedef struct
{
  guint first_tick, last_tick;
  VtState state;
  guint rule_line;
} VtSpell;

/* A recording that holds tick 0. */
VtRecording *vt_recording_new (const VtSetup *setup);

/* The same for a what-if, which takes the @branches on its way; they may be NULL. */
VtRecording *vt_recording_new_branched (const VtSetup *setup, const GArray *branches);

/* Plays the match to its end; FALSE if cancelled, or if the recording grows past its limit. */
gboolean vt_recording_play (VtRecording *recording, GCancellable *cancellable, GError **error);

VtRecording *vt_recording_ref (VtRecording *recording);
void vt_recording_unref (VtRecording *recording);

/* In another engine's replay the rules may be NULL, if this one cannot parse them; their names and
 * texts are always there. */
const VtSetup *vt_recording_get_setup (const VtRecording *recording);
const char *vt_recording_get_rules_name (const VtRecording *recording, VtTeam team);
const char *vt_recording_get_rules_text (const VtRecording *recording, VtTeam team);

/* An array of VtBranch, which is empty unless this is a what-if. The setup is that of tick 0. */
GArray *vt_recording_get_branches (const VtRecording *recording);

/* The rules that decide for @team in @tick. They may be NULL as above; @name and @text, which may
 * be NULL, are set all the same. */
VtRules *vt_recording_get_rules_at (const VtRecording *recording,
                                    VtTeam team,
                                    guint tick,
                                    const char **name,
                                    const char **text);

/* That of the engine that played it. */
guint vt_recording_get_engine_version (const VtRecording *recording);

/* That of the file that it was read from; 0 if it was not. */
guint vt_recording_get_format_version (const VtRecording *recording);

guint vt_recording_count_bots (const VtRecording *recording);
guint vt_recording_get_last_tick (const VtRecording *recording);

/* NULL while the recording is still growing. */
const VtOutcome *vt_recording_get_outcome (const VtRecording *recording);

/* In all of these, a @tick past the last means the last. */
VtPose vt_recording_get_pose (const VtRecording *recording, guint bot, guint tick);
VtFlag vt_recording_get_flag (const VtRecording *recording, guint tick);
guint vt_recording_count_kills (const VtRecording *recording, guint bot, guint tick);
void vt_recording_get_state_ticks (const VtRecording *recording,
                                   guint bot,
                                   guint tick,
                                   guint state_ticks[VT_N_STATES]);

/* Fills @path with the bot's position and the rest of its plan. */
void vt_recording_get_path (const VtRecording *recording, guint bot, guint tick, VtPath *path);

/* An array of VtSpell, from tick 1 up to @tick, with gaps where the bot was dead. */
GArray *vt_recording_list_spells (const VtRecording *recording, guint bot, guint tick);

/* An array of guint64: for each line of @team's rules, the ticks up to @tick that bots spent under
 * the rule there. Index 0 counts those in which none fired. It has an entry for every line. In a
 * what-if, ticks under another text than the first do not count. */
GArray *vt_recording_count_firings (const VtRecording *recording, VtTeam team, guint tick);

/* An array of the VtEvent from @first_tick to @last_tick, both included. */
GArray *vt_recording_list_events (const VtRecording *recording, guint first_tick, guint last_tick);

/* The match itself as it stood at @tick, from the nearest checkpoint. Fails for a replay that this
 * engine plays differently. */
VtMatch *
vt_recording_branch (VtRecording *recording, guint tick, GCancellable *cancellable, GError **error);

/* Call it after each step of such a @match, which takes any branch here. Fails if the tick came out
 * differently from the recording. */
gboolean vt_recording_follow (const VtRecording *recording, VtMatch *match, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtRecording, vt_recording_unref)

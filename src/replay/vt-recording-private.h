/* What a recording holds. Private to this layer. */
#pragma once

#include "replay/vt-bot-log.h"
#include "replay/vt-recording.h"

/* A rule file as a replay stores it: name, text, the values of its params, and removed lines. */
#define VT_SOURCE_TYPE "(ssa{sd}au)"

/* A branch: its tick, team, seed and rule file. */
#define VT_BRANCH_TYPE "(uut" VT_SOURCE_TYPE ")"

/* Params given other values, and lines removed: loading parses the text again for each. */
#define VT_MAX_RULE_CHANGES 64
gsize vt_source_count_changes (GVariant *source);

struct _VtRecording
{
  /* These never change once the recording is shared. */
  VtSetup setup;
  guint engine_version, format_version;
  GVariant *sources[VT_N_TEAMS];
  GArray *branches;
  GPtrArray *branch_sources;
  guint n_lines[VT_N_TEAMS]; /* of the longest text that the team plays */
  guint n_bots;

  /* The writer holds the lock only to add a tick that it has played. Once the recording is
   * finished nothing more changes, and readers do without the lock. */
  GMutex lock;
  int finished; /* atomic */
  VtOutcome outcome;
  VtBotLog *logs;
  VtTrack flag;
  GArray *events;
  GArray *checks; /* of guint16: the low bits of the match's hash at each tick */
  VtPhrases phrases;

  GMutex checkpoint_lock;
  GPtrArray *checkpoints; /* of VtMatch, at even intervals from tick 0 */
};

/* Without any tick. Takes a reference to each of @sources, which may be floating. */
VtRecording *vt_recording_new_empty (const VtSetup *setup, GVariant *sources[VT_N_TEAMS]);

/* Before it is shared. Takes a reference to @source, which may be floating. */
void vt_recording_add_branch (VtRecording *recording, const VtBranch *branch, GVariant *source);

/* The match at tick 0. */
VtMatch *vt_recording_start_match (const VtRecording *recording);

/* For g_autoptr (GMutexLocker); NULL if there is no need to lock. */
GMutexLocker *vt_recording_lock (const VtRecording *recording);

/* Bytes of memory, of all but the bots' logs. */
gsize vt_recording_get_shared_size (const VtRecording *recording);

/* Whether @match has done what the recorded one had by the same tick. */
gboolean vt_recording_agrees (const VtRecording *recording, const VtMatch *match);

/* Keeps a copy of @match, if it stands at the tick of the next checkpoint. */
void vt_recording_offer_checkpoint (VtRecording *recording, const VtMatch *match);

/* The bot's last change up to @tick, whose explanation goes to the caller; NULL before the first.
 */
VtExplanation *
vt_recording_recall (const VtRecording *recording, guint bot, guint tick, guint *change_tick);

/* Like vt_recording_play(), but stops after the first tick whose check differs from @model's. */
gboolean vt_recording_play_like (VtRecording *recording,
                                 const VtRecording *model,
                                 GCancellable *cancellable,
                                 GError **error);

/* All that a recording keeps of one bot: its track, its plans and its decisions.
 *
 * The track has a sample for each tick up to the bot's latest death. Where it came back to life,
 * the gap is filled with the sample in which it fell. */
#pragma once

#include "replay/vt-branch.h"
#include "replay/vt-explanation-packing.h"
#include "replay/vt-track.h"

/* A rule taking over. */
typedef struct
{
  guint tick, last_tick;
  VtState state;
  guint rule_line;
  guint explanation;              /* an offset into the log's explanations */
  guint state_ticks[VT_N_STATES]; /* before this tick */
} VtChange;

typedef struct
{
  VtTrack track;
  GByteArray *plans;
  GArray *plan_offsets;
  guint path_serial;
  GByteArray *explanations; /* one for each change */
  GArray *changes;
  guint spawn_tick; /* in which its latest life began */
} VtBotLog;

/* What a stranger's log must keep within. */
typedef struct
{
  VtBounds bounds;
  guint n_bots, last_tick, n_lines;
  VtTeam team;
  const GArray *branches;
  const VtPhrases *phrases;
  gsize room; /* bytes of memory */
} VtLogLimits;

void vt_bot_log_init (VtBotLog *log);
void vt_bot_log_clear (VtBotLog *log);
gsize vt_bot_log_get_size (const VtBotLog *log);

/* Adds @tick, unless the bot was dead throughout. @explanation is NULL unless another rule has
 * taken over. */
void vt_bot_log_append (VtBotLog *log,
                        guint tick,
                        const VtBot *bot,
                        gboolean has_flag,
                        const VtExplanation *explanation,
                        VtPhrases *phrases);

/* Fills an empty log from the bytes of its track, plans and explanations. FALSE if they make no
 * sense, or if the log has outgrown its room. */
gboolean vt_bot_log_restore (VtBotLog *log, VtUnpacker parts[3], const VtLogLimits *limits);

/* The number of changes up to and including @tick. */
guint vt_bot_log_count_changes (const VtBotLog *log, guint tick);

void vt_bot_log_get_path (const VtBotLog *log, guint tick, VtPath *path);

gboolean vt_sample_is_valid (const VtSample *sample, const VtLogLimits *limits);

/* A recording's life, and reading it. */

#include "base/vt-angle.h"
#include "replay/vt-recording-private.h"
#include "rules/vt-token.h"

static const char *
get_source_string (GVariant *source, guint index)
{
  const char *text;

  g_variant_get_child (source, index, "&s", &text);
  return text;
}

static GVariant *
keep_source (VtRecording *recording, VtTeam team, GVariant *source)
{
  guint n_lines = 0;

  g_variant_ref_sink (source);
  g_variant_get_data (source); /* so that the strings in it stay where they are */
  for (const char *line = get_source_string (source, 1); line != NULL; line = vt_next_line (line))
    n_lines++;
  recording->n_lines[team] = MAX (recording->n_lines[team], n_lines);
  return source;
}

void
vt_recording_add_branch (VtRecording *recording, const VtBranch *branch, GVariant *source)
{
  g_autoptr (GArray) earlier = recording->branches;

  recording->branches = vt_branches_new (earlier, branch);
  g_ptr_array_add (recording->branch_sources, keep_source (recording, branch->team, source));
  g_assert (recording->branches->len == recording->branch_sources->len);
}

VtRecording *
vt_recording_new_empty (const VtSetup *setup, GVariant *sources[VT_N_TEAMS])
{
  VtRecording *recording = g_atomic_rc_box_new0 (VtRecording);

  recording->setup = vt_setup_copy (setup);
  recording->engine_version = VT_ENGINE_VERSION;
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    recording->sources[team] = keep_source (recording, team, sources[team]);
  recording->branches = vt_branches_new (NULL, NULL);
  recording->branch_sources = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  recording->n_bots = VT_N_TEAMS * (guint) setup->settings.bots;
  recording->logs = g_new (VtBotLog, recording->n_bots);
  for (guint i = 0; i < recording->n_bots; i++)
    vt_bot_log_init (&recording->logs[i]);
  vt_track_init (&recording->flag);
  vt_phrases_init (&recording->phrases);
  recording->events = g_array_new (FALSE, FALSE, sizeof (VtEvent));
  recording->checks = g_array_new (FALSE, FALSE, sizeof (guint16));
  recording->checkpoints = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_match_free);
  g_mutex_init (&recording->lock);
  g_mutex_init (&recording->checkpoint_lock);
  return recording;
}

static void
clear_recording (gpointer data)
{
  VtRecording *recording = data;

  for (guint i = 0; i < recording->n_bots; i++)
    vt_bot_log_clear (&recording->logs[i]);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    g_variant_unref (recording->sources[team]);
  g_array_unref (recording->branches);
  g_ptr_array_unref (recording->branch_sources);
  g_free (recording->logs);
  vt_track_clear (&recording->flag);
  vt_phrases_clear (&recording->phrases);
  g_array_unref (recording->events);
  g_array_unref (recording->checks);
  g_ptr_array_unref (recording->checkpoints);
  g_mutex_clear (&recording->lock);
  g_mutex_clear (&recording->checkpoint_lock);
  vt_setup_clear (&recording->setup);
}

VtRecording *
vt_recording_ref (VtRecording *recording)
{
  return g_atomic_rc_box_acquire (recording);
}

void
vt_recording_unref (VtRecording *recording)
{
  g_atomic_rc_box_release_full (recording, clear_recording);
}

GMutexLocker *
vt_recording_lock (const VtRecording *recording)
{
  if (g_atomic_int_get (&recording->finished))
    return NULL;
  return g_mutex_locker_new ((GMutex *) &recording->lock);
}

gsize
vt_recording_get_shared_size (const VtRecording *recording)
{
  return vt_track_get_size (&recording->flag) + recording->events->len * sizeof (VtEvent);
}

const VtSetup *
vt_recording_get_setup (const VtRecording *recording)
{
  return &recording->setup;
}

const char *
vt_recording_get_rules_name (const VtRecording *recording, VtTeam team)
{
  return get_source_string (recording->sources[team], 0);
}

const char *
vt_recording_get_rules_text (const VtRecording *recording, VtTeam team)
{
  return get_source_string (recording->sources[team], 1);
}

GArray *
vt_recording_get_branches (const VtRecording *recording)
{
  return recording->branches;
}

VtRules *
vt_recording_get_rules_at (const VtRecording *recording,
                           VtTeam team,
                           guint tick,
                           const char **name,
                           const char **text)
{
  int index = vt_branches_find (recording->branches, team, tick);
  GVariant *source = index < 0 ? recording->sources[team] : recording->branch_sources->pdata[index];

  if (name != NULL)
    *name = get_source_string (source, 0);
  if (text != NULL)
    *text = get_source_string (source, 1);
  return index < 0 ? recording->setup.rules[team]
                   : g_array_index (recording->branches, VtBranch, index).rules;
}

guint
vt_recording_get_engine_version (const VtRecording *recording)
{
  return recording->engine_version;
}

guint
vt_recording_get_format_version (const VtRecording *recording)
{
  return recording->format_version;
}

guint
vt_recording_count_bots (const VtRecording *recording)
{
  return recording->n_bots;
}

guint
vt_recording_get_last_tick (const VtRecording *recording)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  return recording->flag.n_ticks - 1;
}

const VtOutcome *
vt_recording_get_outcome (const VtRecording *recording)
{
  return g_atomic_int_get (&recording->finished) ? &recording->outcome : NULL;
}

static VtSample
get_sample (const VtRecording *recording, const VtTrack *track, guint tick)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  return vt_track_get (track, tick);
}

VtPose
vt_recording_get_pose (const VtRecording *recording, guint bot, guint tick)
{
  VtSample sample = get_sample (recording, &recording->logs[bot].track, tick);
  guint team_size = recording->n_bots / VT_N_TEAMS;

  return (VtPose){
    .team = bot / team_size,
    .number = bot % team_size + 1,
    .position = vt_sample_get_position (&sample),
    .heading = vt_direction_from_degrees (sample.fields[VT_FIELD_HEADING]),
    .health = sample.fields[VT_FIELD_HEALTH],
    .state = sample.fields[VT_FIELD_STATE],
    .rule_line = sample.fields[VT_FIELD_RULE_LINE],
    .target = vt_sample_get_target (&sample),
    .target_bot = sample.fields[VT_FIELD_TARGET_BOT] - 1,
    .aim_bot = sample.fields[VT_FIELD_AIM_BOT] - 1,
    .has_flag = sample.fields[VT_FIELD_HAS_FLAG],
  };
}

VtFlag
vt_recording_get_flag (const VtRecording *recording, guint tick)
{
  VtSample sample = get_sample (recording, &recording->flag, tick);
  VtFlag flag = { vt_sample_get_position (&sample), sample.fields[VT_FIELD_TARGET_BOT] - 1 };

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      flag.captures[team] = sample.fields[VT_FIELD_CAPTURES (team)];
      flag.is_hidden[team] = sample.fields[VT_FIELD_HIDDEN] >> team & 1;
    }
  return flag;
}

guint
vt_recording_count_kills (const VtRecording *recording, guint bot, guint tick)
{
  return get_sample (recording, &recording->logs[bot].track, tick).fields[VT_FIELD_KILLS];
}

void
vt_recording_get_state_ticks (const VtRecording *recording,
                              guint bot,
                              guint tick,
                              guint state_ticks[VT_N_STATES])
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  const VtBotLog *log = &recording->logs[bot];
  guint count = vt_bot_log_count_changes (log, tick);

  memset (state_ticks, 0, VT_N_STATES * sizeof *state_ticks);
  if (count == 0)
    return;

  const VtChange *change = &g_array_index (log->changes, VtChange, count - 1);
  memcpy (state_ticks, change->state_ticks, sizeof change->state_ticks);
  state_ticks[change->state] += MIN (change->last_tick, tick) + 1 - change->tick;
}

void
vt_recording_get_path (const VtRecording *recording, guint bot, guint tick, VtPath *path)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  vt_bot_log_get_path (&recording->logs[bot], tick, path);
}

GArray *
vt_recording_list_spells (const VtRecording *recording, guint bot, guint tick)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  const VtBotLog *log = &recording->logs[bot];
  guint count = vt_bot_log_count_changes (log, tick);
  GArray *spells = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (VtSpell)), count);

  for (guint i = 0; i < count; i++)
    {
      const VtChange *change = &g_array_index (log->changes, VtChange, i);
      g_array_index (spells, VtSpell, i) = (VtSpell){ change->tick, MIN (change->last_tick, tick),
                                                      change->state, change->rule_line };
    }
  return spells;
}

GArray *
vt_recording_count_firings (const VtRecording *recording, VtTeam team, guint tick)
{
  guint team_size = recording->n_bots / VT_N_TEAMS;
  const char *first_text = vt_recording_get_rules_text (recording, team);
  GArray *counts = g_array_new (FALSE, TRUE, sizeof (guint64));

  g_array_set_size (counts, recording->n_lines[team] + 1);
  for (guint bot = team * team_size; bot < (team + 1) * team_size; bot++)
    {
      g_autoptr (GArray) spells = vt_recording_list_spells (recording, bot, tick);
      for (guint i = 0; i < spells->len; i++)
        {
          const VtSpell *spell = &g_array_index (spells, VtSpell, i);
          const char *text;

          vt_recording_get_rules_at (recording, team, spell->first_tick, NULL, &text);
          if (text == first_text || g_str_equal (text, first_text))
            g_array_index (counts, guint64, spell->rule_line) +=
                spell->last_tick + 1 - spell->first_tick;
        }
    }
  return counts;
}

static guint
count_events_before (const GArray *events, guint64 tick)
{
  guint low = 0, high = events->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;
      if (g_array_index (events, VtEvent, middle).tick < tick)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

GArray *
vt_recording_list_events (const VtRecording *recording, guint first_tick, guint last_tick)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  guint first = count_events_before (recording->events, first_tick);
  guint end = count_events_before (recording->events, (guint64) last_tick + 1);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (VtEvent));

  if (end > first)
    g_array_append_vals (events, &g_array_index (recording->events, VtEvent, first), end - first);
  return events;
}

VtExplanation *
vt_recording_recall (const VtRecording *recording, guint bot, guint tick, guint *change_tick)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  const VtBotLog *log = &recording->logs[bot];
  guint count = vt_bot_log_count_changes (log, tick);

  if (count == 0)
    return NULL;

  const VtChange *change = &g_array_index (log->changes, VtChange, count - 1);
  VtUnpacker unpacker = vt_unpacker (log->explanations->data + change->explanation,
                                     log->explanations->len - change->explanation);
  VtExplanation *explanation = vt_unpack_explanation (&unpacker, &recording->phrases);
  explanation->rule_line = change->rule_line;
  *change_tick = change->tick;
  return explanation;
}

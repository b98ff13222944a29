/* Reading a replay file, in which nothing is trusted: anyone can make a right checksum. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "replay/vt-recording-private.h"
#include "replay/vt-replay.h"

#define MAX_ENTRIES 256 /* in the contents, and in the settings */
#define MAX_PHRASES 100000
#define MAX_NAME_SIZE 8192
#define FORMAT_1_TICKS_PER_SECOND 20
#define MAX_TICKS (24 * 3600 * VT_TICKS_PER_SECOND)

static gboolean
refuse (GError **error, const char *key)
{
  return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                      _("This replay is damaged: its part “%s” is missing or makes no sense"),
                         key);
}

static GVariant *
look_up (GVariant *contents, const char *key, const char *type)
{
  return g_variant_lookup_value (contents, key, type != NULL ? G_VARIANT_TYPE (type) : NULL);
}

/* The unpacker lasts as long as the variant that @bytes is a part of. */
static VtUnpacker
take_unpacker (GVariant *bytes)
{
  g_autoptr (GVariant) owned = bytes;
  return owned != NULL ? vt_unpacker (g_variant_get_data (owned), g_variant_get_size (owned))
                       : (VtUnpacker){ .failed = TRUE };
}

/* Another engine may have settings that this one lacks, and other ranges. A replay stores every
 * setting that its engine had. */
static gboolean
read_settings (GVariant *contents, gboolean is_ours, VtSettings *settings)
{
  g_autoptr (GVariant) values = look_up (contents, "settings", "a{sd}");

  if (values == NULL || g_variant_n_children (values) > MAX_ENTRIES)
    return FALSE;
  *settings = vt_settings_of_engine_1 ();
  for (gsize i = 0; i < g_variant_n_children (values); i++)
    {
      const char *name;
      double value;

      g_variant_get_child (values, i, "{&sd}", &name, &value);
      if ((strlen (name) > MAX_ENTRIES || !vt_settings_set (settings, name, value, NULL))
          && is_ours)
        return FALSE;
    }
  return TRUE;
}

gsize
vt_source_count_changes (GVariant *source)
{
  g_autoptr (GVariant) params = g_variant_get_child_value (source, 2);
  g_autoptr (GVariant) removed = g_variant_get_child_value (source, 3);

  return g_variant_n_children (params) + g_variant_n_children (removed);
}

/* NULL if this engine cannot make sense of @source. */
static VtRules *
parse_rules (GVariant *source)
{
  g_autoptr (GVariantIter) params = NULL;
  g_autoptr (GVariantIter) removed = NULL;
  const char *name, *text;
  double value;
  guint line;

  if (vt_source_count_changes (source) > VT_MAX_RULE_CHANGES)
    return NULL;

  g_variant_get (source, "(&s&sa{sd}au)", &name, &text, &params, &removed);
  g_autoptr (VtRuleSource) stored = vt_rule_source_new (VT_RULE_ORIGIN_REPLAY, name, text, -1);
  VtRules *rules = vt_rules_new (stored, vt_game_vocabulary (), NULL);
  while (rules != NULL && g_variant_iter_next (params, "{&sd}", &name, &value))
    {
      g_autoptr (VtRules) before = rules;
      rules = vt_rules_with_param (before, name, value, NULL);
    }
  while (rules != NULL && g_variant_iter_next (removed, "u", &line))
    {
      g_autoptr (VtRules) before = rules;
      rules = vt_rules_without_line (before, line, NULL);
    }
  return rules;
}

/* In normal form, and apart from the contents, so that those can be freed. NULL if it is bad. */
static GVariant *
take_source (GVariant *stored)
{
  g_autoptr (GVariant) source = stored;
  const char *name;

  if (source == NULL || g_variant_get_size (source) > 2 * VT_MAX_RULES_SIZE
      || !g_variant_is_normal_form (source))
    return NULL;
  g_variant_get_child (source, 0, "&s", &name);
  if (strlen (name) > MAX_NAME_SIZE)
    return NULL;

  g_autoptr (GBytes) copy = g_bytes_new (g_variant_get_data (source), g_variant_get_size (source));
  return g_variant_ref_sink (
      g_variant_new_from_bytes (G_VARIANT_TYPE (VT_SOURCE_TYPE), copy, TRUE));
}

/* A recording with its inputs, but no tick. */
static VtRecording *
read_inputs (GVariant *contents, gboolean is_ours, GCancellable *cancellable, GError **error)
{
  g_auto (VtSetup) setup = { 0 };
  g_autoptr (GVariant) red = take_source (look_up (contents, "red", VT_SOURCE_TYPE));
  g_autoptr (GVariant) blue = take_source (look_up (contents, "blue", VT_SOURCE_TYPE));
  g_autoptr (GVariant) map = look_up (contents, "map", NULL);
  GVariant *sources[VT_N_TEAMS] = { red, blue };
  const char *bad = map == NULL ? "map" : NULL;
  guint ticks_per_second = FORMAT_1_TICKS_PER_SECOND;

  if (!g_variant_lookup (contents, "seed", "t", &setup.seed))
    bad = "seed";
  g_variant_lookup (contents, "ticks_per_second", "u", &ticks_per_second);
  if (ticks_per_second != VT_TICKS_PER_SECOND)
    bad = "ticks_per_second";
  if (!read_settings (contents, is_ours, &setup.settings))
    bad = "settings";
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      setup.rules[team] = sources[team] != NULL ? parse_rules (sources[team]) : NULL;
      if (sources[team] == NULL || (is_ours && setup.rules[team] == NULL))
        bad = vt_team_name (team);
    }
  if (bad != NULL)
    {
      refuse (error, bad);
      return NULL;
    }

  setup.space = vt_space_from_variant (map, cancellable, error);
  return setup.space != NULL ? vt_recording_new_empty (&setup, sources) : NULL;
}

static gboolean
read_branches (GVariant *contents, gboolean is_ours, VtRecording *recording)
{
  g_autoptr (GVariant) list = look_up (contents, "branches", "a" VT_BRANCH_TYPE);
  gsize count = list != NULL ? g_variant_n_children (list) : 0;
  guint earlier = 0;

  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (GVariant) source = NULL;
      g_autoptr (VtRules) rules = NULL;
      guint tick, team;
      guint64 seed;

      g_variant_get_child (list, i, "(uut@" VT_SOURCE_TYPE ")", &tick, &team, &seed, &source);
      source = take_source (source);
      if (count > VT_MAX_BRANCHES || source == NULL || tick < earlier || team >= VT_N_TEAMS)
        return FALSE;
      rules = parse_rules (source);
      if (is_ours && rules == NULL)
        return FALSE;
      vt_recording_add_branch (recording, &(VtBranch){ tick, team, rules, seed }, source);
      earlier = tick;
    }
  return TRUE;
}

static gboolean
read_outcome (GVariant *contents, VtOutcome *outcome)
{
  guint winner, reason;

  if (!g_variant_lookup (contents, "outcome", "(uuutt)", &winner, &reason, &outcome->ticks,
                         &outcome->bot_ticks, &outcome->hash)
      || winner > VT_WINNER_DRAW || reason >= VT_N_REASONS)
    return FALSE;
  outcome->winner = winner;
  outcome->reason = reason;
  return outcome->ticks > 0 && outcome->ticks <= MAX_TICKS;
}

static gboolean
read_checks (GVariant *contents, VtRecording *recording)
{
  g_autoptr (GVariant) checks = look_up (contents, "checks", "aq");
  gsize count = 0;
  const guint16 *values =
      checks != NULL ? g_variant_get_fixed_array (checks, &count, sizeof *values) : NULL;

  if (count != recording->outcome.ticks + 1)
    return FALSE;
  g_array_append_vals (recording->checks, values, count);
  return TRUE;
}

static gboolean
read_phrases (GVariant *contents, VtPhrases *phrases)
{
  g_autoptr (GVariant) list = look_up (contents, "phrases", "as");

  if (list == NULL || g_variant_n_children (list) > MAX_PHRASES)
    return FALSE;
  for (gsize i = 0; i < g_variant_n_children (list); i++)
    {
      const char *text;

      g_variant_get_child (list, i, "&s", &text);
      if (g_utf8_strlen (text, -1) > VT_MAX_PHRASE)
        return FALSE;
      g_ptr_array_add (phrases->list, g_strdup (text));
    }
  return TRUE;
}

static gboolean
read_flag (GVariant *contents, VtRecording *recording, const VtLogLimits *limits)
{
  const VtOutcome *outcome = &recording->outcome;
  VtTrack *flag = &recording->flag;
  VtUnpacker unpacker = take_unpacker (look_up (contents, "flag", "ay"));
  VtTrackState state = { 0 };

  while (flag->n_ticks <= limits->last_tick)
    {
      vt_track_unpack (&unpacker, &state);
      if (!vt_unpacker_require (&unpacker, vt_sample_is_valid (&state.sample, limits)))
        return FALSE;

      /* Format 1 kept no score, since the first capture won. */
      gint64 *score = &state.sample.fields[VT_FIELD_CAPTURES (outcome->winner % VT_N_TEAMS)];
      if (flag->n_ticks == limits->last_tick && outcome->reason == VT_REASON_CAPTURE)
        *score = MAX (*score, 1);
      vt_track_append (flag, &state.sample);
    }
  return vt_unpacker_is_done (&unpacker);
}

static gboolean
read_events (GVariant *contents, GArray *events, const VtLogLimits *limits)
{
  VtUnpacker unpacker = take_unpacker (look_up (contents, "events", "ay"));
  gint64 last[2] = { 0 };
  VtEvent event = { 0 };

  while (!vt_unpacker_is_done (&unpacker))
    {
      event.tick += vt_unpack_unsigned (&unpacker, limits->last_tick - event.tick);
      event.kind = vt_unpack_unsigned (&unpacker, VT_N_EVENT_KINDS - 1);
      event.bot = (int) vt_unpack_unsigned (&unpacker, limits->n_bots) - 1;
      event.other = (int) vt_unpack_unsigned (&unpacker, limits->n_bots) - 1;
      event.position = vt_unpack_point (&unpacker, VT_MILLIMETRES, last, &limits->bounds);
      event.other_position = vt_unpack_point (&unpacker, VT_MILLIMETRES, last, &limits->bounds);
      vt_unpacker_require (&unpacker,
                           (event.bot != VT_NO_BOT || event.kind == VT_EVENT_END)
                               && (event.other != VT_NO_BOT || event.kind > VT_EVENT_KILL)
                               && events->len * sizeof event < limits->room);
      g_array_append_val (events, event);
    }
  return !unpacker.failed;
}

static gboolean
read_logs (GVariant *contents,
           VtRecording *recording,
           VtLogLimits *limits,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (GVariant) logs = look_up (contents, "bots", "a(ayayay)");

  if (logs == NULL || g_variant_n_children (logs) != recording->n_bots)
    return refuse (error, "bots");

  for (gsize i = 0, size = vt_recording_get_shared_size (recording); i < recording->n_bots; i++)
    {
      g_autoptr (GVariant) log = g_variant_get_child_value (logs, i);
      VtUnpacker parts[3];

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      for (guint k = 0; k < G_N_ELEMENTS (parts); k++)
        parts[k] = take_unpacker (g_variant_get_child_value (log, k));
      limits->team = i * VT_N_TEAMS / recording->n_bots;
      limits->n_lines = recording->n_lines[limits->team];
      limits->room = VT_MAX_RECORDING_SIZE - MIN (size, VT_MAX_RECORDING_SIZE);

      gboolean restored = vt_bot_log_restore (&recording->logs[i], parts, limits);
      size += vt_bot_log_get_size (&recording->logs[i]);
      if (size > VT_MAX_RECORDING_SIZE)
        return vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                            _("This replay needs more than the limit of %d MB of memory"),
                               VT_MAX_RECORDING_SIZE >> 20);
      if (!restored)
        return refuse (error, "bots");
    }
  return TRUE;
}

static gboolean
read_ticks (GVariant *contents, VtRecording *recording, GCancellable *cancellable, GError **error)
{
  if (!read_branches (contents, recording->engine_version == VT_ENGINE_VERSION, recording))
    return refuse (error, "branches");
  if (!read_outcome (contents, &recording->outcome))
    return refuse (error, "outcome");

  VtBounds bounds = vt_space_get_map (recording->setup.space)->bounds;
  VtLogLimits limits = {
    .bounds = { vt_point_sub (bounds.min, vt_point (1, 1)),
                vt_point_add (bounds.max, vt_point (1, 1)) },
    .n_bots = recording->n_bots,
    .last_tick = recording->outcome.ticks,
    .branches = recording->branches,
    .phrases = &recording->phrases,
    .room = VT_MAX_RECORDING_SIZE,
  };
  if (!read_checks (contents, recording))
    return refuse (error, "checks");
  if (!read_phrases (contents, &recording->phrases))
    return refuse (error, "phrases");
  if (!read_flag (contents, recording, &limits))
    return refuse (error, "flag");
  if (!read_events (contents, recording->events, &limits))
    return refuse (error, "events");
  return read_logs (contents, recording, &limits, cancellable, error);
}

static VtRecording *
read_contents (GBytes *bytes, VtReplayVersions versions, GCancellable *cancellable, GError **error)
{
  g_autoptr (GVariant) little =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, bytes, FALSE));
  g_autoptr (GVariant) contents =
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (little) : g_variant_byteswap (little);

  if (g_variant_n_children (contents) > MAX_ENTRIES)
    {
      refuse (error, "contents");
      return NULL;
    }

  g_autoptr (VtRecording) recording =
      read_inputs (contents, versions.engine == VT_ENGINE_VERSION, cancellable, error);
  if (recording == NULL)
    return NULL;
  recording->engine_version = versions.engine;
  if (!read_ticks (contents, recording, cancellable, error))
    return NULL;
  recording->format_version = versions.format;
  recording->finished = TRUE;
  return g_steal_pointer (&recording);
}

VtRecording *
vt_replay_parse (const char *name, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  VtReplayVersions versions;
  g_autoptr (GBytes) contents = vt_replay_unwrap (name, bytes, &versions, error);
  if (contents == NULL)
    return NULL;

  VtRecording *recording = read_contents (contents, versions, cancellable, error);
  if (recording == NULL)
    g_prefix_error (error, "%s: ", name);
  return recording;
}

VtRecording *
vt_replay_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = vt_file_read (file, VT_MAX_REPLAY_SIZE, cancellable, error);
  g_autofree char *name = vt_file_describe (file);

  return bytes != NULL ? vt_replay_parse (name, bytes, cancellable, error) : NULL;
}

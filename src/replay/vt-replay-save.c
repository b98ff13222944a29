/* Writing a recording as the contents of a replay file. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "replay/vt-recording-private.h"
#include "replay/vt-replay.h"

static GVariant *
wrap_bytes (const GByteArray *bytes)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, bytes->data, bytes->len, 1);
}

static GVariant *
describe_settings (const VtSettings *settings)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sd}"));
  guint count;
  const VtSetting *list = vt_settings_list (&count);

  for (guint i = 0; i < count; i++)
    g_variant_builder_add (&builder, "{sd}", list[i].name, vt_settings_get (settings, &list[i]));
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_logs (const VtRecording *recording)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ayayay)"));

  for (guint i = 0; i < recording->n_bots; i++)
    {
      const VtBotLog *log = &recording->logs[i];
      g_variant_builder_add (&builder, "(@ay@ay@ay)", wrap_bytes (log->track.bytes),
                             wrap_bytes (log->plans), wrap_bytes (log->explanations));
    }
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_events (const GArray *events)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gint64 last[2] = { 0 };
  guint tick = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);

      vt_pack_unsigned (bytes, event->tick - tick);
      vt_pack_unsigned (bytes, event->kind);
      vt_pack_unsigned (bytes, event->bot + 1);
      vt_pack_unsigned (bytes, event->other + 1);
      vt_pack_point (bytes, event->position, VT_MILLIMETRES, last);
      vt_pack_point (bytes, event->other_position, VT_MILLIMETRES, last);
      tick = event->tick;
    }
  return wrap_bytes (bytes);
}

static GVariant *
describe_branches (const VtRecording *recording)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" VT_BRANCH_TYPE));

  for (guint i = 0; i < recording->branches->len; i++)
    {
      const VtBranch *branch = &g_array_index (recording->branches, VtBranch, i);

      g_variant_builder_add (&builder, "(uut@" VT_SOURCE_TYPE ")", branch->tick, branch->team,
                             branch->seed, recording->branch_sources->pdata[i]);
    }
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_recording (const VtRecording *recording)
{
  const VtOutcome *outcome = &recording->outcome;
  const GPtrArray *phrases = recording->phrases.list;
  g_autoptr (GVariant) space = g_variant_take_ref (vt_space_to_variant (recording->setup.space));
  const struct
  {
    const char *key;
    GVariant *value;
  } entries[] = {
    { "seed", g_variant_new_uint64 (recording->setup.seed) },
    { "ticks_per_second", g_variant_new_uint32 (VT_TICKS_PER_SECOND) },
    { "settings", describe_settings (&recording->setup.settings) },
    { "red", recording->sources[VT_TEAM_RED] },
    { "blue", recording->sources[VT_TEAM_BLUE] },
    { "branches", describe_branches (recording) },
    { "outcome", g_variant_new ("(uuutt)", outcome->winner, outcome->reason, outcome->ticks,
                                outcome->bot_ticks, outcome->hash) },
    { "map", space },
    { "bots", describe_logs (recording) },
    { "flag", wrap_bytes (recording->flag.bytes) },
    { "events", describe_events (recording->events) },
    { "phrases", g_variant_new_strv ((const char *const *) phrases->pdata, phrases->len) },
    { "checks", g_variant_new_fixed_array (G_VARIANT_TYPE_UINT16, recording->checks->data,
                                           recording->checks->len, sizeof (guint16)) },
  };
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_variant_builder_add (&builder, "{sv}", entries[i].key, entries[i].value);
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

GBytes *
vt_replay_to_bytes (const VtRecording *recording, GError **error)
{
  g_return_val_if_fail (vt_recording_get_outcome (recording) != NULL, NULL);

  if (recording->branches->len > VT_MAX_BRANCHES)
    {
      vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                   _("A replay can hold at most %d what-ifs, one upon another"), VT_MAX_BRANCHES);
      return NULL;
    }
  for (guint i = 0; i < VT_N_TEAMS + recording->branches->len; i++)
    if (vt_source_count_changes (i < VT_N_TEAMS ? recording->sources[i]
                                                : recording->branch_sources->pdata[i - VT_N_TEAMS])
        > VT_MAX_RULE_CHANGES)
      {
        vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                     _("A replay can hold at most %d changed params and removed rules a side"),
                        VT_MAX_RULE_CHANGES);
        return NULL;
      }

  g_autoptr (GVariant) native = describe_recording (recording);
  g_autoptr (GVariant) little =
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (native) : g_variant_byteswap (native);
  if (g_variant_get_size (little) > VT_MAX_REPLAY_SIZE)
    {
      vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                   _("A replay can hold at most %d MB"), VT_MAX_REPLAY_SIZE >> 20);
      return NULL;
    }

  g_autoptr (GBytes) contents = g_variant_get_data_as_bytes (little);
  return vt_replay_wrap (contents, recording->engine_version);
}

gboolean
vt_replay_save (const VtRecording *recording, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = vt_replay_to_bytes (recording, error);

  return bytes != NULL
         && vt_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

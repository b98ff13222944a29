/* Playing a match into a recording. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "replay/vt-recording-private.h"
#include "sim/vt-insight.h"

static GVariant *
describe_rules (const VtRules *rules)
{
  GVariantBuilder values = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sd}"));
  guint n_params, n_removed;
  const VtParam *params = vt_rules_get_params (rules, &n_params);
  const guint *removed = vt_rules_get_removed_lines (rules, &n_removed);
  g_autofree char *name = g_utf8_make_valid (vt_rules_get_name (rules), -1);

  for (guint i = 0; i < n_params; i++)
    if (params[i].value != params[i].written)
      g_variant_builder_add (&values, "{sd}", params[i].name, params[i].value);
  return g_variant_new (
      "(ssa{sd}@au)", name, vt_rules_get_text (rules), &values,
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, removed, n_removed, sizeof *removed));
}

static VtPoint
round_point (VtPoint point)
{
  return vt_dequantize (vt_quantize (point.x, VT_MILLIMETRES),
                        vt_quantize (point.y, VT_MILLIMETRES), VT_MILLIMETRES);
}

/* Adds the tick that @match stands at, and returns the recording's size. */
static gsize
add_tick (VtRecording *recording, const VtMatch *match, VtExplanation **explanations)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  guint n_bots, n_events;
  const VtBot *bots = vt_match_get_bots (match, &n_bots);
  const VtEvent *events = vt_match_get_events (match, &n_events);
  VtFlag flag = vt_match_get_flag (match);
  guint16 check = vt_match_get_hash (match);
  gsize size = 0;

  for (guint i = 0; i < n_bots; i++)
    {
      vt_bot_log_append (&recording->logs[i], vt_match_get_tick (match), &bots[i],
                         flag.carrier == (int) i, explanations != NULL ? explanations[i] : NULL,
                         &recording->phrases);
      size += vt_bot_log_get_size (&recording->logs[i]);
    }

  for (guint i = 0; i < n_events; i++)
    {
      VtEvent event = events[i];
      event.position = round_point (event.position);
      event.other_position = round_point (event.other_position);
      g_array_append_val (recording->events, event);
    }

  const VtSample sample = { {
      [VT_FIELD_X] = vt_quantize (flag.position.x, VT_MILLIMETRES),
      [VT_FIELD_Y] = vt_quantize (flag.position.y, VT_MILLIMETRES),
      [VT_FIELD_TARGET_BOT] = flag.carrier + 1,
      [VT_FIELD_HIDDEN] = flag.is_hidden[VT_TEAM_RED] | flag.is_hidden[VT_TEAM_BLUE] << 1,
      [VT_FIELD_CAPTURES (VT_TEAM_RED)] = flag.captures[VT_TEAM_RED],
      [VT_FIELD_CAPTURES (VT_TEAM_BLUE)] = flag.captures[VT_TEAM_BLUE],
  } };
  vt_track_append (&recording->flag, &sample);
  g_array_append_val (recording->checks, check);
  return size + vt_recording_get_shared_size (recording);
}

VtRecording *
vt_recording_new (const VtSetup *setup)
{
  return vt_recording_new_branched (setup, NULL);
}

VtRecording *
vt_recording_new_branched (const VtSetup *setup, const GArray *branches)
{
  GVariant *sources[VT_N_TEAMS] = { describe_rules (setup->rules[VT_TEAM_RED]),
                                    describe_rules (setup->rules[VT_TEAM_BLUE]) };
  VtRecording *recording = vt_recording_new_empty (setup, sources);
  VtMatch *match;

  for (guint i = 0; branches != NULL && i < branches->len; i++)
    {
      const VtBranch *branch = &g_array_index (branches, VtBranch, i);

      vt_recording_add_branch (recording, branch, describe_rules (branch->rules));
    }
  match = vt_recording_start_match (recording);
  add_tick (recording, match, NULL);
  g_ptr_array_add (recording->checkpoints, match);
  return recording;
}

/* New rules are a change for every bot of their team, even where line and state stay the same. */
static void
step_explained (const VtRecording *recording, VtMatch *match, VtExplanation **explanations)
{
  const VtBot *bots = vt_match_get_bots (match, NULL);
  guint tick = vt_match_get_tick (match) + 1;
  g_autofree VtExplanation **firsts = NULL;

  for (guint i = 0; i < recording->n_bots; i++)
    if (bots[i].health > 0 && vt_branches_begin (recording->branches, bots[i].team, tick))
      {
        if (firsts == NULL)
          firsts = g_new0 (VtExplanation *, recording->n_bots);
        firsts[i] = vt_match_explain_next (match, i);
      }
  vt_match_step_explained (match, explanations);
  for (guint i = 0; firsts != NULL && i < recording->n_bots; i++)
    if (explanations[i] == NULL)
      explanations[i] = firsts[i];
    else
      vt_explanation_free (firsts[i]);
}

gboolean
vt_recording_play_like (VtRecording *recording,
                        const VtRecording *model,
                        GCancellable *cancellable,
                        GError **error)
{
  g_return_val_if_fail (vt_recording_get_last_tick (recording) == 0, FALSE);

  g_autoptr (VtMatch) match = vt_recording_branch (recording, 0, cancellable, error);
  g_autofree VtExplanation **explanations = g_new0 (VtExplanation *, recording->n_bots);
  if (match == NULL)
    return FALSE;

  while (vt_match_get_outcome (match) == NULL)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (model != NULL && !vt_recording_agrees (model, match))
        return TRUE;

      step_explained (recording, match, explanations);
      gsize size = add_tick (recording, match, explanations);
      for (guint i = 0; i < recording->n_bots; i++)
        vt_explanation_free (explanations[i]);
      vt_branches_take (recording->branches, match);
      vt_recording_offer_checkpoint (recording, match);

      if (size > VT_MAX_RECORDING_SIZE)
        return vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                            _("The recording has reached its limit of %d MB at tick %u; play with "
                              "fewer bots or a shorter time limit"),
                               VT_MAX_RECORDING_SIZE >> 20, vt_match_get_tick (match));
    }

  recording->outcome = *vt_match_get_outcome (match);
  g_atomic_int_set (&recording->finished, TRUE);
  return TRUE;
}

gboolean
vt_recording_play (VtRecording *recording, GCancellable *cancellable, GError **error)
{
  return vt_recording_play_like (recording, NULL, cancellable, error);
}

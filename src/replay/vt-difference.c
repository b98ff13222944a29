#include "replay/vt-difference.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "replay/vt-recording-private.h"

#define NEVER G_MAXUINT

static gboolean
give_same_order (const VtRules *rules[2], const VtSpell *spells[2])
{
  const VtRule *found[2];

  if (spells[0]->state != spells[1]->state)
    return FALSE;
  if (rules[0] == NULL || rules[1] == NULL)
    return TRUE;
  for (int i = 0; i < 2; i++)
    found[i] = vt_rules_find_line (rules[i], spells[i]->rule_line);
  if (found[0] != NULL && found[1] != NULL)
    return found[0]->order == found[1]->order;

  /* With no rule a bot explores, just as a plain "explore" has it do. */
  const VtRule *rule = found[0] != NULL ? found[0] : found[1];
  return rule == NULL
         || (rule->route == 0 && rule->waypoints[0] == NULL && rule->facing == NULL
             && rule->target->place == NULL
             && g_str_equal (rule->target->text,
                             vt_game_vocabulary ()->states[rule->state].default_target));
}

static guint
find_bot_divergence (const VtRecording *recordings[2], VtTeam team, guint number, guint last_tick)
{
  g_autoptr (GArray) a = vt_recording_list_spells (
      recordings[0], team * recordings[0]->n_bots / VT_N_TEAMS + number - 1, last_tick);
  g_autoptr (GArray) b = vt_recording_list_spells (
      recordings[1], team * recordings[1]->n_bots / VT_N_TEAMS + number - 1, last_tick);

  for (guint i = 0, k = 0; i < a->len && k < b->len;)
    {
      const VtSpell *spells[2] = { &g_array_index (a, VtSpell, i), &g_array_index (b, VtSpell, k) };
      guint first = MAX (spells[0]->first_tick, spells[1]->first_tick);
      const VtRules *rules[2] = {
        vt_recording_get_rules_at (recordings[0], team, first, NULL, NULL),
        vt_recording_get_rules_at (recordings[1], team, first, NULL, NULL)
      };

      if (first <= MIN (spells[0]->last_tick, spells[1]->last_tick)
          && !give_same_order (rules, spells))
        return first;
      i += spells[0]->last_tick <= spells[1]->last_tick;
      k += spells[1]->last_tick <= spells[0]->last_tick;
    }
  return NEVER;
}

gboolean
vt_recording_find_divergence (const VtRecording *a, const VtRecording *b, VtDivergence *divergence)
{
  const VtRecording *recordings[2] = { a, b };
  guint last_a = vt_recording_get_last_tick (a), last_b = vt_recording_get_last_tick (b);
  VtDivergence first = { NEVER };

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    for (guint number = 1; number <= MIN (a->n_bots, b->n_bots) / VT_N_TEAMS; number++)
      {
        guint tick =
            find_bot_divergence (recordings, team, number, MIN (first.tick, MIN (last_a, last_b)));
        if (tick < first.tick)
          first = (VtDivergence){ tick, team, number };
      }
  if (first.tick == NEVER)
    return FALSE;
  *divergence = first;
  return TRUE;
}

static guint
compare_tracks (const VtTrack *a, const VtTrack *b)
{
  const VtTrack *tracks[2] = { a, b };
  VtUnpacker unpackers[2];
  VtTrackState states[2] = { 0 };
  guint shorter = MIN (a->n_ticks, b->n_ticks);

  for (int i = 0; i < 2; i++)
    unpackers[i] = vt_unpacker (tracks[i]->bytes->data, tracks[i]->bytes->len);
  for (guint tick = 0; tick < shorter; tick++)
    {
      for (int i = 0; i < 2; i++)
        vt_track_unpack (&unpackers[i], &states[i]);
      if (memcmp (&states[0].sample, &states[1].sample, sizeof (VtSample)) != 0)
        return tick;
    }
  return a->n_ticks == b->n_ticks ? NEVER : shorter;
}

static guint
compare_events (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MAX (a->len, b->len); i++)
    {
      const VtEvent none = { NEVER };
      const VtEvent *left = i < a->len ? &g_array_index (a, VtEvent, i) : &none;
      const VtEvent *right = i < b->len ? &g_array_index (b, VtEvent, i) : &none;

      if (left->tick != right->tick || left->kind != right->kind || left->bot != right->bot
          || left->other != right->other || !vt_point_equal (left->position, right->position)
          || !vt_point_equal (left->other_position, right->other_position))
        return MIN (left->tick, right->tick);
    }
  return NEVER;
}

/* @again was played like @recording, so only its last check can differ. */
static guint
find_first_difference (const VtRecording *recording, const VtRecording *again)
{
  const VtOutcome *wanted = &recording->outcome, *outcome = vt_recording_get_outcome (again);
  guint first = compare_events (recording->events, again->events);

  for (guint i = 0; i <= recording->n_bots; i++)
    {
      guint tick = i < recording->n_bots
                       ? compare_tracks (&recording->logs[i].track, &again->logs[i].track)
                       : compare_tracks (&recording->flag, &again->flag);
      first = MIN (first, tick);
    }
  if (outcome == NULL || outcome->hash != wanted->hash || outcome->winner != wanted->winner
      || outcome->reason != wanted->reason || outcome->bot_ticks != wanted->bot_ticks)
    first = MIN (first, again->flag.n_ticks - 1);
  return first;
}

static gboolean
has_all_rules (const VtRecording *recording)
{
  for (guint i = 0; i < recording->branches->len; i++)
    if (g_array_index (recording->branches, VtBranch, i).rules == NULL)
      return FALSE;
  return recording->setup.rules[VT_TEAM_RED] != NULL
         && recording->setup.rules[VT_TEAM_BLUE] != NULL;
}

gboolean
vt_recording_verify (const VtRecording *recording,
                     guint *tick,
                     GCancellable *cancellable,
                     GError **error)
{
  *tick = 0;
  if (!has_all_rules (recording))
    return vt_error_at (error, VT_ERROR_VERSION, NULL, 0, 0,
                        _("The replay is from engine version %u, whose rules this engine, version "
                          "%u, cannot read"),
                           recording->engine_version, VT_ENGINE_VERSION);

  g_autoptr (VtRecording) again =
      vt_recording_new_branched (&recording->setup, recording->branches);
  *tick = NEVER;
  if (!vt_recording_play_like (again, recording, cancellable, error))
    return FALSE;

  *tick = find_first_difference (recording, again);
  return *tick == NEVER
         || vt_error_at (error, VT_ERROR_VERSION, NULL, 0, 0,
                         _("The match differs from tick %u on: the replay is from engine version "
                           "%u, and this is version %u"),
                            *tick, recording->engine_version, VT_ENGINE_VERSION);
}

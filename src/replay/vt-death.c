#include "replay/vt-death.h"

static const VtEvent *
find_kill (const GArray *events, guint bot)
{
  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);

      if (event->kind == VT_EVENT_KILL && event->other == (int) bot)
        return event;
    }
  return NULL;
}

/* A life ends with a spell that no other follows at once. */
guint
vt_recording_find_death (const VtRecording *recording, guint bot, guint tick)
{
  g_autoptr (GArray) spells = vt_recording_list_spells (recording, bot, tick);
  guint next = 0;

  for (guint i = spells->len; i-- > 0;)
    {
      const VtSpell *spell = &g_array_index (spells, VtSpell, i);

      if (spell->last_tick + 1 != next
          && vt_recording_get_pose (recording, bot, spell->last_tick).health == 0)
        return spell->last_tick;
      next = spell->first_tick;
    }
  return 0;
}

/* Those of the life that ends in @tick, and of no more than the story. */
static GArray *
list_last_spells (const VtRecording *recording, guint bot, guint tick)
{
  GArray *spells = vt_recording_list_spells (recording, bot, tick);
  guint first = spells->len;

  for (guint next = tick + 1; first > 0
                              && g_array_index (spells, VtSpell, first - 1).last_tick + 1 == next
                              && tick + 1 - next < VT_DEATH_STORY_SECONDS * VT_TICKS_PER_SECOND;)
    next = g_array_index (spells, VtSpell, --first).first_tick;
  return g_array_remove_range (spells, 0, first);
}

static void
count_shots (VtDeath *death, const VtRecording *recording)
{
  guint tick = death->kill.tick, span = VT_DEATH_STORY_SECONDS * VT_TICKS_PER_SECOND;
  guint first = MAX (g_array_index (death->spells, VtSpell, 0).first_tick, tick - MIN (tick, span));
  g_autoptr (GArray) events = vt_recording_list_events (recording, first, tick);
  g_autofree gboolean *has_hit = g_new0 (gboolean, vt_recording_count_bots (recording));

  death->first_shot_tick = tick;
  for (guint i = 0; i < events->len; i++)
    {
      const VtEvent *event = &g_array_index (events, VtEvent, i);
      gboolean hits = event->kind == VT_EVENT_HIT;

      if (!hits && event->kind != VT_EVENT_MISS)
        continue;
      if (event->bot == death->kill.other)
        {
          death->shots_fired++;
          death->hits_given += hits;
        }
      else if (event->other == death->kill.other)
        {
          death->first_shot_tick = MIN (death->first_shot_tick, event->tick);
          death->hits_taken += hits;
          death->attackers += hits && !has_hit[event->bot];
          has_hit[event->bot] |= hits;
        }
    }
}

static void
add_particulars (VtDeath *death, const VtMatch *match)
{
  guint count;
  const VtShot *shots = vt_match_get_shots (match, &count);

  for (guint i = 0; i < count; i++)
    if ((int) shots[i].shooter == death->kill.bot && (int) shots[i].target == death->kill.other)
      {
        death->has_particulars = TRUE;
        death->shot = shots[i];
        death->victim_knew = vt_match_get_awareness (match, death->kill.other);
        death->killer_knew = vt_match_get_awareness (match, death->kill.bot);
      }
}

VtDeath *
vt_death_new (VtRecording *recording, guint bot, guint tick, GCancellable *cancellable)
{
  g_autoptr (GArray) events = vt_recording_list_events (recording, tick, tick);
  g_autoptr (GArray) spells = list_last_spells (recording, bot, tick);
  const VtEvent *kill = find_kill (events, bot);
  VtDeath *death;

  if (kill == NULL || spells->len == 0)
    return NULL;

  g_autoptr (VtMatch) match = vt_recording_branch (recording, tick - 1, cancellable, NULL);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;
  death = g_new0 (VtDeath, 1);
  death->kill = *kill;
  death->victim = vt_recording_get_pose (recording, bot, tick);
  death->killer = vt_recording_get_pose (recording, kill->bot, tick);
  death->spells = g_steal_pointer (&spells);
  count_shots (death, recording);
  if (match != NULL)
    {
      vt_match_step (match);
      add_particulars (death, match);
    }
  return death;
}

void
vt_death_free (VtDeath *death)
{
  g_array_unref (death->spells);
  g_free (death);
}

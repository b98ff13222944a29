#include "search/mutation/vt-play-notes.h"

#include "sim/vt-insight.h"

#define TICKS_BETWEEN_SAMPLES 47
#define MAX_SAMPLES_OF_MATCH 32

VtPlayNotes *
vt_play_notes_new (const VtRules *rules, gboolean reads_sensors)
{
  VtPlayNotes *notes = g_new0 (VtPlayNotes, 1);
  guint n_rules;
  const VtRule *list = vt_rules_get_rules (rules, &n_rules);

  notes->reads_sensors = reads_sensors;
  notes->n_lines = (n_rules > 0 ? list[n_rules - 1].line : 0) + 1;
  notes->ticks = g_new0 (guint64, notes->n_lines);
  notes->deaths = g_new0 (guint64, notes->n_lines);
  notes->samples = g_ptr_array_new_with_free_func (g_free);
  return notes;
}

void
vt_play_notes_free (VtPlayNotes *notes)
{
  g_free (notes->ticks);
  g_free (notes->deaths);
  g_ptr_array_unref (notes->samples);
  g_free (notes);
}

static void
sample (VtPlayNotes *notes, const VtMatch *match, const VtBot *bots, guint bot)
{
  if (!notes->reads_sensors || bots[bot].life != VT_LIFE_ALIVE
      || notes->samples->len >= MAX_SAMPLES_OF_MATCH || vt_match_get_outcome (match) != NULL)
    return;

  VtSensorSample *sample =
      g_malloc (sizeof *sample + vt_game_vocabulary ()->n_sensors * sizeof (double));
  sample->line = bots[bot].rule_line;
  vt_match_read_sensors_next (match, bot, sample->values);
  g_ptr_array_add (notes->samples, sample);
}

void
vt_play_notes_take (VtPlayNotes *notes, const VtMatch *match, VtTeam team)
{
  guint n_bots, n_events, tick = vt_match_get_tick (match);
  const VtBot *bots = vt_match_get_bots (match, &n_bots);
  const VtEvent *events = vt_match_get_events (match, &n_events);
  guint first = n_bots, size = 0;

  for (guint i = 0; i < n_bots; i++)
    if (bots[i].team == team)
      {
        first = MIN (first, i);
        size++;
        notes->ticks[bots[i].rule_line] += bots[i].life == VT_LIFE_ALIVE;
      }
  if (size > 0 && tick % TICKS_BETWEEN_SAMPLES == 0)
    sample (notes, match, bots, first + tick / TICKS_BETWEEN_SAMPLES % size);

  /* A hit is the last moment at which a bot could have done otherwise. */
  for (guint i = 0; i < n_events; i++)
    if (events[i].other != VT_NO_BOT && bots[events[i].other].team == team)
      {
        if (events[i].kind == VT_EVENT_KILL)
          notes->deaths[bots[events[i].other].rule_line]++;
        else if (events[i].kind == VT_EVENT_HIT && tick % 2 == 0)
          sample (notes, match, bots, (guint) events[i].other);
      }
}

void
vt_play_notes_merge (VtPlayNotes *notes, VtPlayNotes *of_match)
{
  g_assert (notes->n_lines == of_match->n_lines);
  notes->n_matches++;
  for (guint line = 0; line < notes->n_lines; line++)
    {
      notes->ticks[line] += of_match->ticks[line];
      notes->deaths[line] += of_match->deaths[line];
      notes->all_ticks += of_match->ticks[line];
      notes->all_deaths += of_match->deaths[line];
    }
  g_ptr_array_extend_and_steal (notes->samples, of_match->samples);
  of_match->samples = g_ptr_array_new_with_free_func (g_free);
}

double
vt_play_notes_weigh (const VtPlayNotes *notes, guint line)
{
  g_assert (line < notes->n_lines);
  return ((double) notes->ticks[line] / (double) MAX (notes->all_ticks, 1)
          + (double) notes->deaths[line] / (double) MAX (notes->all_deaths, 1))
         / 2;
}

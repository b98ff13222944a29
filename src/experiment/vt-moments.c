#include "experiment/vt-moments.h"

#include "experiment/vt-flapping.h"
#include "sim/vt-insight.h"

/* What is kept of a bot from tick to tick. */
typedef struct
{
  gboolean began_alive;
  guint deeds;     /* in this tick */
  guint held_tick; /* the latest in which the query held, or 0 */
  guint moment;    /* which that tick belongs to */
  VtFlapDetector detector;
} Watch;

typedef struct
{
  VtScan *scan;
  const VtQuery *query;
  GHashTable *conditions;
  VtMatch *match;
  const VtBot *bots;
  guint n_bots;
  Watch *watches;
  GArray *flaps;

  VtRules *rules[VT_N_TEAMS]; /* that the probe was made for */
  gboolean counts[VT_N_TEAMS];
  VtConditionProbe *probe;
} Scanner;

/* A what-if changes rules on the way. */
static void
renew_probe (Scanner *scanner)
{
  const VtSetup *setup = vt_match_get_setup (scanner->match);
  VtRules *conditions[VT_N_TEAMS] = { NULL };
  guint teams = scanner->query->teams;

  if (memcmp (scanner->rules, setup->rules, sizeof scanner->rules) == 0)
    return;
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      scanner->rules[team] = setup->rules[team];
      scanner->counts[team] = (teams == 0 || teams & 1u << team)
                              && g_hash_table_contains (scanner->conditions, setup->rules[team]);
      if (scanner->counts[team])
        conditions[team] = g_hash_table_lookup (scanner->conditions, setup->rules[team]);
    }
  g_clear_pointer (&scanner->probe, vt_condition_probe_free);
  scanner->probe = vt_condition_probe_new (scanner->match, conditions);
}

static void
note_deeds (Scanner *scanner)
{
  guint count;
  const VtEvent *events = vt_match_get_events (scanner->match, &count);

  for (const VtEvent *event = events; event < events + count; event++)
    if (event->kind == VT_EVENT_KILL)
      {
        scanner->watches[event->bot].deeds |= VT_DEED_KILL;
        scanner->watches[event->other].deeds |= VT_DEED_DEATH;
      }
}

/* All but the condition, and flapping. */
static gboolean
fits (const VtQuery *query, const VtBot *bot, guint deeds)
{
  VtPoint at = bot->position;

  return (query->states == 0 || query->states & 1u << bot->state)
         && (query->n_lines != 1 || bot->rule_line == query->lines[0])
         && (query->deeds == 0 || query->deeds & deeds)
         && (!vt_query_has_area (query)
             || (at.x >= query->area.min.x && at.x < query->area.max.x && at.y >= query->area.min.y
                 && at.y < query->area.max.y));
}

/* A bout that has just ended is a moment if the rest of the query held at some time in it. */
static void
take_bouts (Scanner *scanner, const Watch *watch)
{
  for (guint i = 0; i < scanner->flaps->len; i++)
    {
      const VtFlap *flap = &g_array_index (scanner->flaps, VtFlap, i);
      VtMoment moment = { 0, flap->team, flap->number, flap->first_tick,
                          flap->last_tick + 1 - flap->first_tick };

      if (memcmp (flap->lines, scanner->query->lines, sizeof flap->lines) == 0
          && watch->held_tick >= flap->first_tick)
        g_array_append_val (scanner->scan->moments, moment);
    }
  g_array_set_size (scanner->flaps, 0);
}

static void
look_at_bot (Scanner *scanner, guint index, gboolean holds)
{
  const VtBot *bot = &scanner->bots[index];
  Watch *watch = &scanner->watches[index];
  GArray *moments = scanner->scan->moments;
  guint tick = vt_match_get_tick (scanner->match);

  scanner->scan->bot_ticks++;
  if (scanner->query->n_lines == 2)
    {
      vt_flap_detector_feed (&watch->detector, tick, bot->rule_line, scanner->flaps);
      take_bouts (scanner, watch);
    }
  if (!holds || !fits (scanner->query, bot, watch->deeds))
    return;

  if (scanner->query->n_lines < 2)
    {
      if (watch->held_tick == 0 || watch->held_tick + 1 < tick)
        {
          VtMoment moment = { 0, bot->team, bot->number, tick };

          watch->moment = moments->len;
          g_array_append_val (moments, moment);
        }
      g_array_index (moments, VtMoment, watch->moment).ticks++;
    }
  watch->held_tick = tick;
}

static void
step (Scanner *scanner, gboolean has_condition)
{
  const gboolean *holds;

  for (guint i = 0; i < scanner->n_bots; i++)
    {
      scanner->watches[i].began_alive = scanner->bots[i].health > 0;
      scanner->watches[i].deeds = 0;
    }
  renew_probe (scanner);
  holds = vt_condition_probe_step (scanner->probe);
  note_deeds (scanner);
  for (guint i = 0; i < scanner->n_bots; i++)
    if (scanner->watches[i].began_alive && scanner->counts[scanner->bots[i].team]
        && (scanner->query->number == 0 || scanner->query->number == scanner->bots[i].number))
      look_at_bot (scanner, i, !has_condition || holds[i]);
}

static int
compare_moments (gconstpointer first, gconstpointer second)
{
  const VtMoment *a = first, *b = second;

  if (a->tick != b->tick)
    return a->tick < b->tick ? -1 : 1;
  return a->team != b->team ? (int) a->team - (int) b->team : (int) a->number - (int) b->number;
}

gboolean
vt_scan_match (VtScan *scan,
               const VtQuery *query,
               GHashTable *conditions,
               VtMatch *match,
               const VtRecording *recording,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GArray) flaps = g_array_new (FALSE, FALSE, sizeof (VtFlap));
  Scanner scanner = { scan, query, conditions, match, .flaps = flaps };
  guint last_tick = recording != NULL ? vt_recording_get_last_tick (recording) : G_MAXUINT;
  gboolean has_condition = vt_query_has_condition (query), ok = TRUE;

  scanner.bots = vt_match_get_bots (match, &scanner.n_bots);
  scanner.watches = g_new0 (Watch, scanner.n_bots);
  for (guint i = 0; i < scanner.n_bots; i++)
    scanner.watches[i].detector = (VtFlapDetector){ scanner.bots[i].team, scanner.bots[i].number };

  while (ok && vt_match_get_outcome (match) == NULL && vt_match_get_tick (match) < last_tick)
    {
      step (&scanner, has_condition);
      ok = !g_cancellable_set_error_if_cancelled (cancellable, error)
           && (recording == NULL || vt_recording_follow (recording, match, error));
    }

  for (guint i = 0; i < scanner.n_bots && query->n_lines == 2; i++)
    {
      vt_flap_detector_finish (&scanner.watches[i].detector, flaps);
      take_bouts (&scanner, &scanner.watches[i]);
    }
  g_array_sort (scan->moments, compare_moments);
  g_clear_pointer (&scanner.probe, vt_condition_probe_free);
  g_free (scanner.watches);
  return ok;
}

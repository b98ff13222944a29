#include "replay/vt-why.h"

#include <glib/gi18n.h>

#include "replay/vt-recording-private.h"
#include "rules/vt-token.h"
#include "sim/vt-insight.h"

/* The last tick up to @tick in which @bot decided; 0 before the first. */
static guint
find_last_decision (const VtRecording *recording, guint bot, guint tick)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  const VtBotLog *log = &recording->logs[bot];
  guint count = vt_bot_log_count_changes (log, tick);

  return count > 0 ? MIN (tick, g_array_index (log->changes, VtChange, count - 1).last_tick) : 0;
}

static void
explain_decision (VtWhy *why, VtRecording *recording, guint bot, guint tick, const VtMatch *before)
{
  why->explanation = vt_recording_recall (recording, bot, why->tick, &why->since_tick);
  if (why->tick > why->since_tick && why->sensors != NULL)
    {
      vt_explanation_free (why->explanation);
      why->explanation = vt_match_explain_next (before, bot);
    }
  else if (why->tick > why->since_tick)
    {
      why->tick = why->since_tick;
      why->note = g_strdup_printf (_("These are the values of the last change of decision, in tick %u, since another engine "
            "played this replay (version %u; this is version %u)."),
          why->tick, recording->engine_version, VT_ENGINE_VERSION);
    }

  if (why->note == NULL && why->tick < tick)
    why->note =
        g_strdup_printf (_("The bot died in tick %u; this was its last decision."), why->tick);
}

VtWhy *
vt_why_new (VtRecording *recording, guint bot, guint tick, GCancellable *cancellable)
{
  g_autoptr (VtWhy) why = g_new0 (VtWhy, 1);
  guint last_tick = vt_recording_get_last_tick (recording);

  tick = MIN (tick, last_tick);
  why->tick = find_last_decision (recording, bot, tick);
  why->has_decided =
      why->tick > 0
      && (why->tick == tick || vt_recording_get_pose (recording, bot, tick).health == 0);
  if (!why->has_decided)
    why->tick = why->since_tick = tick;
  why->state = vt_recording_get_pose (recording, bot, why->tick).state;

  g_autoptr (VtMatch) match =
      vt_recording_branch (recording, why->tick - why->has_decided, cancellable, NULL);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  /* Only a forged replay can have a bot decide when the match has it dead. */
  if (match != NULL && vt_match_get_outcome (match) == NULL
      && vt_match_get_bots (match, NULL)[bot].health > 0)
    {
      why->sensors = g_new (double, vt_game_vocabulary ()->n_sensors);
      vt_match_read_sensors_next (match, bot, why->sensors);
    }

  if (why->has_decided)
    explain_decision (why, recording, bot, tick, match);
  else
    {
      why->explanation = vt_explanation_new ();
      why->note = tick == 0
          ? g_strdup (_("Bots first decide in tick 1."))
          : g_strdup_printf (_("The bot has just come back, and next decides in tick %u."),
                                tick + 1);
    }
  return g_steal_pointer (&why);
}

void
vt_why_free (VtWhy *why)
{
  if (why == NULL)
    return;
  vt_explanation_free (why->explanation);
  g_free (why->note);
  g_free (why->sensors);
  g_free (why);
}

char *
vt_why_quote_rule (const VtRecording *recording, VtTeam team, guint tick, guint line)
{
  const char *text = NULL;

  if (line > 0)
    vt_recording_get_rules_at (recording, team, tick, NULL, &text);
  for (guint number = 1; number < line && text != NULL; number++)
    text = vt_next_line (text);
  return vt_statement_quote (text != NULL ? text : "");
}

#include "search/vt-effect.h"

#include <glib/gi18n.h>
#include <math.h>

#define TRIALS 48
#define MATCHES (TRIALS * VT_TRIAL_MATCHES)

/* A figure is mentioned if it changes by so many standard errors; and no more figures than this. */
#define CLEAR_CHANGE 2.5
#define MAX_MENTIONS 3

typedef enum
{
  FIGURE_DEATHS = VT_N_STATES, /* after the share of the time in each state */
  FIGURE_KILLS,
  FIGURE_PICK_UPS,
  FIGURE_SECONDS,
  N_FIGURES,
} Figure;

/* One match. */
typedef struct
{
  VtTeam side;
  guint line;
  double figures[N_FIGURES];
  guint64 line_ticks, ticks;
} Watch;

static void
watch_match (VtMatch *match, guint index, GCancellable *stop, gpointer data)
{
  Watch *watch = (Watch *) data + index;
  guint n_bots, n_events;

  while (vt_match_get_outcome (match) == NULL && !g_cancellable_is_cancelled (stop))
    {
      vt_match_step (match);

      const VtBot *bots = vt_match_get_bots (match, &n_bots);
      const VtEvent *events = vt_match_get_events (match, &n_events);
      for (guint i = 0; i < n_bots; i++)
        if (bots[i].team == watch->side && bots[i].life == VT_LIFE_ALIVE)
          {
            watch->ticks++;
            watch->line_ticks += bots[i].rule_line == watch->line;
            watch->figures[bots[i].state]++;
          }
      for (guint i = 0; i < n_events; i++)
        if (events[i].kind == VT_EVENT_KILL)
          watch
              ->figures[bots[events[i].other].team == watch->side ? FIGURE_DEATHS : FIGURE_KILLS]++;
        else if (events[i].kind == VT_EVENT_PICK_UP)
          watch->figures[FIGURE_PICK_UPS] += bots[events[i].bot].team == watch->side;
    }
  for (guint state = 0; state < VT_N_STATES; state++)
    watch->figures[state] *= 100.0 / (double) MAX (watch->ticks, 1);
  watch->figures[FIGURE_SECONDS] = (double) vt_match_get_tick (match) / VT_TICKS_PER_SECOND;
}

/* Gives the means, and returns the change in standard errors; 0 if it is too small to matter. */
static double
compare (const Watch *watches, guint figure, double *before, double *after)
{
  double squares = 0;

  *before = *after = 0;
  for (guint i = 0; i < MATCHES; i++)
    {
      double old = watches[i].figures[figure], new = watches[MATCHES + i].figures[figure];

      *before += old / MATCHES;
      *after += new / MATCHES;
      squares += (new - old) * (new - old) / MATCHES;
    }

  double change = fabs (*after - *before);
  if (change < (figure < VT_N_STATES ? 2 : MAX (0.08 * *before, 0.1)))
    return 0;
  return change / sqrt (MAX (squares - change * change, 1e-9) / MATCHES);
}

static void
mention (GString *text, guint figure, double before, double after)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  if (figure < VT_N_STATES)
    g_string_append_printf (text, _("Time in “%s” goes from %.0f%% to %.0f%%."),
                                     vt_state_name (figure), before, after);
  else
    g_string_append_printf (text,
                            figure == FIGURE_DEATHS ? _("Deaths go from %.1f to %.1f a match.")
                                                    : figure == FIGURE_KILLS
                            ? _("Kills go from %.1f to %.1f a match.")
                            : figure == FIGURE_PICK_UPS
                            ? _("Pick-ups of the flag go from %.1f to %.1f a match.")
                            : _("Matches go from %.0f to %.0f seconds."), before, after);
}

/* Of the figures from @first up to @end, mentions the @count that change most clearly. */
static guint
mention_clearest (GString *text, const Watch *watches, guint first, guint end, guint count)
{
  double before[N_FIGURES], after[N_FIGURES], clarity[N_FIGURES];
  guint done = 0;

  for (guint figure = first; figure < end; figure++)
    clarity[figure] = compare (watches, figure, &before[figure], &after[figure]);
  for (; done < count; done++)
    {
      guint best = first;

      for (guint figure = first; figure < end; figure++)
        if (clarity[figure] > clarity[best])
          best = figure;
      if (clarity[best] < CLEAR_CHANGE)
        break;
      mention (text, best, before[best], after[best]);
      clarity[best] = 0;
    }
  return done;
}

char *
vt_effect_describe (VtSearch *search, const VtGain *gain, guint line, GError **error)
{
  g_autofree VtJob *jobs = g_new0 (VtJob, (gsize) 2 * MATCHES);
  g_autofree Watch *watches = g_new0 (Watch, (gsize) 2 * MATCHES);
  guint64 first = vt_search_take_trials (search, TRUE, TRIALS), line_ticks = 0, ticks = 0;

  for (guint i = 0; i < 2 * MATCHES; i++)
    {
      VtTrial trial =
          vt_search_get_trial (search, gain->bed, TRUE, first + i % MATCHES / VT_TRIAL_MATCHES);

      watches[i] = (Watch){ i % VT_TRIAL_MATCHES, line };
      jobs[i].setup = vt_test_bed_get_setup (
          gain->bed, trial, i < MATCHES ? gain->baseline : gain->rules, watches[i].side);
    }
  if (!vt_search_play (search, TRUE, jobs, 2 * MATCHES, NULL,
                       &(VtRunnerHooks){ watch_match, NULL, watches }))
    {
      vt_search_set_error_if_cancelled (search, error);
      return NULL;
    }

  GString *text = g_string_new (NULL);
  for (guint i = MATCHES; i < 2 * MATCHES; i++)
    {
      line_ticks += watches[i].line_ticks;
      ticks += watches[i].ticks;
    }
  if (vt_rules_find_line (gain->rules, line) != NULL)
    g_string_printf (text, _("Bots follow this rule for %.0f%% of their time."),
                              ceil (100.0 * (double) line_ticks / (double) MAX (ticks, 1)));

  guint mentions = mention_clearest (text, watches, 0, VT_N_STATES, 1);
  mention_clearest (text, watches, VT_N_STATES, N_FIGURES, MAX_MENTIONS - mentions);
  if (text->len == 0)
    g_string_assign (text, _("States, fights and the length of matches stay much the same."));
  return g_string_free (text, FALSE);
}

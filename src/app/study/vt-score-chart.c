#include "app/study/vt-score-chart.h"

#include <glib/gi18n.h>

#include "charts/vt-results-chart.h"
#include "charts/vt-sheet.h"

/* So many versions get a row each. The scores of more are a curve. */
#define MOST_ROWS 10

#define LONGEST_NOTE 24 /* characters */

typedef struct
{
  const VtVersion *version;
  GBytes *points;
} Score;

typedef struct
{
  char *name;
  VtBenchmark *benchmark;
  GArray *versions; /* which the scores point into */
  GArray *scores;   /* the oldest first */
  const Score *baseline;
} Scores;

static char *
label_version (const VtVersion *version)
{
  gboolean is_long = g_utf8_strlen (version->note, -1) > LONGEST_NOTE;
  g_autofree char *note = g_utf8_substring (version->note, 0, is_long ? LONGEST_NOTE - 1 : -1);

  return g_strdup_printf ("v%u%s%s%s", version->number, *note != '\0' ? " " : "", note,
                          is_long ? "…" : "");
}

static void
add_score (VtPlot *plot, const Scores *all, const Score *score, GBytes *baseline, guint comparisons)
{
  g_autofree char *key = g_strdup_printf ("%u", score->version->number);
  g_autofree char *label = label_version (score->version);

  vt_plot_add_row (plot, key, label)->position = score->version->number;
  vt_plot_set (plot, 0,
               vt_benchmark_estimate (all->benchmark, score->points, baseline, comparisons));
}

static VtChart *
plot_scores (const Scores *all)
{
  guint count = all->scores->len;
  VtPlot *plot;

  if (count <= MOST_ROWS)
    {
      plot = vt_plot_new_intervals ("scores", _("Score of each version"), VT_NOTATION_SHARE,
                                                 /* xgettext:no-c-format */
                                                 _("Score, with its 95% interval"));
      for (guint i = count; i-- > 0;)
        add_score (plot, all, &g_array_index (all->scores, Score, i), NULL, 1);
      return &plot->chart;
    }
  plot = vt_plot_new (VT_PLOT_CURVE, "scores",
                      _("Score of each version"), VT_NOTATION_SHARE, _("Score"));
  plot->reference = 0.5;
  plot->position_name = g_strdup (_("Version"));
  vt_plot_add_series (plot, "score", _("Score, in its interval"), VT_INK_A);
  if (all->baseline != NULL)
    vt_plot_add_series (plot, "baseline", _("Baseline"), VT_INK_TEXT);
  vt_plot_add_legend (plot);
  for (guint i = 0; i < count; i++)
    {
      const Score *score = &g_array_index (all->scores, Score, i);

      add_score (plot, all, score, NULL, 1);
      if (score == all->baseline)
        vt_plot_set_value (plot, 1,
                           vt_benchmark_estimate (all->benchmark, score->points, NULL, 1).value);
    }
  return &plot->chart;
}

/* Paired by seed, and so far narrower than two scores' intervals would suggest. */
static VtChart *
plot_gains (const Scores *all)
{
  g_autofree char *title =
      g_strdup_printf (_("Gain over the baseline, v%u"), all->baseline->version->number);
  guint n_rows = MIN (all->scores->len - 1, MOST_ROWS);
  /* xgettext:no-c-format */
  VtPlot *plot = vt_plot_new_intervals ("gains", title, VT_NOTATION_CHANGE,
                                        _("Percentage points, with joint 95% intervals"));

  for (guint i = all->scores->len; i-- > 0 && plot->rows->len < n_rows;)
    if (&g_array_index (all->scores, Score, i) != all->baseline)
      add_score (plot, all, &g_array_index (all->scores, Score, i), all->baseline->points, n_rows);
  return &plot->chart;
}

static VtChart *
make_chart (gconstpointer data)
{
  const Scores *all = data;
  g_autofree char *title = g_strdup_printf (_("The versions of %s"), all->name);
  VtChart *sheet = vt_sheet_new ("versions", title);

  sheet->subtitle = vt_benchmark_describe (all->benchmark);
  vt_sheet_add (sheet, plot_scores (all), TRUE);
  if (all->baseline != NULL && all->scores->len > 1)
    vt_sheet_add (sheet, plot_gains (all), TRUE);
  return sheet;
}

static void
clear_scores (gpointer data)
{
  Scores *all = data;

  for (guint i = 0; i < all->scores->len; i++)
    g_bytes_unref (g_array_index (all->scores, Score, i).points);
  g_array_unref (all->scores);
  g_array_unref (all->versions);
  vt_benchmark_unref (all->benchmark);
  g_free (all->name);
}

VtChartSource *
vt_score_chart_new (VtScoreboard *scoreboard, const char *name, GArray *versions)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (Score));
  Scores all = { 0 };

  for (guint i = 0; i < versions->len; i++)
    {
      Score score = { &g_array_index (versions, VtVersion, i) };

      score.points = vt_scoreboard_get_points (scoreboard, score.version);
      if (score.points == NULL)
        continue;
      g_bytes_ref (score.points);
      g_array_append_val (scores, score);
    }
  if (scores->len == 0)
    return NULL;
  all = (Scores){ g_strdup (name), vt_benchmark_ref (vt_scoreboard_get_benchmark (scoreboard)),
                  g_array_ref (versions), g_array_ref (scores) };
  for (guint i = 0; i < scores->len; i++)
    if (g_array_index (scores, Score, i).version->is_baseline)
      all.baseline = &g_array_index (scores, Score, i);
  return vt_chart_source_new ("versions", make_chart, g_memdup2 (&all, sizeof all), clear_scores);
}

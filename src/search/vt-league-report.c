/* A league as a sentence, tables, JSON and a chart. */

#include <glib/gi18n.h>

#include "charts/vt-results-chart.h"
#include "charts/vt-sheet.h"
#include "report/vt-report-format.h"
#include "search/vt-league.h"

typedef struct
{
  const VtLeague *league;
  const VtCrosstable *table;
  guint count;
  GPtrArray *labels, *paths;
  double *weights, *scores; /* in and against the equilibrium */
  guint *order;             /* of the members, the best first */
} View;

static int
compare_members (gconstpointer a, gconstpointer b, gpointer data)
{
  const View *view = data;
  guint i = *(const guint *) a, j = *(const guint *) b;
  double first = view->weights[i] + view->scores[i], second = view->weights[j] + view->scores[j];

  return (first < second) - (first > second);
}

static const char *
get_label (const View *view, guint member)
{
  return view->labels->pdata[member];
}

static char *
make_path (const char *folder, const char *label)
{
  g_autofree char *name = g_strconcat (label, ".rules", NULL);

  return g_build_filename (folder != NULL ? folder : "", name, NULL);
}

/* "answer-3 (60.0%), rusher (40.0%)". */
static char *
describe_mixture (const View *view, const double *weights)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < view->count; i++)
    if (weights[view->order[i]] > 0)
      {
        g_autofree char *share = vt_report_format_value (weights[view->order[i]], VT_UNIT_SCORE);

        g_string_append_printf (text, "%s%s (%s)", text->len > 0 ? ", " : "",
                                get_label (view, view->order[i]), share);
      }
  return g_string_free (text, FALSE);
}

static char *
describe (const View *view)
{
  const VtLeague *league = view->league;
  g_autofree char *mixture = describe_mixture (view, view->weights);

  if (!league->is_final)
    return g_strdup_printf (_("After round %u of %u, the best mixture seems to be %s."),
                               league->round, league->n_rounds, mixture);
  if (league->challenger == NULL)
    return g_strdup_printf (_("The best mixture is %s. The league was stopped before it could "
                              "tell how exploitable that is."),
                               mixture);

  g_autofree char *score = vt_report_describe_estimate (league->challenger->score, VT_UNIT_SCORE);
  return g_strdup_printf (
      league->challenger->is_confirmed
      ? _("The best mixture is %s. It can still be exploited: a fresh answer scores %s against it.")
      : _("The best mixture is %s. A fresh answer was not shown to beat it, and scores %s."),
           mixture, score);
}

static void
set_endings (JsonObject *parent, VtEndings endings)
{
  JsonObject *object = vt_json_add_object (parent, "endings");

  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    vt_json_set_number (object, vt_reason_name (reason), endings.reasons[reason]);
  vt_json_set_number (object, "draws", endings.draws);
  vt_json_set_number (object, "seconds", endings.seconds);
}

static void
add_members (VtSearchReport *report, const View *view)
{
  JsonArray *members = vt_json_add_array (report->json, "members");
  VtReportTable *table = vt_report_table_new (report->tables, "members", _("Members"));
  VtPlot *plot =
      vt_plot_new (VT_PLOT_BARS, "weights",
                   _("The best mixture"), VT_NOTATION_SHARE, _("Weight in the equilibrium"));
  g_autofree double *alone = g_new0 (double, view->count);

  table->note =
      g_strdup (_("No member beats the mixture with these weights. Scores are against it."));
  vt_report_table_add_column (table, 'l', _("File"));
  vt_report_table_add_column (table, 'r', _("Weight"));
  vt_report_table_add_column (table, 'r', _("Score"));
  vt_plot_add_series (plot, "weight", _("Weight"), VT_INK_TEXT);
  for (guint i = 0; i < view->count; i++)
    {
      JsonObject *member = vt_json_append_object (members);
      guint ranked = view->order[i];

      json_object_set_string_member (member, "file", view->paths->pdata[i]);
      json_object_set_boolean_member (member, "founder", i < view->league->n_founders);
      vt_json_set_number (member, "weight", view->weights[i]);
      vt_json_set_number (member, "score", view->scores[i]);
      alone[i] = 1;
      if (view->league->is_final)
        set_endings (member,
                     vt_crosstable_get_endings (view->table, VT_ALL_MAPS, alone, view->weights));
      alone[i] = 0;

      vt_report_table_add (table, get_label (view, ranked));
      vt_report_table_take (table, vt_report_format_value (view->weights[ranked], VT_UNIT_SCORE));
      vt_report_table_take (table, vt_report_format_value (view->scores[ranked], VT_UNIT_SCORE));
      if (view->weights[ranked] > 0)
        {
          vt_plot_add_row (plot, get_label (view, ranked), get_label (view, ranked));
          vt_plot_set_value (plot, 0, view->weights[ranked]);
        }
    }
  vt_sheet_add (report->chart, &plot->chart, TRUE);
}

/* The table and the chart show only the best members. */
#define MAX_SHOWN 10

static void
add_matchups (VtSearchReport *report, const View *view)
{
  JsonArray *matchups = vt_json_add_array (report->json, "matchups");
  guint shown = MIN (view->count, MAX_SHOWN);

  for (guint a = 0; a < view->count; a++)
    for (guint b = 0; b < a; b++)
      {
        JsonObject *matchup = vt_json_append_object (matchups);
        VtEstimate score = vt_crosstable_get_matchup (view->table, a, b);

        json_object_set_string_member (matchup, "a", view->paths->pdata[a]);
        json_object_set_string_member (matchup, "b", view->paths->pdata[b]);
        vt_json_set_estimate (matchup, "score", "", score);
        vt_json_set_count (matchup, "pairs", score.pairs);
      }
  if (shown < 2)
    return;

  VtReportTable *table = vt_report_table_new (report->tables, "matchups", _("What beats what"));
  VtPlot *plot = vt_plot_new (VT_PLOT_MATRIX, "matchups",
                              _("What beats what"), VT_NOTATION_SHARE,
                                 _("Score of the row against the column"));
  table->note = g_strdup (_("Score of the row against the column"));
  plot->reference = 0.5;
  vt_report_table_add_column (table, 'l', _("File"));
  for (guint i = 0; i < shown; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      const char *label = get_label (view, view->order[i]);

      vt_report_table_add_column (table, 'r', number);
      vt_plot_add_series (plot, label, label, VT_INK_TEXT);
    }
  for (guint i = 0; i < shown; i++)
    {
      const char *label = get_label (view, view->order[i]);

      vt_report_table_take (table, g_strdup_printf ("%2u %s", i + 1, label));
      vt_plot_add_row (plot, label, label);
      for (guint j = 0; j < shown; j++)
        {
          VtEstimate score =
              vt_crosstable_get_matchup (view->table, view->order[i], view->order[j]);

          if (i == j || score.pairs == 0)
            vt_report_table_add (table, "");
          else
            {
              vt_report_table_take (table, vt_report_format_value (score.value, VT_UNIT_SCORE));
              vt_plot_set (plot, j, score);
            }
        }
    }
  vt_sheet_add (report->chart, &plot->chart, TRUE);
}

/* A row of @table and the keys of @object, for the equilibrium on @map. It takes @label. */
static void
add_map (const View *view, guint map, char *label, VtReportTable *table, JsonObject *object)
{
  g_autofree double *weights = vt_crosstable_solve (view->table, map);
  VtEndings endings = vt_crosstable_get_endings (view->table, map, weights, weights);
  JsonArray *array = vt_json_add_array (object, "weights");

  for (guint i = 0; i < view->count; i++)
    json_array_add_double_element (array, weights[i]);
  set_endings (object, endings);

  vt_report_table_take (table, label);
  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    vt_report_table_add_share (table, endings.reasons[reason], 1);
  vt_report_table_take (table, g_strdup_printf ("%.0f", endings.seconds));
  vt_report_table_take (table, describe_mixture (view, weights));
}

static void
add_maps (VtSearchReport *report, const View *view)
{
  const VtTestBed *bed = view->table->bed;
  JsonArray *maps = vt_json_add_array (report->json, "maps");
  VtReportTable *table =
      vt_report_table_new (report->tables, "maps", _("How matches within the best mixture end"));

  G_STATIC_ASSERT (VT_N_REASONS == 3);
  vt_report_table_add_column (table, 'l', _("Map"));
  vt_report_table_add_column (table, 'r', _("Capture"));
  vt_report_table_add_column (table, 'r', _("Elimination"));
  vt_report_table_add_column (table, 'r', _("Timeout"));
  vt_report_table_add_column (table, 'r', _("Seconds"));
  vt_report_table_add_column (table, 'l', _("Mixture"));
  for (guint map = 0; map < bed->maps->len; map++)
    {
      JsonObject *object = vt_json_append_object (maps);

      json_object_set_string_member (object, "map", vt_space_get_map (bed->maps->pdata[map])->name);
      add_map (view, map, vt_test_bed_dup_map_label (bed, map), table, object);
    }
  if (bed->maps->len > 1)
    {
      table->note = g_strdup (_("Each map has its own mixture, which rests on fewer matches."));
      add_map (view, VT_ALL_MAPS, g_strdup (_("Overall")), table, report->json);
    }
  else
    set_endings (report->json, vt_crosstable_get_endings (view->table, VT_ALL_MAPS, view->weights,
                                                          view->weights));
}

VtSearchReport *
vt_league_report (const VtLeague *league, VtSearch *search, const char *folder)
{
  const VtCrosstable *table = league->table;
  guint count = table->members->len;
  VtSearchReport *report = vt_search_report_new (search, table->bed, "league", _("League"));
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree double *weights = vt_crosstable_solve (table, VT_ALL_MAPS);
  g_autofree double *scores = g_new (double, count);
  g_autofree guint *order = g_new (guint, count);
  View view = { league, table, count, labels, paths, weights, scores, order };

  for (guint i = 0; i < count; i++)
    {
      g_ptr_array_add (labels, vt_league_dup_label (league, i));
      g_ptr_array_add (paths, make_path (folder, labels->pdata[i]));
      scores[i] = vt_crosstable_get_score (table, VT_ALL_MAPS, i, weights);
      order[i] = i;
      vt_search_report_add_file (report, labels->pdata[i], table->members->pdata[i], NULL);
    }
  g_qsort_with_data (order, (int) count, sizeof *order, compare_members, &view);

  report->sentence = describe (&view);
  report->chart->subtitle = g_strdup (report->sentence);
  vt_json_set_count (report->json, "rounds", league->round);
  if (league->challenger != NULL)
    {
      g_autofree char *path = make_path (folder, VT_LEAGUE_CHALLENGER);

      vt_json_set_estimate (report->json, "exploitability", "exploitability_",
                            league->challenger->difference);
      json_object_set_string_member (report->json, "challenger", path);
      vt_search_report_add_file (report, VT_LEAGUE_CHALLENGER, league->challenger->rules, NULL);
    }
  else
    json_object_set_null_member (report->json, "exploitability");
  add_members (report, &view);
  add_matchups (report, &view);
  if (league->is_final)
    add_maps (report, &view);
  return report;
}

/* What some words are worth, as a sentence, tables, JSON and a chart. */

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "charts/vt-results-chart.h"
#include "charts/vt-sheet.h"
#include "report/vt-report-format.h"
#include "search/vt-worth.h"

static char *
describe (const VtWorth *worth, VtEstimate estimate)
{
  guint count = worth->repeats->len, users = 0;

  if (count < VT_WORTH_LEAST_REPEATS)
    return g_strdup (_("Undecided. It takes two pairs of searches to tell anything."));
  for (guint i = 0; i < count; i++)
    users += ((VtWorthRepeat *) worth->repeats->pdata[i])->words_used[0] != NULL;

  VtEstimate score = { estimate.value + 0.5, estimate.low + 0.5, estimate.high + 0.5,
                       estimate.p_value, estimate.pairs };
  g_autofree char *figure = vt_report_describe_estimate (score, VT_UNIT_SCORE);
  VtVerdict verdict = vt_verdict_of (estimate, 0);
  g_autofree char *opening = g_strdup_printf (
      verdict == VT_VERDICT_A ? _("Searches with “%s” find better files.")
                              : verdict == VT_VERDICT_B
      ? _("Searches without “%s” find better files.")
      : _("Undecided whether searches with “%s” find better files."), worth->subject);

  /* Translators: the first is the sentence with the verdict. */
  return g_strdup_printf (_("%s The champions with the words score %s against those without, and "
                            "%u of the %u use them."),
                             opening, figure, users, count);
}

static void
add_champion (JsonObject *parent, const VtWorth *worth, guint index, VtArm arm, const char *folder)
{
  const VtWorthRepeat *repeat = worth->repeats->pdata[index];
  JsonObject *object = vt_json_add_object (parent, arm == VT_ARM_WITH ? "with" : "without");
  g_autofree char *name = vt_worth_dup_file_name (index, arm);

  json_object_set_string_member (object, "rules", vt_rules_get_text (repeat->champions[arm]));
  if (folder != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      json_object_set_string_member (object, "file", path);
    }
}

static void
add_repeats (VtSearchReport *report, const VtWorth *worth, VtPlot *plot, const char *folder)
{
  JsonArray *champions = vt_json_add_array (report->json, "champions");
  VtReportTable *table =
      vt_report_table_new (report->tables, "champions", _("Each pair of searches"));

  table->note = g_strdup (_("The score of the champion with the words, against the one without."));
  vt_report_table_add_column (table, 'r', _("Pair"));
  vt_report_table_add_column (table, 'l', _("Started from"));
  vt_report_table_add_column (table, 'r', _("Score"));
  /* xgettext:no-c-format */
  vt_report_table_add_column (table, 'r', _("95% interval"));
  vt_report_table_add_column (table, 'l', _("Words used"));
  for (guint i = 0; i < worth->repeats->len; i++)
    {
      const VtWorthRepeat *repeat = worth->repeats->pdata[i];
      JsonObject *object = vt_json_append_object (champions);
      g_autofree char *key = g_strdup_printf ("%u", i + 1);
      g_autofree char *label = g_strdup_printf (_("Pair %u"), i + 1);

      json_object_set_string_member (object, "founder", repeat->founder);
      vt_json_set_estimate (object, "score", "", repeat->meeting->score);
      JsonArray *words = vt_json_add_array (object, "words_used");
      for (GStrv word = repeat->words_used; *word != NULL; word++)
        json_array_add_string_element (words, *word);
      for (VtArm arm = 0; arm < VT_N_ARMS; arm++)
        add_champion (object, worth, i, arm, folder);

      vt_report_table_add (table, key);
      vt_report_table_add (table, repeat->founder);
      vt_report_table_take (table,
                            vt_report_format_value (repeat->meeting->score.value, VT_UNIT_SCORE));
      vt_report_table_take (table,
                            vt_report_format_interval (repeat->meeting->score, VT_UNIT_SCORE));
      vt_report_table_take (table, g_strjoinv (", ", repeat->words_used));
      vt_plot_add_interval (plot, key, label, repeat->meeting->difference);
    }
}

static void
add_maps (VtSearchReport *report, const VtWorth *worth)
{
  const VtTestBed *bed = worth->judge_bed;
  g_autofree VtEstimate *by_map = g_new (VtEstimate, bed->maps->len);
  JsonArray *maps = vt_json_add_array (report->json, "maps");

  for (guint map = 0; map < bed->maps->len; map++)
    {
      JsonObject *object = vt_json_append_object (maps);

      by_map[map] = vt_worth_estimate (worth, map);
      json_object_set_string_member (object, "map", vt_space_get_map (bed->maps->pdata[map])->name);
      vt_json_set_estimate (object, "difference", "", by_map[map]);
    }
  if (bed->maps->len > 1 && worth->repeats->len >= VT_WORTH_LEAST_REPEATS)
    vt_search_report_add_maps_table (report, bed, by_map);
}

static void
add_champions (VtSearchReport *report, const VtWorth *worth)
{
  for (guint i = 0; i < worth->repeats->len; i++)
    for (VtArm arm = 0; arm < VT_N_ARMS; arm++)
      {
        const VtWorthRepeat *repeat = worth->repeats->pdata[i];
        g_autofree char *name = vt_worth_dup_file_name (i, arm), *label = vt_file_stem (name);

        vt_search_report_add_file (report, label, repeat->champions[arm], NULL);
      }
}

VtSearchReport *
vt_worth_report (const VtWorth *worth, VtSearch *search, const char *folder)
{
  g_autofree char *title = g_strdup_printf (_("The worth of “%s”"), worth->subject);
  VtSearchReport *report = vt_search_report_new (search, worth->judge_bed, "worth", title);
  VtEstimate estimate = vt_worth_estimate (worth, G_MAXUINT);
  VtPlot *plot = vt_plot_new_intervals (
      "verdict", _("Lead of the champion with the words"), VT_NOTATION_CHANGE,
                    /* xgettext:no-c-format */
                    _("Percentage points, with their 95% interval"));

  report->sentence = describe (worth, estimate);
  report->chart->subtitle = g_strdup (report->sentence);
  vt_json_set_estimate (report->json, "difference", "", estimate);
  json_object_set_string_member (report->json, "verdict",
                                 vt_verdict_name (vt_verdict_of (estimate, 0)));
  vt_json_set_count (report->json, "searches", worth->repeats->len);
  vt_json_set_count (report->json, "budget_of_each", worth->arm_budget);
  vt_plot_add_interval (plot, "overall", _("Overall"), estimate);
  add_repeats (report, worth, plot, folder);
  vt_sheet_add (report->chart, &plot->chart, TRUE);
  add_maps (report, worth);
  add_champions (report, worth);
  return report;
}

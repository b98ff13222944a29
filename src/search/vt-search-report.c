#include "search/vt-search-report.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "charts/vt-results-chart.h"
#include "charts/vt-sheet.h"
#include "report/vt-report-format.h"
#include "report/vt-report-page.h"

static void
clear_listing (gpointer data)
{
  VtSearchFile *listing = data;

  g_free (listing->label);
  vt_rules_unref (listing->rules);
  g_clear_pointer (&listing->before, vt_rules_unref);
}

VtSearchReport *
vt_search_report_new (VtSearch *search, const VtTestBed *bed, const char *name, const char *title)
{
  VtSearchReport *report = g_new0 (VtSearchReport, 1);
  VtSearchProgress progress = vt_search_get_progress (search);
  g_autofree char *settings = vt_settings_to_string (&bed->settings, FALSE);

  report->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_report_table_free);
  report->files = g_array_new (FALSE, FALSE, sizeof (VtSearchFile));
  g_array_set_clear_func (report->files, clear_listing);
  report->json = json_object_new ();
  json_object_set_string_member (report->json, "search", name);
  vt_json_set_count (report->json, "engine_version", VT_ENGINE_VERSION);
  vt_json_set_count (report->json, "seed", vt_search_get_seed (search));
  vt_json_set_count (report->json, "budget", progress.budget);
  vt_json_set_count (report->json, "matches", progress.played);
  vt_json_set_count (report->json, "confirmation_matches", progress.confirmed);
  json_object_set_boolean_member (report->json, "interrupted", vt_search_is_stopped (search));

  report->chart = vt_sheet_new (name, title);
  report->chart->caption = g_strdup_printf (
      _("Searched in %s matches from seed %s, and measured in %s fresh ones. Engine %d. %s"),
         vt_number_fixed (progress.played, 0).text,
         vt_number_fixed (vt_search_get_seed (search), 0).text,
         vt_number_fixed (progress.confirmed, 0).text, VT_ENGINE_VERSION, settings);
  g_strchomp (report->chart->caption);
  return report;
}

void
vt_search_report_free (VtSearchReport *report)
{
  g_free (report->sentence);
  g_ptr_array_unref (report->tables);
  json_object_unref (report->json);
  vt_chart_unref (report->chart);
  g_array_unref (report->files);
  g_free (report);
}

void
vt_search_report_add_file (VtSearchReport *report,
                           const char *label,
                           VtRules *rules,
                           VtRules *before)
{
  VtSearchFile listing = { g_strdup (label), vt_rules_ref (rules),
                           before != NULL ? vt_rules_ref (before) : NULL };

  g_array_append_val (report->files, listing);
}

char *
vt_search_report_make_page (const VtSearchReport *report, const char *const *command)
{
  g_autoptr (VtReportPage) page =
      vt_report_page_new (report->chart->title, report->sentence, report->chart->caption);

  vt_report_page_add_chart (page, report->chart);
  vt_report_page_add_heading (page, _("In figures"));
  for (guint i = 0; i < report->tables->len; i++)
    vt_report_page_add_table (page, report->tables->pdata[i]);

  if (report->files->len > 0)
    vt_report_page_add_heading (page, _("Rule files"));
  for (guint i = 0; i < report->files->len; i++)
    {
      const VtSearchFile *listing = &g_array_index (report->files, VtSearchFile, i);
      g_autofree char *name = g_strconcat (listing->label, ".rules", NULL);

      vt_report_page_add_rules (page, listing->label, name, listing->rules, listing->before);
    }

  vt_report_page_add_heading (page, _("Method"));
  vt_report_page_add_paragraph (page, _("A win scores 1 and a draw half. Every figure comes from seeds that the search never used."));
  if (command != NULL)
    vt_report_page_add_command (page, command);
  return vt_report_page_to_html (page);
}

gboolean
vt_search_report_save_page (const VtSearchReport *report,
                            const char *const *command,
                            GFile *file,
                            GError **error)
{
  g_autofree char *html = vt_search_report_make_page (report, command);

  return vt_file_write (file, html, strlen (html), error);
}

static const char *
get_map_name (const VtTestBed *bed, guint map)
{
  return vt_space_get_map (bed->maps->pdata[map])->name;
}

void
vt_gain_to_json (const VtGain *gain, JsonObject *object)
{
  JsonArray *maps;

  vt_json_set_estimate (object, "difference", "", gain->difference);
  maps = vt_json_add_array (object, "maps");
  for (guint map = 0; map < gain->bed->maps->len; map++)
    {
      JsonObject *element = vt_json_append_object (maps);

      json_object_set_string_member (element, "map", get_map_name (gain->bed, map));
      vt_json_set_estimate (element, "difference", "", gain->by_map[map]);
    }
  if (gain->has_example)
    {
      JsonObject *example = vt_json_add_object (object, "example");
      VtRules *opponent = gain->bed->opponents->pdata[gain->example.opponent];

      json_object_set_string_member (example, "map", get_map_name (gain->bed, gain->example.map));
      json_object_set_string_member (example, "opponent", vt_rules_get_name (opponent));
      json_object_set_string_member (example, "team", vt_team_name (gain->example_side));
      vt_json_set_count (example, "seed", gain->example.seed);
    }
}

/* The maps with that @verdict, or NULL. */
static char *
list_maps (const VtGain *gain, VtVerdict verdict)
{
  GString *list = g_string_new (NULL);

  for (guint map = 0; map < gain->bed->maps->len; map++)
    if (vt_verdict_of (gain->by_map[map], 0) == verdict)
      {
        g_autofree char *label = vt_test_bed_dup_map_label (gain->bed, map);

        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", label);
      }
  return g_string_free (list, list->len == 0);
}

char *
vt_gain_describe_maps (const VtGain *gain)
{
  g_autofree char *helps = list_maps (gain, VT_VERDICT_A);
  g_autofree char *harms = list_maps (gain, VT_VERDICT_B);

  if (gain->bed->maps->len == 1 || (helps == NULL && harms == NULL))
    return NULL;
  if (harms == NULL)
    return g_strdup_printf (_("It helps on %s."), helps);
  if (helps == NULL)
    return g_strdup_printf (_("It harms on %s."), harms);
  return g_strdup_printf (_("It helps on %s, and harms on %s."), helps, harms);
}

static gboolean
has_candidate (const VtGain *gain)
{
  return !g_str_equal (vt_rules_get_checksum (gain->rules), vt_rules_get_checksum (gain->baseline));
}

static char *
describe_gain (const VtGain *gain)
{
  g_autofree char *label = vt_rule_source_dup_label (vt_rules_get_source (gain->baseline));
  g_autofree char *score = vt_report_format_value (gain->score.value, VT_UNIT_SCORE);
  g_autofree char *before = vt_report_format_value (gain->baseline_score.value, VT_UNIT_SCORE);
  g_autofree char *difference = vt_report_describe_estimate (gain->difference, VT_UNIT_DIFFERENCE);
  g_autofree char *maps = vt_gain_describe_maps (gain);

  if (!has_candidate (gain))
    return g_strdup_printf (_("Undecided. Nothing better was found, so %s stays as it is, with a "
                              "score of %s."),
                               label, before);
  if (!gain->is_confirmed)
    return g_strdup_printf (_("Undecided. Nothing better was confirmed, so %s stays as it is. On "
                              "fresh seeds, the best candidate made a difference of %s."),
                               label, difference);
  return g_strchomp (g_strdup_printf (_("The new file does better than %s. On fresh seeds it "
                                        "scores %s in place of %s, a gain of %s. %s"),
                                         label, score, before, difference,
                                         maps != NULL ? maps : ""));
}

void
vt_search_report_add_maps_table (VtSearchReport *report,
                                 const VtTestBed *bed,
                                 const VtEstimate *by_map)
{
  VtReportTable *table = vt_report_table_new (report->tables, "maps", _("Difference on each map"));

  table->note = g_strdup (_("In percentage points. The intervals hold together."));
  vt_report_table_add_column (table, 'l', _("Map"));
  vt_report_table_add_column (table, 'r', _("Difference"));
  /* xgettext:no-c-format */
  vt_report_table_add_column (table, 'r', _("95% interval"));
  for (guint map = 0; map < bed->maps->len; map++)
    {
      VtEstimate estimate = by_map[map];

      vt_report_table_take (table, vt_test_bed_dup_map_label (bed, map));
      vt_report_table_take (table, vt_report_format_value (estimate.value, VT_UNIT_DIFFERENCE));
      vt_report_table_take (table, vt_report_format_interval (estimate, VT_UNIT_DIFFERENCE));
    }
}

static void
add_plots (VtChart *sheet, const VtGain *gain)
{
  VtPlot *differences = vt_plot_new_intervals (
      "verdict", gain->is_confirmed ? _("Gain on fresh seeds")
                                    : _("The best candidate on fresh seeds"), VT_NOTATION_CHANGE,
                                         /* xgettext:no-c-format */
                                         _("Percentage points, with their 95% interval"));
  VtPlot *scores =
      vt_plot_new_intervals ("scores", _("Score of each file"), VT_NOTATION_SHARE,
                                          /* xgettext:no-c-format */
                                          _("Score (a draw is half), with its 95% interval"));

  vt_plot_add_interval (differences, "overall", _("Overall"), gain->difference);
  for (guint map = 0; gain->bed->maps->len > 1 && map < gain->bed->maps->len; map++)
    {
      g_autofree char *label = vt_test_bed_dup_map_label (gain->bed, map);

      vt_plot_add_interval (differences, get_map_name (gain->bed, map), label, gain->by_map[map]);
    }
  scores->above = scores->below = VT_INK_TEXT;
  vt_plot_add_interval (scores, "b", _("Before"), gain->baseline_score);
  vt_plot_add_interval (scores, "a", _("After"), gain->score);
  vt_sheet_add (sheet, &differences->chart, FALSE);
  vt_sheet_add (sheet, &scores->chart, FALSE);
}

static void
add_files (VtSearchReport *report, const VtGain *gain)
{
  g_autofree char *label = vt_file_stem (vt_rules_get_name (gain->baseline));
  /* Translators: the name of a new version of a rule file. */
  g_autofree char *new_label = g_strdup_printf (_("%s-better"), label);

  if (gain->is_confirmed)
    vt_search_report_add_file (report, new_label, gain->rules, gain->baseline);
  vt_search_report_add_file (report, label, gain->baseline,
                             gain->is_confirmed ? gain->rules : NULL);
  for (guint i = 0; i < gain->bed->opponents->len; i++)
    {
      VtRules *opponent = gain->bed->opponents->pdata[i];
      g_autofree char *name = vt_file_stem (vt_rules_get_name (opponent));

      vt_search_report_add_file (report, name, opponent, NULL);
    }
}

void
vt_search_report_add_gain (VtSearchReport *report, const VtGain *gain)
{
  JsonObject *json = report->json;
  VtVerdict verdict = gain->is_confirmed ? VT_VERDICT_A : VT_VERDICT_UNDECIDED;

  g_assert (gain->baseline != NULL && report->sentence == NULL);
  report->sentence = describe_gain (gain);
  report->chart->subtitle = g_strdup (report->sentence);

  json_object_set_string_member (json, "verdict", vt_verdict_name (verdict));
  vt_json_set_count (json, "pairs", gain->difference.pairs);
  vt_json_set_number (json, "score_a",
                      (gain->is_confirmed ? gain->score : gain->baseline_score).value);
  vt_json_set_number (json, "score_b", gain->baseline_score.value);
  if (gain->is_confirmed)
    vt_gain_to_json (gain, json);
  else /* the file stays as it is, so there is no difference */
    vt_json_set_estimate (json, "difference", "", (VtEstimate){ .p_value = 1, .pairs = 1 });
  if (!gain->is_confirmed && has_candidate (gain))
    vt_gain_to_json (gain, vt_json_add_object (json, "rejected"));

  if (gain->bed->maps->len > 1 && has_candidate (gain))
    vt_search_report_add_maps_table (report, gain->bed, gain->by_map);
  add_plots (report->chart, gain);
  add_files (report, gain);
}

/* An improvement as a sentence, tables, JSON and a chart. */

#include <glib/gi18n.h>

#include "charts/vt-results-chart.h"
#include "charts/vt-sheet.h"
#include "report/vt-report-format.h"
#include "search/vt-improve.h"

static void
set_text (JsonObject *object, const char *key, const char *text)
{
  json_object_set_string_member (object, key, text != NULL ? text : "");
}

static void
add_lines (VtReportTable *table, const char *sign, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      vt_report_table_add (table, sign);
      vt_report_table_add (table, lines[i]);
    }
}

static char *
describe_example (const VtGain *gain)
{
  g_autofree char *map = vt_test_bed_dup_map_label (gain->bed, gain->example.map);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, gain->example.seed);
  g_autofree char *opponent = vt_rule_source_dup_label (
      vt_rules_get_source (gain->bed->opponents->pdata[gain->example.opponent]));

  /* Translators: a team, a rule file, a map and a seed. */
  return g_strdup_printf (_("To see it, play as %s against %s on %s, with seed %s."),
                             vt_team_name (gain->example_side), opponent, map, seed);
}

static void
add_table (GPtrArray *tables, guint number, const VtSuggestion *suggestion)
{
  const VtGain *gain = suggestion->gain;
  g_autofree char *figure = vt_report_describe_estimate (gain->difference, VT_UNIT_DIFFERENCE);
  g_autofree char *maps = vt_gain_describe_maps (gain);
  g_autofree char *example = gain->has_example ? describe_example (gain) : g_strdup ("");
  VtReportTable *table =
      vt_report_table_new (tables, "edit", _("Edit %u gains %s"), number, figure);

  table->note = g_strchomp (g_strjoin (" ", suggestion->effect, example, maps, NULL));
  vt_report_table_add_column (table, 'l', "");
  vt_report_table_add_column (table, 'l', suggestion->summary);
  if (g_strcmp0 (suggestion->before, suggestion->after) == 0)
    add_lines (table, "", suggestion->after);
  else
    {
      add_lines (table, "-", suggestion->before);
      add_lines (table, "+", suggestion->after);
    }
}

VtSearchReport *
vt_improve_report (VtSearch *search, const VtImprovement *improvement)
{
  VtSearchReport *report =
      vt_search_report_new (search, improvement->gain->bed, "improve", _("Suggested edits"));
  JsonArray *edits = vt_json_add_array (report->json, "edits");
  VtPlot *plot = NULL;

  if (improvement->suggestions->len > 0)
    plot = vt_plot_new_intervals ("edits", _("Gain of each edit, on top of those before it"),
                                              VT_NOTATION_CHANGE,
                                              /* xgettext:no-c-format */
                                              _("Percentage points, with their 95% interval"));
  for (guint i = 0; i < improvement->suggestions->len; i++)
    {
      const VtSuggestion *suggestion = improvement->suggestions->pdata[i];
      JsonObject *edit = vt_json_append_object (edits);
      g_autofree char *key = g_strdup_printf ("%u", i + 1);

      vt_json_set_count (edit, "line", suggestion->line);
      set_text (edit, "before", suggestion->before);
      set_text (edit, "after", suggestion->after);
      set_text (edit, "summary", suggestion->summary);
      set_text (edit, "effect", suggestion->effect);
      vt_gain_to_json (suggestion->gain, edit);
      add_table (report->tables, i + 1, suggestion);
      vt_plot_add_interval (plot, key, suggestion->summary, suggestion->gain->difference);
    }
  vt_search_report_add_gain (report, improvement->gain);
  vt_sheet_add (report->chart, plot != NULL ? &plot->chart : NULL, TRUE);
  return report;
}

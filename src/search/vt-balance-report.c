/* What balancing a map has found, for people and for programs. */
#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "charts/vt-results-chart.h"
#include "charts/vt-sheet.h"
#include "report/vt-report-format.h"
#include "search/vt-balance-layouts.h"
#include "search/vt-balance.h"

static char *
format_score (VtEstimate score)
{
  g_autofree char *value = vt_report_format_value (score.value, VT_UNIT_SCORE);
  g_autofree char *interval = vt_report_format_interval (score, VT_UNIT_SCORE);

  return g_strdup_printf ("%s (%s)", value, interval);
}

/* NULL unless there are two files, of which one wins from either side. */
static char *
describe_mismatch (const VtBalance *balance)
{
  const VtEstimate *scores = balance->after.duel_scores;
  guint best = scores[1].value > scores[0].value;
  g_autofree char *name = vt_file_stem (vt_rules_get_name (balance->bed->opponents->pdata[best]));

  return vt_report_describe_mismatch (name, scores[best]);
}

static char *
describe (const VtBalance *balance, const char *favoured)
{
  g_autofree char *before = format_score (balance->before.red_score);
  g_autofree char *after = format_score (balance->after.red_score);
  gboolean is_even = vt_verdict_of (balance->after.red_score, 0.5) == VT_VERDICT_UNDECIDED;
  g_autofree char *mismatch = is_even ? describe_mismatch (balance) : NULL;
  GString *text = g_string_new (NULL);

  if (mismatch != NULL && !balance->is_changed)
    g_string_printf (text, _("These files cannot judge the map: red scores %s. %s"), before,
                              mismatch);
  else if (balance->is_changed)
    g_string_printf (
        text,
        is_even ? _("Neither side is shown to have an edge now: red scored %s, and now scores %s.")
                : _("The markers have moved, and one side still has an edge: "
                                       "red scored %s, and now scores %s."),
                     before, after);
  else
    g_string_printf (text, is_even ? _("The sides are even already, so nothing has moved: red "
                                       "scores %s.")
                                   : _("No fairer layout was confirmed, so nothing has moved: red "
                                       "scores %s."),
                                        before);
  if (mismatch != NULL && balance->is_changed)
    g_string_append_printf (text, " %s", mismatch);
  if (favoured == NULL)
    return g_string_free (text, FALSE);

  g_autofree char *old_score = format_score (balance->before.favoured_score);
  g_autofree char *new_score = format_score (balance->after.favoured_score);

  g_string_append_c (text, ' ');
  if (balance->is_changed)
    g_string_append_printf (text, _("%s scored %s, and now scores %s."), favoured, old_score,
                                     new_score);
  else
    g_string_append_printf (text,
                            _("No even layout was confirmed to suit %s better; it scores %s."),
                               favoured, old_score);
  return g_string_free (text, FALSE);
}

static void
set_side (JsonObject *object, const VtBalanceSide *side)
{
  JsonObject *places = vt_json_add_object (object, "markers");
  VtMarkers markers = vt_balance_get_markers (side->space);

  vt_json_set_estimate (object, "red_score", "", side->red_score);
  if (side->favoured_score.pairs > 0)
    vt_json_set_estimate (object, "favoured_score", "favoured_", side->favoured_score);
  vt_json_set_number (object, "timeouts", side->timeouts);
  vt_json_set_number (object, "mean_seconds", side->seconds);
  for (guint i = 0; i < markers.count; i++)
    {
      g_autofree char *name = g_strdelimit (vt_markers_name (i), " ", '_');
      JsonArray *point = vt_json_add_array (places, name);

      json_array_add_double_element (point, markers.points[i].x);
      json_array_add_double_element (point, markers.points[i].y);
    }
}

static void
add_scores_table (GPtrArray *tables, const VtBalance *balance, const char *favoured)
{
  VtReportTable *table = vt_report_table_new (tables, "balance", _("On fresh seeds"));

  /* xgettext:no-c-format */
  table->note = g_strdup (_("Each score has its 95% interval."));
  vt_report_table_add_column (table, 'l', _("Layout"));
  vt_report_table_add_column (table, 'r', _("Red’s score"));
  if (favoured != NULL)
    vt_report_table_add_column (table, 'r', favoured);
  vt_report_table_add_column (table, 'r', _("Timeout"));
  vt_report_table_add_column (table, 'r', _("Mean length"));
  for (guint i = 0; i <= (guint) balance->is_changed; i++)
    {
      const VtBalanceSide *side = i == 0 ? &balance->before : &balance->after;

      vt_report_table_add (table, i == 0 ? _("Before") : _("After"));
      vt_report_table_take (table, format_score (side->red_score));
      if (favoured != NULL)
        vt_report_table_take (table, format_score (side->favoured_score));
      vt_report_table_add_share (table, side->timeouts, 1);
      vt_report_table_take (table, g_strdup_printf (_("%.0f s"), side->seconds));
    }
}

static void
add_moves_table (GPtrArray *tables, const VtBalance *balance)
{
  VtReportTable *table = vt_report_table_new (tables, "markers", _("Markers, in metres"));
  VtMarkers before = vt_balance_get_markers (balance->before.space);
  VtMarkers after = vt_balance_get_markers (balance->after.space);

  vt_report_table_add_column (table, 'l', _("Marker"));
  vt_report_table_add_column (table, 'r', _("Before"));
  vt_report_table_add_column (table, 'r', _("After"));
  vt_report_table_add_column (table, 'r', _("Moved"));
  for (guint i = 0; i < after.count; i++)
    {
      VtPoint from = before.points[i], to = after.points[i];

      vt_report_table_take (table, vt_markers_name (i));
      vt_report_table_take (table, g_strdup_printf ("(%.1f; %.1f)", from.x, from.y));
      vt_report_table_take (table, g_strdup_printf ("(%.1f; %.1f)", to.x, to.y));
      vt_report_table_take (table, g_strdup_printf ("%.1f", vt_point_distance (from, to)));
    }
}

/* What it is about the new layout that may suit the favoured file. */
static void
add_traits_table (GPtrArray *tables, const VtBalance *balance)
{
  VtReportTable *table = vt_report_table_new (tables, "traits", _("The layout’s traits"));
  const VtSpace *spaces[] = { balance->before.space, balance->after.space };

  vt_report_table_add_column (table, 'l', _("Measure"));
  vt_report_table_add_column (table, 'r', _("Before"));
  vt_report_table_add_column (table, 'r', _("After"));
  for (VtTrait trait = 0; trait < VT_N_TRAITS; trait++)
    {
      vt_report_table_add (table, vt_trait_get_label (trait));
      for (guint i = 0; i < G_N_ELEMENTS (spaces); i++)
        {
          VtMarkers layout = vt_balance_get_markers (spaces[i]);

          vt_report_table_take (
              table, g_strdup_printf ("%.0f", fabs (vt_trait_measure (trait, spaces[i], &layout))));
        }
    }
}

static void
add_plot (VtChart *sheet, const char *name, const char *title, VtEstimate before, VtEstimate after)
{
  VtPlot *plot = vt_plot_new_intervals (name, title, VT_NOTATION_SHARE,
                                        /* xgettext:no-c-format */
                                        _("Score (a draw is half), with its 95% interval"));

  plot->above = plot->below = VT_INK_TEXT;
  vt_plot_add_interval (plot, "before", _("Before"), before);
  vt_plot_add_interval (plot, "after", _("After"), after);
  vt_sheet_add (sheet, &plot->chart, TRUE);
}

VtSearchReport *
vt_balance_report (VtSearch *search, const VtBalance *balance)
{
  g_autofree char *map = vt_test_bed_dup_map_label (balance->bed, 0);
  g_autofree char *title = g_strdup_printf (_("Balancing %s"), map);
  const char *favoured = balance->favoured != NULL ? vt_rules_get_name (balance->favoured) : NULL;
  VtSearchReport *report = vt_search_report_new (search, balance->bed, "map balance", title);

  report->sentence = describe (balance, favoured);
  report->chart->subtitle = g_strdup (report->sentence);

  json_object_set_boolean_member (report->json, "changed", balance->is_changed);
  set_side (vt_json_add_object (report->json, "before"), &balance->before);
  set_side (vt_json_add_object (report->json, "after"), &balance->after);

  add_scores_table (report->tables, balance, favoured);
  if (balance->is_changed)
    add_moves_table (report->tables, balance);
  if (balance->is_changed && favoured != NULL)
    add_traits_table (report->tables, balance);
  add_plot (report->chart, "red_score",
            _("Red’s score"), balance->before.red_score, balance->after.red_score);
  if (favoured != NULL)
    add_plot (report->chart, "favoured_score", favoured, balance->before.favoured_score,
              balance->after.favoured_score);
  return report;
}

#include "cli/experiments/vt-batch-options.h"

#include <glib/gi18n.h>

#include "base/vt-file-writer.h"
#include "charts/vt-chart-export.h"
#include "charts/vt-results-chart.h"
#include "cli/experiments/vt-progress.h"
#include "cli/vt-output-guard.h"
#include "cli/vt-output.h"
#include "experiment/vt-results-file.h"
#include "kinds/vt-results-page.h"
#include "report/vt-report-page.h"
#include "report/vt-report.h"

void
vt_batch_options_add_chart (VtBatchOptions *options, VtCall *call)
{
  const GOptionEntry entries[] = {
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &options->jobs_text,
      N_ ("Play on this many threads (default: one for each core)"), "N" },
    { "chart", 0, 0, G_OPTION_ARG_FILENAME, &options->chart,
      N_ ("Draw the results as PNG, SVG or PDF"), N_ ("FILE") },
    { "size", 0, 0, G_OPTION_ARG_STRING, &options->size_text, N_ ("The chart’s size in pixels"),
      N_ ("WxH") },
    { "report", 0, 0, G_OPTION_ARG_FILENAME, &options->report,
      N_ ("Write a web page with the verdict, charts and rule files"), N_ ("FILE.html") },
    G_OPTION_ENTRY_NULL,
  };

  vt_call_add_options (call, entries);
}

void
vt_batch_options_add (VtBatchOptions *options, VtCall *call)
{
  const GOptionEntry entries[] = {
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &options->csv, N_ ("Write a row for each match"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  vt_call_add_options (call, entries);
  vt_batch_options_add_chart (options, call);
}

/* A slip in the chart's path should not come to light only after an hour's play. */
static gboolean
check_chart (const char *chart, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (chart);

  return vt_chart_check_file_name (chart, error) && vt_file_check_writable (file, error);
}

gboolean
vt_batch_options_finish (VtBatchOptions *options, const VtCall *call, GError **error)
{
  options->call = call;
  return vt_option_parse_whole ("--jobs", options->jobs_text, 1, VT_MAX_THREADS, &options->jobs,
                                error)
         && vt_option_parse_size ("--size", options->size_text, VT_CHART_MIN_SIZE,
                                  VT_CHART_MAX_SIZE, &options->width, &options->height, error)
         && (options->chart == NULL || check_chart (options->chart, error))
         && (options->report == NULL || vt_report_page_check_path (options->report, error));
}

static void
print_results (const VtResults *results, gboolean json)
{
  if (json)
    {
      g_autoptr (JsonObject) object = vt_report_to_json (results);

      vt_print_json (object);
      return;
    }

  g_autoptr (GPtrArray) tables = vt_report_list_tables (results);
  vt_print_report (results->sentence, tables);
}

gboolean
vt_batch_options_draw (const VtBatchOptions *options, const VtChart *chart, GError **error)
{
  g_autoptr (GFile) file = options->chart != NULL ? g_file_new_for_path (options->chart) : NULL;

  return file == NULL
         || vt_chart_export (chart, file, VT_THEME_LIGHT, options->width, options->height, error);
}

static gboolean
draw_results (const VtBatchOptions *options, const VtResults *results, GError **error)
{
  g_autoptr (VtChart) chart = vt_results_chart_new (results, TRUE);

  return vt_batch_options_draw (options, chart, error);
}

static gboolean
write_report (const VtBatchOptions *options, const VtResults *results, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (options->report);

  return vt_results_save_page (results, file, error);
}

static gboolean
report_interruption (const VtBatchOptions *options, GError **error)
{
  const char *advice = _("Interrupted. Run the same command with --resume to finish.");

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED,
                       options->csv != NULL ? advice : _("Interrupted."));
  return FALSE;
}

static gboolean
protect_inputs (const VtCall *call, const VtPlan *plan, GError **error)
{
  for (const VtPlayer *player = plan->players; player < plan->players + plan->n_players; player++)
    if (player->rules != NULL && !vt_call_protect_file (call, player->name, error))
      return FALSE;
  for (const VtPlanMap *map = plan->maps; map < plan->maps + plan->n_maps; map++)
    if (map->space != NULL && !vt_call_protect_map (call, vt_space_get_map (map->space), error))
      return FALSE;
  return TRUE;
}

gboolean
vt_batch_options_run (const VtBatchOptions *options,
                      VtPlan *plan,
                      const VtArchive *archive,
                      GError **error)
{
  g_autoptr (VtBatch) batch = vt_batch_new (plan);
  g_autoptr (VtResultsWriter) writer = NULL;
  g_autoptr (VtResults) results = NULL;
  VtRowFunc write_row = options->csv != NULL ? vt_results_writer_add : NULL;
  gboolean interrupted = FALSE;

  if (!protect_inputs (options->call, plan, error))
    return FALSE;
  if (options->csv != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_path (options->csv);

      writer = vt_results_writer_new (plan, file, error);
      if (writer == NULL)
        return FALSE;
    }
  if (archive != NULL && !vt_archive_fill_batch (archive, batch, write_row, writer, error))
    return FALSE;

  /* Rows after a gap are played again, and until then are only in the old file. */
  guint64 kept, total;
  vt_batch_get_progress (batch, &kept, &total);
  if (options->resume && kept < vt_archive_count_rows (archive)
      && !vt_call_back_up (options->call, options->csv, error))
    return FALSE;
  if (writer != NULL && !vt_results_writer_commit (writer, error))
    return FALSE;

  vt_batch_set_row_func (batch, write_row, writer);
  if (plan->maps[0].space != NULL && !vt_progress_play (batch, options->jobs, &interrupted, error))
    return FALSE;

  results = vt_batch_get_results (batch);
  print_results (results, options->call->json);
  if (interrupted)
    return report_interruption (options, error);
  return (options->chart == NULL || draw_results (options, results, error))
         && (options->report == NULL || write_report (options, results, error));
}

void
vt_batch_options_clear (VtBatchOptions *options)
{
  g_free (options->jobs_text);
  g_free (options->size_text);
  g_free (options->csv);
  g_free (options->chart);
  g_free (options->report);
}

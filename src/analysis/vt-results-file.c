#include "analysis/vt-results-file.h"

#include <glib/gi18n.h>

#include "analysis/vt-results-columns.h"
#include "base/vt-csv.h"
#include "base/vt-file.h"

/* Before the commit, rows are written in blocks of this many bytes. */
#define BLOCK_SIZE 65536

struct _VtResultsWriter
{
  const VtPlan *plan;
  GFile *file;
  char *settings, *design;
  GString *unwritten;
  GOutputStream *stream;
  gboolean replacing; /* the stream is to a file that is not yet in place */
};

const char *
vt_column_name (VtColumn column)
{
  static const char *const names[VT_N_COLUMNS] = {
    "map",          "seed",      "red",          "blue",         "winner",        "reason",
    "ticks",        "bot_ticks", "side",         "red_params",   "blue_params",   "red_without",
    "blue_without", "settings",  "map_checksum", "red_checksum", "blue_checksum", "engine_version",
    "experiment",   "design",    "match",        "shard",        "shards",        "format",
  };

  return names[column];
}

static char *
describe_design (const VtPlan *plan)
{
  GString *design = g_string_new (NULL);

  g_string_printf (design,
                   "seed=%" G_GUINT64_FORMAT " pairs=%" G_GUINT64_FORMAT
                   " maps=%u players=%u candidates=%u",
                   plan->seed, plan->pairs, plan->n_maps, plan->n_players, plan->n_candidates);
  if (vt_plan_has_baseline (plan))
    g_string_append_printf (design, " baseline=%u", plan->baseline + 1);
  if (plan->until_decided)
    g_string_append (design, " until_decided=1");
  if (plan->vary != NULL)
    g_string_append_printf (design, " vary=%s", plan->vary);
  if (plan->branch != NULL)
    g_string_append_printf (design, " from_seed=%" G_GUINT64_FORMAT " from_tick=%u",
                            vt_match_get_setup (plan->branch)->seed,
                            vt_match_get_tick (plan->branch));
  return g_string_free (design, FALSE);
}

static gboolean
fail (const VtResultsWriter *writer, GError **error)
{
  g_autofree char *name = vt_file_describe (writer->file);

  g_prefix_error (error, _("%s: could not be written: "), name);
  return FALSE;
}

static gboolean
open_stream (VtResultsWriter *writer, gboolean replacing, GError **error)
{
  g_clear_object (&writer->stream);
  writer->replacing = replacing;
  writer->stream = G_OUTPUT_STREAM (
      replacing ? g_file_replace (writer->file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error)
                : g_file_append_to (writer->file, G_FILE_CREATE_NONE, NULL, error));
  return writer->stream != NULL || fail (writer, error);
}

VtResultsWriter *
vt_results_writer_new (const VtPlan *plan, GFile *file, GError **error)
{
  g_autoptr (VtResultsWriter) writer = g_new0 (VtResultsWriter, 1);
  gboolean is_device = g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_SPECIAL;

  writer->plan = plan;
  writer->file = g_object_ref (file);
  writer->settings = vt_settings_to_string (&plan->settings, FALSE);
  writer->design = describe_design (plan);
  writer->unwritten = g_string_new (NULL);
  for (VtColumn column = 0; column < VT_N_COLUMNS; column++)
    vt_csv_add_text (writer->unwritten, vt_column_name (column));
  vt_csv_end_row (writer->unwritten);
  return open_stream (writer, !is_device, error) ? g_steal_pointer (&writer) : NULL;
}

static gboolean
flush (VtResultsWriter *writer, GError **error)
{
  if (!g_output_stream_write_all (writer->stream, writer->unwritten->str, writer->unwritten->len,
                                  NULL, NULL, error))
    return fail (writer, error);
  g_string_truncate (writer->unwritten, 0);
  return TRUE;
}

static void
add_checksum (GString *csv, const char *checksum)
{
  g_autofree char *text = g_strconcat (VT_CHECKSUM_PREFIX, checksum, NULL);

  vt_csv_add_text (csv, text);
}

gboolean
vt_results_writer_add (const VtRow *row, gpointer writer, GError **error)
{
  VtResultsWriter *self = writer;
  const VtPlan *plan = self->plan;
  const VtPlayer *red = &plan->players[row->players[VT_TEAM_RED]];
  const VtPlayer *blue = &plan->players[row->players[VT_TEAM_BLUE]];
  GString *csv = self->unwritten;

  vt_csv_add_text (csv, plan->maps[row->map].name);
  vt_csv_add_integer (csv, (gint64) row->seed);
  vt_csv_add_text (csv, red->name);
  vt_csv_add_text (csv, blue->name);
  vt_csv_add_text (csv, vt_winner_name (row->outcome.winner));
  vt_csv_add_text (csv, vt_reason_name (row->outcome.reason));
  vt_csv_add_integer (csv, row->outcome.ticks);
  vt_csv_add_integer (csv, (gint64) row->outcome.bot_ticks);
  vt_csv_add_text (csv, vt_team_name (row->side));
  vt_csv_add_text (csv, red->params);
  vt_csv_add_text (csv, blue->params);
  vt_csv_add_number (csv, red->removed_line > 0 ? (double) red->removed_line : NAN, 0);
  vt_csv_add_number (csv, blue->removed_line > 0 ? (double) blue->removed_line : NAN, 0);
  vt_csv_add_text (csv, self->settings);
  add_checksum (csv, plan->maps[row->map].checksum);
  add_checksum (csv, red->checksum);
  add_checksum (csv, blue->checksum);
  vt_csv_add_integer (csv, plan->engine_version);
  vt_csv_add_text (csv, vt_experiment_kind_name (plan->kind));
  vt_csv_add_text (csv, self->design);
  vt_csv_add_integer (csv, row->match + 1);
  vt_csv_add_integer (csv, plan->shard);
  vt_csv_add_integer (csv, plan->n_shards);
  vt_csv_add_integer (csv, VT_RESULTS_FORMAT_VERSION);
  vt_csv_end_row (csv);
  return (self->replacing && csv->len < BLOCK_SIZE) || flush (self, error);
}

gboolean
vt_results_writer_commit (VtResultsWriter *writer, GError **error)
{
  if (!flush (writer, error))
    return FALSE;
  if (!writer->replacing)
    return TRUE;
  if (!g_output_stream_close (writer->stream, NULL, error))
    return fail (writer, error);
  return open_stream (writer, FALSE, error);
}

void
vt_results_writer_free (VtResultsWriter *writer)
{
  if (writer->stream != NULL && writer->replacing)
    {
      /* A cancelled close throws the new file away, and leaves the old one. */
      g_autoptr (GCancellable) cancelled = g_cancellable_new ();

      g_cancellable_cancel (cancelled);
      g_output_stream_close (writer->stream, cancelled, NULL);
    }
  g_clear_object (&writer->stream);
  g_object_unref (writer->file);
  g_free (writer->settings);
  g_free (writer->design);
  g_string_free (writer->unwritten, TRUE);
  g_free (writer);
}

gboolean
vt_results_file_save (const VtPlan *plan, const GArray *rows, GFile *file, GError **error)
{
  g_autoptr (VtResultsWriter) writer = vt_results_writer_new (plan, file, error);

  if (writer == NULL)
    return FALSE;
  for (guint i = 0; i < rows->len; i++)
    if (!vt_results_writer_add (&g_array_index (rows, VtRow, i), writer, error))
      return FALSE;
  return vt_results_writer_commit (writer, error);
}

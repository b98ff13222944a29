#include "experiment/vt-results-file.h"

#include "base/vt-csv.h"
#include "base/vt-file-writer.h"
#include "experiment/vt-results-columns.h"

struct _VtResultsWriter
{
  const VtPlan *plan;
  VtFileWriter *file;
  char *settings, *all_settings, *design;
  GString *row; /* the one being put together */
};

const char *
vt_column_name (VtColumn column)
{
  static const char *const names[VT_N_COLUMNS] = {
    "map",          "seed",      "red",          "blue",         "winner",        "reason",
    "ticks",        "bot_ticks", "side",         "red_params",   "blue_params",   "red_without",
    "blue_without", "settings",  "map_checksum", "red_checksum", "blue_checksum", "engine_version",
    "experiment",   "design",    "match",        "shard",        "shards",        "all_settings",
    "tick_rate",    "format",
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
end_row (VtResultsWriter *writer, GError **error)
{
  vt_csv_end_row (writer->row);

  gboolean written = vt_file_writer_add (writer->file, writer->row->str, writer->row->len, error);
  g_string_truncate (writer->row, 0);
  return written;
}

VtResultsWriter *
vt_results_writer_new (const VtPlan *plan, GFile *file, GError **error)
{
  g_autoptr (VtResultsWriter) writer = g_new0 (VtResultsWriter, 1);

  writer->plan = plan;
  writer->file = vt_file_writer_new (file, error);
  writer->settings = vt_settings_to_string (&plan->settings, FALSE);
  writer->all_settings = vt_settings_to_string (&plan->settings, TRUE);
  writer->design = describe_design (plan);
  writer->row = g_string_new (NULL);
  for (VtColumn column = 0; column < VT_N_COLUMNS; column++)
    vt_csv_add_text (writer->row, vt_column_name (column));
  return writer->file != NULL && end_row (writer, error) ? g_steal_pointer (&writer) : NULL;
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
  GString *csv = self->row;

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
  vt_csv_add_text (csv, plan->kind->name);
  vt_csv_add_text (csv, self->design);
  vt_csv_add_integer (csv, row->match + 1);
  vt_csv_add_integer (csv, plan->shard);
  vt_csv_add_integer (csv, plan->n_shards);
  vt_csv_add_text (csv, self->all_settings);
  vt_csv_add_integer (csv, plan->ticks_per_second);
  vt_csv_add_integer (csv, VT_RESULTS_FORMAT_VERSION);
  return end_row (self, error);
}

gboolean
vt_results_writer_commit (VtResultsWriter *writer, GError **error)
{
  return vt_file_writer_commit (writer->file, error);
}

void
vt_results_writer_free (VtResultsWriter *writer)
{
  g_clear_pointer (&writer->file, vt_file_writer_free);
  g_free (writer->settings);
  g_free (writer->all_settings);
  g_free (writer->design);
  g_string_free (writer->row, TRUE);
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

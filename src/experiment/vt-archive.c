#include "experiment/vt-archive.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "experiment/vt-results-reader.h"

#define MOST_SHARDS_LISTED 20

/* A row, less all that its plan gives. */
typedef struct
{
  guint64 number, bot_ticks;
  guint32 ticks;
  guint8 winner, reason;
} Entry;

typedef struct
{
  const char *file; /* among the archive's names; NULL if the shard is missing */
  guint64 rows;     /* but those of a confirmation */
} Shard;

struct _VtArchive
{
  const VtKind *const *kinds;
  GPtrArray *names; /* of the files */
  GArray *entries;
  char *extra_column;

  /* Set by the first row: */
  VtPlan *plan;
  const char *plan_file;
  Shard *shards;
  guint n_shards;
};

VtArchive *
vt_archive_new (const VtKind *const *kinds)
{
  VtArchive *archive = g_new0 (VtArchive, 1);

  archive->kinds = kinds;
  archive->names = g_ptr_array_new_with_free_func (g_free);
  archive->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  return archive;
}

void
vt_archive_free (VtArchive *archive)
{
  g_ptr_array_unref (archive->names);
  g_array_unref (archive->entries);
  g_clear_pointer (&archive->plan, vt_plan_unref);
  g_free (archive->extra_column);
  g_free (archive->shards);
  g_free (archive);
}

static gboolean
check_same_plan (const VtArchive *archive, const VtResultsReader *reader, GError **error)
{
  g_autofree char *difference = vt_plan_describe_difference (reader->plan, archive->plan);

  return difference == NULL
         || vt_error_at (error, VT_ERROR_INVALID, reader->csv.name, 0, 0,
                         _("this shard does not match %s, but is of another experiment: %s"),
                            archive->plan_file, difference);
}

static gboolean
claim_shard (VtArchive *archive, const VtResultsReader *reader, GError **error)
{
  const char *name = reader->csv.name;
  Shard *shard;

  if (archive->plan == NULL)
    {
      archive->plan = vt_plan_ref (reader->plan);
      archive->plan_file = name;
      archive->n_shards = reader->n_shards;
      archive->shards = g_new0 (Shard, reader->n_shards);
    }
  if (reader->n_shards != archive->n_shards)
    return vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                        _("shard %u/%u does not match %s, where the number of shards is %u"),
                           reader->shard, reader->n_shards, archive->plan_file, archive->n_shards);

  shard = &archive->shards[reader->shard - 1];
  if (shard->file != name && !check_same_plan (archive, reader, error))
    return FALSE;
  if (shard->file != name && shard->file != NULL)
    return vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                        _("shard %u/%u is repeated: it is in %s too"), reader->shard,
                           reader->n_shards, shard->file);
  shard->file = name;
  shard->rows += reader->row.seed - archive->plan->seed < archive->plan->pairs;
  return TRUE;
}

static gboolean
add_row (VtArchive *archive, const VtResultsReader *reader, GError **error)
{
  const VtOutcome *outcome = &reader->row.outcome;
  Entry entry = { vt_plan_get_number (reader->plan, &reader->row), outcome->bot_ticks,
                  outcome->ticks, outcome->winner, outcome->reason };

  if (archive->entries->len == VT_MAX_ARCHIVE_ROWS)
    return vt_error_at (error, VT_ERROR_LIMIT, reader->csv.name, reader->csv.line, 0,
                        _("there are more rows than the limit of %d"), VT_MAX_ARCHIVE_ROWS);
  g_array_append_val (archive->entries, entry);
  return claim_shard (archive, reader, error);
}

gboolean
vt_archive_read_stream (VtArchive *archive,
                        GInputStream *stream,
                        const char *name,
                        GCancellable *cancellable,
                        GError **error)
{
  char *kept_name = g_strdup (name);
  g_auto (VtResultsReader) reader = { vt_csv_reader_init (stream, kept_name), archive->kinds };

  g_ptr_array_add (archive->names, kept_name);
  while (!reader.finished)
    if (!vt_results_reader_next (&reader, cancellable, error)
        || (!reader.finished && !add_row (archive, &reader, error)))
      return FALSE;
  if (archive->extra_column == NULL)
    archive->extra_column = g_steal_pointer (&reader.extra_column);

  /* Only now are all of its players and maps known. */
  return reader.plan == NULL || check_same_plan (archive, &reader, error);
}

gboolean
vt_archive_read (VtArchive *archive, GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = vt_file_describe (file);
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream != NULL)
    return vt_archive_read_stream (archive, G_INPUT_STREAM (stream), name, cancellable, error);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static int
compare_entries (const void *a, const void *b)
{
  guint64 first = ((const Entry *) a)->number, second = ((const Entry *) b)->number;

  return (first > second) - (first < second);
}

static VtRow
get_row (const VtArchive *archive, guint index)
{
  const Entry *entry = &g_array_index (archive->entries, Entry, index);
  VtRow row = vt_plan_get_row (archive->plan, entry->number);

  row.outcome = (VtOutcome){ entry->winner, entry->reason, entry->ticks, entry->bot_ticks };
  return row;
}

/* Fails if a match is there twice. */
static gboolean
sort_entries (VtArchive *archive, GError **error)
{
  const Entry *entries = &g_array_index (archive->entries, Entry, 0);

  g_array_sort (archive->entries, compare_entries);
  for (guint i = 1; i < archive->entries->len; i++)
    if (entries[i].number == entries[i - 1].number)
      {
        VtRow row = get_row (archive, i);
        guint shard = (row.seed - archive->plan->seed) % archive->n_shards;

        return vt_error_at (error, VT_ERROR_INVALID, archive->shards[shard].file, 0, 0,
                            _("match %u of seed %s is repeated, in shard %u/%u"), row.match + 1,
                               vt_number_fixed (row.seed, 0).text, shard + 1, archive->n_shards);
      }
  return TRUE;
}

gboolean
vt_archive_check_resumable (VtArchive *archive, const VtPlan *plan, GError **error)
{
  g_autofree char *difference = NULL;

  if (archive->plan == NULL)
    return TRUE;

  /* More pairs only add seeds after those that are there. */
  VtPlan begun = *plan;
  begun.pairs = MIN (plan->pairs, archive->plan->pairs);
  difference = vt_plan_describe_difference (archive->plan, &begun);
  for (guint shard = 1; shard <= archive->n_shards && difference == NULL; shard++)
    if (archive->shards[shard - 1].file != NULL
        && (shard != plan->shard || archive->n_shards != plan->n_shards))
      difference = g_strdup_printf (_("the shard is %u/%u, not %u/%u"), shard, archive->n_shards,
                                       plan->shard, plan->n_shards);
  if (difference != NULL)
    return vt_error_at (error, VT_ERROR_INVALID, archive->plan_file, 0, 0,
                        _("cannot resume, since the file is of another experiment: %s"),
                           difference);
  if (archive->extra_column != NULL)
    return vt_error_at (error, VT_ERROR_INVALID, archive->plan_file, 0, 0,
                        _("cannot resume, since the added column “%s” would be lost"),
                           archive->extra_column);
  return sort_entries (archive, error);
}

static gboolean
check_none_missing (const VtArchive *archive, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint missing = 0;

  for (guint i = 0; i < archive->n_shards; i++)
    if (archive->shards[i].file == NULL && ++missing <= MOST_SHARDS_LISTED)
      g_string_append_printf (list, "%s%u/%u", missing > 1 ? ", " : "", i + 1, archive->n_shards);
  if (missing > MOST_SHARDS_LISTED)
    g_string_append_printf (list, _(" and %u more"), missing - MOST_SHARDS_LISTED);
  return missing == 0
         || vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                         ngettext ("shard %s is missing", "shards %s are missing", missing),
                         list->str);
}

/* Whether a sequential test has reached its verdict within the rows. */
static gboolean
stops_early (const VtArchive *archive)
{
  g_autoptr (VtBatch) batch = vt_batch_new (archive->plan);
  guint64 done, total;

  vt_archive_fill_batch (archive, batch, NULL, NULL, NULL);
  vt_batch_get_progress (batch, &done, &total);
  return done == total;
}

static gboolean
check_all_finished (const VtArchive *archive, GError **error)
{
  VtPlan part = *archive->plan;
  g_autoptr (GString) message = g_string_new (NULL);

  part.n_shards = archive->n_shards;
  for (part.shard = 1; part.shard <= part.n_shards; part.shard++)
    {
      const Shard *shard = &archive->shards[part.shard - 1];
      guint64 due = vt_plan_count_rounds (&part) * vt_plan_count_round_matches (&part);

      if (shard->rows < due)
        g_string_append_printf (
            message, _("%s: shard %u/%u is incomplete, with %s of its %s matches missing; "
                                   "run its command again with --resume\n"),
                        shard->file, part.shard, part.n_shards,
                        vt_number_fixed (due - shard->rows, 0).text, vt_number_fixed (due, 0).text);
    }
  if (message->len == 0 || (part.until_decided && part.n_shards == 1 && stops_early (archive)))
    return TRUE;
  return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0, "%s", g_strchomp (message->str));
}

VtPlan *
vt_archive_merge (VtArchive *archive, GError **error)
{
  if (archive->plan == NULL)
    {
      vt_error_at (error, VT_ERROR_INVALID, archive->names->len ? archive->names->pdata[0] : NULL,
                   0, 0, _("there are no matches in the file"));
      return NULL;
    }
  if (!sort_entries (archive, error) || !check_none_missing (archive, error)
      || !check_all_finished (archive, error))
    return NULL;
  vt_plan_choose_labels (archive->plan);
  return archive->plan;
}

static gboolean
knows_all_inputs (const VtPlan *plan)
{
  for (guint i = 0; i < plan->n_players; i++)
    if (plan->players[i].name == NULL)
      return FALSE;
  for (guint i = 0; i < plan->n_maps; i++)
    if (plan->maps[i].name == NULL)
      return FALSE;
  return TRUE;
}

GArray *
vt_archive_list_rows (VtArchive *archive, VtPlan **plan, GError **error)
{
  GArray *rows;

  /* With less than one seed's rows, merging says what is missing. */
  if (archive->plan == NULL || !knows_all_inputs (archive->plan))
    {
      *plan = vt_archive_merge (archive, error);
      g_assert (*plan == NULL);
      return NULL;
    }
  if (!sort_entries (archive, error))
    return NULL;
  *plan = archive->plan;
  vt_plan_choose_labels (*plan);
  rows = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (VtRow)), archive->entries->len);
  for (guint i = 0; i < rows->len; i++)
    g_array_index (rows, VtRow, i) = get_row (archive, i);
  return rows;
}

gboolean
vt_archive_fill_batch (const VtArchive *archive,
                       VtBatch *batch,
                       VtRowFunc func,
                       gpointer data,
                       GError **error)
{
  for (guint i = 0; i < archive->entries->len; i++)
    {
      VtRow row = get_row (archive, i);

      if (!vt_batch_add_row (batch, &row))
        break;
      if (func != NULL && !func (&row, data, error))
        return FALSE;
    }
  return TRUE;
}

guint
vt_archive_count_rows (const VtArchive *archive)
{
  return archive->entries->len;
}

/* Reading the rows of one results file, each checked against the experiment that it names. */
#pragma once

#include "experiment/vt-csv-reader.h"
#include "experiment/vt-plan.h"
#include "experiment/vt-results-columns.h"

/* Start with all zeros but the first two. */
typedef struct
{
  VtCsvReader csv;
  const VtKind *const *kinds;

  guint places[VT_N_COLUMNS]; /* of each column among the fields; G_MAXUINT if it is absent */
  guint n_fields;             /* 0 until the header is found */
  char *extra_column;         /* the first that is not a results file's own, or NULL */

  /* Made from the first row. A player or map is filled in by the first row that has it. */
  VtPlan *plan;
  char *conditions; /* the cells that the plan was made from */

  /* Of the latest row: */
  VtRow row;
  guint64 format;
  guint shard, n_shards;
  gboolean finished; /* there was none; a last row that a kill cut short counts as none */
} VtResultsReader;

gboolean
vt_results_reader_next (VtResultsReader *reader, GCancellable *cancellable, GError **error);
void vt_results_reader_clear (VtResultsReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtResultsReader, vt_results_reader_clear)

/* What the commands that play or merge many matches share: --jobs, --csv, --chart and --report,
 * playing with a progress bar until done or interrupted, and printing the results. */
#pragma once

#include "charts/vt-chart.h"
#include "cli/vt-command.h"
#include "experiment/vt-archive.h"

/* Start with all zeros. */
typedef struct
{
  char *jobs_text, *size_text;
  char *csv, *chart, *report;
  gboolean resume; /* for the command to set */

  /* After vt_batch_options_finish(): */
  guint64 jobs;
  guint width, height;
  const VtCall *call;
} VtBatchOptions;

/* Before and after vt_call_parse(). The second adds all but --csv. */
void vt_batch_options_add (VtBatchOptions *options, VtCall *call);
void vt_batch_options_add_chart (VtBatchOptions *options, VtCall *call);
gboolean vt_batch_options_finish (VtBatchOptions *options, const VtCall *call, GError **error);

/* Counts the rows of @archive, which may be NULL; plays the rest of @plan, if it has its inputs;
 * and writes all that was asked for. If interrupted, it reports what it has and then fails. */
gboolean vt_batch_options_run (const VtBatchOptions *options,
                               VtPlan *plan,
                               const VtArchive *archive,
                               GError **error);

/* Writes the --chart, if one was asked for. */
gboolean
vt_batch_options_draw (const VtBatchOptions *options, const VtChart *chart, GError **error);

void vt_batch_options_clear (VtBatchOptions *options);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtBatchOptions, vt_batch_options_clear)

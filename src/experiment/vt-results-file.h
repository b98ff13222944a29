/* Writing results files: a CSV row for each match, with all that `merge` and `--resume` need. */
#pragma once

#include "experiment/vt-plan.h"

#define VT_RESULTS_FORMAT_VERSION 2

typedef struct _VtResultsWriter VtResultsWriter;

/* Begins a file that will replace @file, which stays as it is until the commit. */
VtResultsWriter *vt_results_writer_new (const VtPlan *plan, GFile *file, GError **error);

/* A VtRowFunc, whose data is the writer. */
gboolean vt_results_writer_add (const VtRow *row, gpointer writer, GError **error);

/* Puts the file in place, atomically. From then on each row that is added reaches it at once. */
gboolean vt_results_writer_commit (VtResultsWriter *writer, GError **error);

void vt_results_writer_free (VtResultsWriter *writer);

/* Writes @rows, an array of the plan's VtRow in seed order, atomically. */
gboolean vt_results_file_save (const VtPlan *plan, const GArray *rows, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtResultsWriter, vt_results_writer_free)

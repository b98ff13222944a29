/* Playing a plan through a runner, into a tally. The results are the same for any number of
 * threads. */
#pragma once

#include "experiment/vt-observation.h"
#include "experiment/vt-results.h"

typedef struct _VtBatch VtBatch;

VtBatch *vt_batch_new (VtPlan *plan);
void vt_batch_free (VtBatch *batch);

/* Before playing: keeps the first @limit rows in memory, for vt_batch_list_rows(). */
void vt_batch_keep_rows (VtBatch *batch, guint limit);

/* Before playing: has @func called with each row in seed order, by one thread at a time. If it
 * fails, so does the batch. */
typedef gboolean (*VtRowFunc) (const VtRow *row, gpointer data, GError **error);
void vt_batch_set_row_func (VtBatch *batch, VtRowFunc func, gpointer data);

/* A store of matches that were played before. */
typedef struct
{
  /* Whether it is likely to recall that match. */
  gboolean (*has) (const VtRow *row, gpointer data);

  /* Called on any thread. Fills in @observation and returns TRUE if it has that very match. @grid
   * is any heatmap of its map. */
  gboolean (*recall) (const VtRow *row,
                      const VtHeatmap *grid,
                      VtObservation *observation,
                      gpointer data);

  /* Called with every match in seed order, by one thread at a time. */
  void (*remember) (const VtRow *row, const VtObservation *observation, gpointer data);

  gpointer data;
} VtBatchMemory;

/* Before playing: has the batch play only the matches that @memory lacks. */
void vt_batch_set_memory (VtBatch *batch, const VtBatchMemory *memory);

/* Before playing: counts @row, which was played earlier, if it is the one that is due. */
gboolean vt_batch_add_row (VtBatch *batch, const VtRow *row);

/* Blocks until all is played on @threads, or one for each core if that is 0. If it is
 * cancelled or fails, what was played stays. Call it once. */
gboolean vt_batch_play (VtBatch *batch, guint threads, GCancellable *cancellable, GError **error);

/* The rest may be called from any thread at any time; poll them from a timeout. */

/* Matches. @total falls to @done when until_decided stops the batch. */
void vt_batch_get_progress (VtBatch *batch, guint64 *done, guint64 *total);

/* The findings from the seeds that are finished. Takes a few milliseconds. */
VtResults *vt_batch_get_results (VtBatch *batch);

/* An array of the kept VtRow, in seed order, from the one at index @first. */
GArray *vt_batch_list_rows (VtBatch *batch, guint first);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtBatch, vt_batch_free)

/* The rows of one experiment, gathered from its results files in whatever order they stand. */
#pragma once

#include "experiment/vt-batch.h"

#define VT_MAX_ARCHIVE_ROWS 100000000

typedef struct _VtArchive VtArchive;

/* For experiments of the NULL-terminated @kinds. */
VtArchive *vt_archive_new (const VtKind *const *kinds);
void vt_archive_free (VtArchive *archive);

/* Fails if the file is of another experiment than those before it, or repeats a shard. */
gboolean
vt_archive_read (VtArchive *archive, GFile *file, GCancellable *cancellable, GError **error);

/* The same from a @stream, which messages call @name. */
gboolean vt_archive_read_stream (VtArchive *archive,
                                 GInputStream *stream,
                                 const char *name,
                                 GCancellable *cancellable,
                                 GError **error);

guint vt_archive_count_rows (const VtArchive *archive);

/* Fails unless the rows are of @plan and its shard, or of the same with fewer pairs, and writing
 * them anew would lose nothing. */
gboolean vt_archive_check_resumable (VtArchive *archive, const VtPlan *plan, GError **error);

/* The plan of the whole experiment, borrowed. Fails, naming what lacks, unless every match of every
 * shard is there once; a sweep's confirmation may lack. */
VtPlan *vt_archive_merge (VtArchive *archive, GError **error);

/* All the VtRow that there are, in seed order, though the experiment be unfinished or only a shard.
 * Their @plan is borrowed. */
GArray *vt_archive_list_rows (VtArchive *archive, VtPlan **plan, GError **error);

/* After either of those: gives a new @batch the rows that it is due, up to the first gap, and
 * passes each of them on to @func, if that is not NULL. */
gboolean vt_archive_fill_batch (const VtArchive *archive,
                                VtBatch *batch,
                                VtRowFunc func,
                                gpointer data,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtArchive, vt_archive_free)

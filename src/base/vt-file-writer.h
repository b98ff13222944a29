/* Writing a file piece by piece, so that it replaces the old one whole or not at all. Every error
 * names the file. */
#pragma once

#include <gio/gio.h>

typedef struct _VtFileWriter VtFileWriter;

/* @file stays as it is until the commit, and keeps its permissions and symbolic links after it.
 * A stream is written to at once. */
VtFileWriter *vt_file_writer_new (GFile *file, GError **error);

gboolean vt_file_writer_add (VtFileWriter *writer, gconstpointer data, gsize size, GError **error);

/* Puts the file in place, atomically. From then on all that is added reaches it at once. Fails if
 * another writer, in any process, is still adding to the old one. */
gboolean vt_file_writer_commit (VtFileWriter *writer, GError **error);

/* Before the commit, this throws away what was added. */
void vt_file_writer_free (VtFileWriter *writer);

/* Whether @file is added to rather than replaced: a pipe, a device, /dev/fd/N, or the file that
 * standard output or error goes to. */
gboolean vt_file_is_stream (GFile *file);

/* Fails if @file plainly cannot be written: for finding that out before a long job. */
gboolean vt_file_check_writable (GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtFileWriter, vt_file_writer_free)

/* g_file_replace() will not do: it writes in place when the file is new or linked, or when no
 * other file can be made beside it. */

#include "base/vt-file-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/vt-error.h"
#include "base/vt-file.h"

struct _VtFileWriter
{
  char *name; /* for messages */
  FILE *stream;
  char *target;
  char *temporary; /* NULL once @stream leads to the target itself */
};

/* With errno as the cause. */
static gboolean
fail (const VtFileWriter *writer, GError **error)
{
  int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  g_prefix_error (error, _("%s: could not be written: "), writer->name);
  return FALSE;
}

static gboolean
open_temporary (VtFileWriter *writer, int mode)
{
  g_autofree char *folder = g_path_get_dirname (writer->target);
  g_autofree char *path = g_build_filename (folder, ".vantage-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, mode);

  if (descriptor < 0)
    return FALSE;
  flock (descriptor, LOCK_EX | LOCK_NB);
  writer->temporary = g_steal_pointer (&path);
  writer->stream = fdopen (descriptor, "w");
  return writer->stream != NULL;
}

/* The descriptor that already leads to @path, or -1: standard output or error under any name, or
 * the N of /dev/fd/N. */
static int
find_descriptor (const char *path)
{
  g_autofree char *base = g_path_get_basename (path);
  guint64 named = STDOUT_FILENO;
  struct stat wanted, held;

  if (stat (path, &wanted) != 0)
    return -1;
  g_ascii_string_to_unsigned (base, 10, 0, G_MAXINT, &named, NULL);

  const int descriptors[] = { (int) named, STDOUT_FILENO, STDERR_FILENO };
  for (guint i = 0; i < G_N_ELEMENTS (descriptors); i++)
    if (fstat (descriptors[i], &held) == 0 && held.st_dev == wanted.st_dev
        && held.st_ino == wanted.st_ino)
      return descriptors[i];
  return -1;
}

/* A copy shares the descriptor's position, so that what it holds and what is printed both stay. */
static gboolean
open_descriptor (VtFileWriter *writer, int descriptor)
{
  int copy = fcntl (descriptor, F_DUPFD_CLOEXEC, 0);

  if (copy < 0)
    return FALSE;
  fflush (stdout);
  writer->stream = fdopen (copy, "w");
  if (writer->stream == NULL)
    close (copy);
  return writer->stream != NULL;
}

/* Sets errno if it fails. */
static gboolean
open_stream (VtFileWriter *writer, const char *path)
{
  int descriptor = find_descriptor (path);
  GStatBuf old;

  if (descriptor >= 0)
    return open_descriptor (writer, descriptor);
  if (g_stat (path, &old) != 0)
    {
      writer->target = g_strdup (path);
      return errno == ENOENT && open_temporary (writer, 0666);
    }
  if (!S_ISREG (old.st_mode))
    {
      writer->stream = g_fopen (path, "ae");
      return writer->stream != NULL;
    }

  writer->target = realpath (path, NULL);
  if (writer->target == NULL || g_access (writer->target, W_OK) != 0
      || !open_temporary (writer, (int) (old.st_mode & 0777)))
    return FALSE;
  /* This undoes the umask. It may fail, on a file system that has no permissions to keep. */
  fchmod (fileno (writer->stream), old.st_mode & 0777);
  return TRUE;
}

VtFileWriter *
vt_file_writer_new (GFile *file, GError **error)
{
  g_autoptr (VtFileWriter) writer = g_new0 (VtFileWriter, 1);
  const char *path = g_file_peek_path (file);

  writer->name = vt_file_describe (file);
  errno = ENOTSUP;
  if (path != NULL && open_stream (writer, path))
    return g_steal_pointer (&writer);
  fail (writer, error);
  return NULL;
}

gboolean
vt_file_writer_add (VtFileWriter *writer, gconstpointer data, gsize size, GError **error)
{
  if ((size > 0 && fwrite (data, size, 1, writer->stream) != 1)
      || (writer->temporary == NULL && fflush (writer->stream) != 0))
    return fail (writer, error);
  return TRUE;
}

/* Locks the file at @path, which is open as @descriptor. FALSE if another writer has it, or has
 * just replaced it. */
static gboolean
claim (int descriptor, const char *path)
{
  struct stat held, named;

  if (flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return FALSE;
  return fstat (descriptor, &held) == 0 && stat (path, &named) == 0 && held.st_ino == named.st_ino;
}

/* A writer keeps its file locked until it is freed. */
static gboolean
replace_target (const VtFileWriter *writer, GError **error)
{
  /* Unlike a rename, this fails if another writer got there first. */
  if (link (writer->temporary, writer->target) == 0)
    return g_unlink (writer->temporary) == 0 || fail (writer, error);

  int old = open (writer->target, O_WRONLY | O_CLOEXEC);
  gboolean replaced =
      old < 0 || claim (old, writer->target)
          ? g_rename (writer->temporary, writer->target) == 0 || fail (writer, error)
          : vt_error_at (
              error, VT_ERROR_FAILED, writer->name, 0, 0,
              _("another run is writing this file; wait for it, or choose another name"));

  if (old >= 0)
    close (old);
  return replaced;
}

gboolean
vt_file_writer_commit (VtFileWriter *writer, GError **error)
{
  if (writer->temporary == NULL)
    return TRUE;
  if (fflush (writer->stream) != 0 || g_fsync (fileno (writer->stream)) != 0)
    return fail (writer, error);
  if (!replace_target (writer, error))
    return FALSE;
  g_clear_pointer (&writer->temporary, g_free);
  return TRUE;
}

void
vt_file_writer_free (VtFileWriter *writer)
{
  g_clear_pointer (&writer->stream, fclose);
  if (writer->temporary != NULL)
    g_unlink (writer->temporary);
  g_free (writer->temporary);
  g_free (writer->target);
  g_free (writer->name);
  g_free (writer);
}

gboolean
vt_file_is_stream (GFile *file)
{
  const char *path = g_file_peek_path (file);

  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL
         || (path != NULL && find_descriptor (path) >= 0);
}

gboolean
vt_file_check_writable (GFile *file, GError **error)
{
  /* Whoever reads a pipe would take the trial for the whole file. */
  if (vt_file_is_stream (file))
    return TRUE;

  g_autoptr (VtFileWriter) trial = vt_file_writer_new (file, error);
  return trial != NULL;
}

gboolean
vt_file_write (GFile *file, gconstpointer data, gsize size, GError **error)
{
  g_autoptr (VtFileWriter) writer = vt_file_writer_new (file, error);

  return writer != NULL && vt_file_writer_add (writer, data, size, error)
         && vt_file_writer_commit (writer, error);
}

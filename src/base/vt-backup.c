#include "base/vt-backup.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/vt-error.h"
#include "base/vt-file-writer.h"

#define CHEAP_BACKUPS_KEPT 3

#define NANOSECONDS_PER_MILLISECOND 1000000

struct _VtBackup
{
  char *path; /* with links resolved; NULL for a stream */
  char *copy; /* NULL if there was nothing to keep */
  struct stat old;
};

/* A cheap file is marked in the digits of its modification time below the millisecond, which are
 * set to a hash of its size and time. Any edit undoes that, and it needs neither extended
 * attributes nor a list of files. Where times are coarser, no file counts as cheap. */
static long
get_marked_nanoseconds (const struct stat *file)
{
  guint64 hash = (guint64) file->st_size * 7919 + (guint64) file->st_mtim.tv_sec * 104729;
  long nanoseconds = file->st_mtim.tv_nsec;

  return nanoseconds - nanoseconds % NANOSECONDS_PER_MILLISECOND
         + (long) (hash % NANOSECONDS_PER_MILLISECOND | 1);
}

static gboolean
is_cheap (const struct stat *file)
{
  return file->st_mtim.tv_nsec == get_marked_nanoseconds (file);
}

static void
mark_as_cheap (const char *path, const struct stat *file)
{
  const struct timespec times[] = { { .tv_nsec = UTIME_OMIT },
                                    { file->st_mtim.tv_sec, get_marked_nanoseconds (file) } };

  utimensat (AT_FDCWD, path, times, 0);
}

static char *
name_backup (const char *path, guint number)
{
  return g_strdup_printf ("%s.~%u~", path, number);
}

static int
compare_falling (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a < *(const guint *) b) - (*(const guint *) a > *(const guint *) b);
}

/* The numbers of the backups of @path, newest first. */
static GArray *
list_backups (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path), *base = g_path_get_basename (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_prefix (name, base) && g_str_has_prefix (name + strlen (base), ".~"))
      {
        char *end;
        guint number = g_ascii_strtoull (name + strlen (base) + 2, &end, 10);

        if (g_str_equal (end, "~"))
          g_array_append_val (numbers, number);
      }
  g_array_sort (numbers, compare_falling);
  return numbers;
}

static void
remove_old_cheap_backups (const char *path)
{
  g_autoptr (GArray) numbers = list_backups (path);
  guint n_cheap = 0;

  for (guint i = 0; i < numbers->len; i++)
    {
      g_autofree char *name = name_backup (path, g_array_index (numbers, guint, i));
      struct stat file;

      if (lstat (name, &file) == 0 && is_cheap (&file) && ++n_cheap > CHEAP_BACKUPS_KEPT)
        g_unlink (name);
    }
}

/* Files are replaced by renaming, so a second link keeps the old one. Sets errno if it fails. */
static gboolean
make_copy (VtBackup *backup)
{
  g_autoptr (GArray) numbers = list_backups (backup->path);
  guint number = numbers->len > 0 ? g_array_index (numbers, guint, 0) : 0;

  do
    {
      g_free (backup->copy);
      backup->copy = name_backup (backup->path, ++number);
      if (link (backup->path, backup->copy) == 0)
        return TRUE;
    }
  while (errno == EEXIST);

  /* Not every file system has links. */
  int cause = errno;
  g_autoptr (GFile) from = g_file_new_for_path (backup->path),
                    to = g_file_new_for_path (backup->copy);
  gboolean copied = g_file_copy (from, to, G_FILE_COPY_ALL_METADATA, NULL, NULL, NULL, NULL);
  errno = cause;
  return copied;
}

static void
free_backup (VtBackup *backup)
{
  g_free (backup->path);
  g_free (backup->copy);
  g_free (backup);
}

VtBackup *
vt_backup_begin (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  VtBackup *backup = g_new0 (VtBackup, 1);

  if (vt_file_is_stream (file))
    return backup;
  backup->path =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? realpath (path, NULL) : g_strdup (path);
  if (backup->path == NULL || stat (path, &backup->old) != 0 || !S_ISREG (backup->old.st_mode)
      || backup->old.st_size == 0 || make_copy (backup))
    return backup;

  const char *cause = g_strerror (errno);
  g_autofree char *name = g_filename_display_name (path);
  g_set_error_literal (error, VT_ERROR, VT_ERROR_FAILED, cause);
  g_prefix_error (error, _("%s: could not be written: "), name);
  free_backup (backup);
  return NULL;
}

/* Whether all that the file now holds is at the start of the copy. */
static gboolean
repeats_copy (const VtBackup *backup)
{
  g_autoptr (GMappedFile) now = g_mapped_file_new (backup->path, FALSE, NULL);
  g_autoptr (GMappedFile) copy = g_mapped_file_new (backup->copy, FALSE, NULL);
  gsize length = now != NULL ? g_mapped_file_get_length (now) : 0;

  return length > 0 && copy != NULL && length <= g_mapped_file_get_length (copy)
         && memcmp (g_mapped_file_get_contents (now), g_mapped_file_get_contents (copy), length)
                == 0;
}

static char *
settle (const VtBackup *backup, const struct stat *now, VtWriting writing)
{
  gboolean replaced = now->st_ino != backup->old.st_ino;
  gboolean cheap = replaced && writing == VT_WRITING_CHEAP;
  g_autofree char *name = g_filename_display_name (backup->path);
  g_autofree char *copy = g_filename_display_name (backup->copy != NULL ? backup->copy : "");
  char *note = NULL;

  if (backup->copy != NULL)
    {
      if (!replaced || (now->st_size == backup->old.st_size && repeats_copy (backup)))
        {
          g_unlink (backup->copy);
          cheap &= is_cheap (&backup->old);
        }
      else if (writing == VT_WRITING_INTERRUPTED && repeats_copy (backup)
               && g_rename (backup->copy, backup->path) == 0)
        {
          note = g_strdup_printf (_("%s: the earlier file held these rows and more, so it stays"),
                                     name);
        }
      else
        {
          note = g_strdup_printf (_("%s: the earlier file is kept as %s"), name, copy);
          remove_old_cheap_backups (backup->path);
        }
    }
  if (cheap)
    mark_as_cheap (backup->path, now);
  return note;
}

char *
vt_backup_finish (VtBackup *backup, VtWriting writing)
{
  struct stat now;
  char *note = NULL;

  if (backup->path != NULL && stat (backup->path, &now) == 0)
    note = settle (backup, &now, writing);
  free_backup (backup);
  return note;
}

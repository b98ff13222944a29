#include "app/model/vt-scratch.h"

/* A map may still be in use, in this window or another, long after the next was generated. */
#define KEPT_SECONDS (7 * G_TIME_SPAN_DAY / G_USEC_PER_SEC)

static GFile *
get_scratch (void)
{
  return g_file_new_build_filename (g_get_user_cache_dir (), "vantage", "scratch", NULL);
}

/* Links are deleted, never followed. */
static void
delete_older (GFile *folder, guint64 time)
{
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, "standard::name,standard::type,time::modified",
                                 G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, &info, &child, NULL, NULL)
         && info != NULL)
    if (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) < time)
      {
        if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
          delete_older (child, time);
        g_file_delete (child, NULL, NULL);
      }
}

/* The folder is named for the contents, so that no other window, watching a map of the same name,
 * loads this one. */
GFile *
vt_scratch_add (const char *name, const char *contents)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, contents, -1);
  g_autofree char *own = g_strndup (checksum, 8);
  g_autoptr (GFile) scratch = get_scratch ();
  g_autoptr (GFile) folder = g_file_get_child (scratch, own);

  delete_older (scratch, g_get_real_time () / G_USEC_PER_SEC - KEPT_SECONDS);
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  return g_file_get_child (folder, name);
}

gboolean
vt_scratch_holds (GFile *file)
{
  g_autoptr (GFile) scratch = get_scratch ();

  return g_file_has_prefix (file, scratch);
}

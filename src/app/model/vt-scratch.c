#include "app/model/vt-scratch.h"

#include "base/vt-file.h"

static GFile *
get_scratch (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "vantage", "mazes", NULL);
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

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  return g_file_get_child (folder, name);
}

gboolean
vt_scratch_holds (GFile *file)
{
  g_autoptr (GFile) scratch = get_scratch ();

  return g_file_has_prefix (file, scratch);
}

void
vt_scratch_shorten_name (GString *messages, GFile *file)
{
  if (file == NULL || !vt_scratch_holds (file))
    return;

  g_autofree char *name = vt_file_describe (file), *stem = vt_file_stem (name);
  g_string_replace (messages, name, stem, 0);
}

#include "app/coach/vt-search-folder.h"

#include "base/vt-file.h"

GFile *
vt_search_folder_get_rules (GFile *folder, const VtSearchFile *file)
{
  g_autofree char *name = g_strconcat (file->label, ".rules", NULL);

  return g_file_get_child (folder, name);
}

GFile *
vt_search_folder_save (const VtSearchReport *report, const char *kind, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y-%m-%d-%H%M%S");
  g_autofree char *name = g_strjoin ("-", kind, time, NULL);
  g_autoptr (GFile) folder =
      g_file_new_build_filename (g_get_user_data_dir (), "vantage", "searches", name, NULL);
  g_autoptr (GFile) page = g_file_get_child (folder, "report.html");

  if (!g_file_make_directory_with_parents (folder, NULL, error))
    return NULL;
  for (guint i = 0; i < report->files->len; i++)
    {
      const VtSearchFile *member = &g_array_index (report->files, VtSearchFile, i);
      g_autoptr (GFile) file = vt_search_folder_get_rules (folder, member);
      const char *text = vt_rules_get_text (member->rules);

      if (!vt_file_write (file, text, strlen (text), error))
        return NULL;
    }
  return vt_search_report_save_page (report, NULL, page, error) ? g_steal_pointer (&folder) : NULL;
}

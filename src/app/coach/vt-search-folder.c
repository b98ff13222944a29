#include "app/coach/vt-search-folder.h"

#include "app/coach/vt-search-list.h"
#include "base/vt-file.h"
#include "study/vt-stored-chart.h"

#define PAGE_NAME "report.html"

/* The names come out of a study, and so must not lead out of the folder. */
static GFile *
get_child (GFile *folder, const char *stem, const char *extension)
{
  g_autofree char *name = g_strconcat (*stem == '.' ? "_" : "", stem, extension, NULL);

  return g_file_get_child (folder, g_strdelimit (name, G_DIR_SEPARATOR_S, '_'));
}

GFile *
vt_search_folder_get_rules (GFile *folder, const char *label)
{
  return get_child (folder, label, ".rules");
}

VtEntry *
vt_search_folder_make_entry (const VtSearchReport *report, const char *key)
{
  g_autofree char *page = vt_search_report_make_page (report, NULL);
  GVariantBuilder files = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ss)"));
  GVariantDict contents = G_VARIANT_DICT_INIT (NULL);
  VtEntry *entry = vt_entry_new (VT_SEARCH_ENTRY_KIND, key);

  for (guint i = 0; i < report->files->len; i++)
    {
      const VtSearchFile *file = &g_array_index (report->files, VtSearchFile, i);

      g_variant_builder_add (&files, "(ss)", file->label, vt_rules_get_text (file->rules));
    }
  g_variant_dict_insert_value (&contents, "files", g_variant_builder_end (&files));
  g_variant_dict_insert_value (&contents, "chart", vt_stored_chart_pack (report->chart));
  g_variant_dict_insert (&contents, "page", "s", page);
  vt_entry_set_contents (entry, &contents);
  vt_entry_set_heading (entry, vt_chart_get_title (report->chart), report->sentence, NULL);
  return entry;
}

/* Takes @file. One that is there may have been edited since. */
static gboolean
write_if_missing (GFile *file, const char *text, GError **error)
{
  g_autoptr (GFile) owned = file;

  return g_file_query_exists (owned, NULL) || vt_file_write (owned, text, strlen (text), error);
}

GFile *
vt_search_folder_fill (const VtEntry *entry, GPtrArray *labels, GError **error)
{
  g_autoptr (GFile) searches =
      g_file_new_build_filename (g_get_user_data_dir (), "vantage", "searches", NULL);
  g_autoptr (GFile) folder = get_child (searches, entry->key, "");
  g_autoptr (GVariantIter) files = NULL;
  const char *label, *text = "";

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  g_variant_lookup (entry->contents, "page", "&s", &text);
  if (!write_if_missing (g_file_get_child (folder, PAGE_NAME), text, error))
    return NULL;
  g_variant_lookup (entry->contents, "files", "a(ss)", &files);
  while (files != NULL && g_variant_iter_next (files, "(&s&s)", &label, &text))
    {
      if (!write_if_missing (vt_search_folder_get_rules (folder, label), text, error))
        return NULL;
      g_ptr_array_add (labels, g_strdup (label));
    }
  return g_steal_pointer (&folder);
}

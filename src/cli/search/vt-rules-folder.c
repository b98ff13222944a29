#include "cli/search/vt-rules-folder.h"

#include "cli/vt-output-guard.h"

gboolean
vt_rules_folder_write (const VtSearchOptions *options,
                       const char *name,
                       const VtRules *rules,
                       GError **error)
{
  g_autofree char *path = g_build_filename (options->output, name, NULL);

  /* If this fails, so does the writing, with a message. */
  g_mkdir_with_parents (options->output, 0777);
  return vt_call_back_up (options->call, path, error) && vt_search_write_rules (rules, path, error);
}

#include "cli/vt-output-guard.h"

#include <glib/gi18n.h>

#include "base/vt-backup.h"
#include "base/vt-file.h"

/* The path that @entry was given, or NULL if it has none or is no output. */
static const char *
get_output (const GOptionEntry *entry)
{
  static const char *const outputs[] = { "output", "record", "csv", "chart", "report", NULL };

  if (entry->arg != G_OPTION_ARG_FILENAME || !g_strv_contains (outputs, entry->long_name))
    return NULL;
  return *(char **) entry->arg_data;
}

static gboolean
names_file (const GOptionEntry *entry, const char *path)
{
  if (entry->arg == G_OPTION_ARG_FILENAME)
    {
      const char *value = *(char **) entry->arg_data;
      return value != NULL && vt_path_is_same_file (value, path);
    }
  if (entry->arg == G_OPTION_ARG_FILENAME_ARRAY)
    for (char **value = *(GStrv *) entry->arg_data; value != NULL && *value != NULL; value++)
      if (vt_path_is_same_file (*value, path))
        return TRUE;
  return FALSE;
}

static gboolean
refuse_replacing (const GOptionEntry *output, GError **error)
{
  g_autofree char *name = g_filename_display_name (get_output (output));

  return vt_usage_error (error, _("--%s would replace “%s”, which this command also uses"),
                                   output->long_name, name);
}

static gboolean
check_extension (const GOptionEntry *output, GError **error)
{
  static const char *const handwritten[] = { ".rules", ".dia", ".map", ".tmx", ".tmj", ".ini" };
  g_autofree char *name = g_filename_display_name (get_output (output));

  for (guint i = 0; i < G_N_ELEMENTS (handwritten); i++)
    if (vt_file_has_extension (name, handwritten[i])
        && !vt_file_has_extension (output->arg_description, handwritten[i]))
      return vt_usage_error (error,
                             _("--%s does not write %s files; choose another name than “%s”"),
                                output->long_name, handwritten[i], name);
  return TRUE;
}

static gboolean
check_output (const VtCall *call, const GOptionEntry *output, GError **error)
{
  const char *path = get_output (output);

  if (path[0] == '\0')
    return vt_usage_error (error, _("--%s takes the name of a file"), output->long_name);
  for (guint i = 0; i < call->entries->len; i++)
    {
      const GOptionEntry *other = &g_array_index (call->entries, GOptionEntry, i);

      if (other != output && names_file (other, path))
        return refuse_replacing (output, error);
    }
  return check_extension (output, error);
}

gboolean
vt_call_back_up (const VtCall *call, const char *path, GError **error)
{
  VtBackup *backup = vt_backup_begin (path, error);

  if (backup != NULL)
    g_ptr_array_add (call->backups, backup);
  return backup != NULL;
}

gboolean
vt_call_guard_outputs (VtCall *call, GError **error)
{
  const GOptionEntry *first = &g_array_index (call->entries, GOptionEntry, 0),
                     *end = first + call->entries->len;

  for (const GOptionEntry *entry = first; entry < end; entry++)
    {
      call->resumes |= g_str_equal (entry->long_name, "resume") && *(gboolean *) entry->arg_data;
      if (get_output (entry) != NULL && !check_output (call, entry, error))
        return FALSE;
    }
  for (const GOptionEntry *entry = first; entry < end; entry++)
    if (get_output (entry) != NULL && !(call->resumes && g_str_equal (entry->long_name, "csv"))
        && !vt_call_back_up (call, get_output (entry), error))
      return FALSE;
  return TRUE;
}

gboolean
vt_call_protect_file (const VtCall *call, const char *path, GError **error)
{
  for (guint i = 0; i < call->entries->len; i++)
    {
      const GOptionEntry *entry = &g_array_index (call->entries, GOptionEntry, i);

      if (get_output (entry) != NULL && names_file (entry, path))
        return refuse_replacing (entry, error);
    }
  return TRUE;
}

gboolean
vt_call_protect_map (const VtCall *call, const VtMap *map, GError **error)
{
  for (guint i = 0; map->files[i] != NULL; i++)
    if (!vt_call_protect_file (call, map->files[i], error))
      return FALSE;
  return TRUE;
}

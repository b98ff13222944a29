/* "check": the errors and warnings of rule files. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "sim/vt-setup.h"
#include "sim/vt-words.h"

static JsonArray *
describe_diagnostics (GBytes *text, gboolean errors)
{
  g_autoptr (GPtrArray) diagnostics = vt_rules_diagnose (
      g_bytes_get_data (text, NULL), g_bytes_get_size (text), vt_game_vocabulary ());
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < diagnostics->len; i++)
    {
      const VtDiagnostic *diagnostic = g_ptr_array_index (diagnostics, i);
      if (diagnostic->is_error != errors)
        continue;

      JsonObject *object = json_object_new ();
      json_object_set_int_member (object, "line", diagnostic->line);
      json_object_set_int_member (object, "column", diagnostic->column);
      json_object_set_string_member (object, "message", diagnostic->message);
      json_object_set_string_member (object, "suggestion", diagnostic->replacement);
      json_array_add_object_element (array, object);
    }
  return array;
}

/* Prints the file's warnings, and adds it to @files. @space may be NULL. */
static gboolean
check_file (const VtCall *call,
            const char *argument,
            const VtSpace *space,
            JsonArray *files,
            GError **error)
{
  g_autoptr (GFile) file = vt_file_find (argument, VT_BUILTIN_RULES, error);
  g_autoptr (GBytes) text = file ? vt_file_read (file, VT_MAX_RULES_SIZE, NULL, error) : NULL;
  if (text == NULL)
    return FALSE;

  g_autofree char *name = vt_file_describe (file);
  JsonObject *object = json_object_new ();
  json_object_set_string_member (object, "file", name);
  json_object_set_array_member (object, "errors", describe_diagnostics (text, TRUE));
  json_object_set_array_member (object, "warnings", describe_diagnostics (text, FALSE));
  json_array_add_object_element (files, object);

  g_autoptr (VtRules) rules = vt_rules_parse (
      name, g_bytes_get_data (text, NULL), g_bytes_get_size (text), vt_game_vocabulary (), error);
  if (rules == NULL)
    return FALSE;

  g_auto (GStrv) missing = space != NULL ? vt_setup_check_places (space, rules) : NULL;
  guint count;
  vt_print_warnings (vt_rules_get_warnings (rules));
  if (missing != NULL)
    vt_print_warnings ((const char *const *) missing);
  vt_rules_get_rules (rules, &count);
  if (!call->json)
    g_print (ngettext ("%s: %u rule, no errors\n", "%s: %u rules, no errors\n", count), name,
             count);
  return TRUE;
}

static gboolean
run (VtCall *call, GError **error)
{
  g_autofree char *map = NULL;
  g_autoptr (VtSpace) space = NULL;
  const GOptionEntry entries[] = {
    { "map", 0, 0, G_OPTION_ARG_FILENAME, &map, N_ ("Warn of labels that this map lacks"),
      N_ ("MAP") },
    G_OPTION_ENTRY_NULL,
  };
  VtSettings settings = vt_settings_default ();

  if (!vt_call_parse (call, entries, error))
    return FALSE;
  if (map != NULL && (space = vt_setup_load_space (map, &settings, NULL, error)) == NULL)
    return FALSE;

  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GString) failures = g_string_new (NULL);
  JsonArray *files = json_array_new ();
  for (guint i = 0; i < call->n_arguments; i++)
    {
      g_autoptr (GError) failure = NULL;
      if (!check_file (call, call->arguments[i], space, files, &failure))
        g_string_append_printf (failures, "%s%s", failures->len > 0 ? "\n" : "", failure->message);
    }

  json_object_set_boolean_member (object, "ok", failures->len == 0);
  json_object_set_array_member (object, "files", files);
  if (call->json)
    vt_print_json (object);
  return failures->len == 0
         || vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0, "%s", failures->str);
}

const VtCommand vt_command_check = {
  .name = "check",
  .usage = N_ ("RULES…"),
  .summary = N_ ("List the errors and warnings of rule files"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run,
};

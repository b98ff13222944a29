/* "check": the errors and warnings of rule files. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "sim/vt-setup.h"
#include "sim/vt-words.h"

static JsonObject *
add_file (JsonArray *files, const char *name)
{
  JsonObject *file = json_object_new ();

  json_object_set_string_member (file, "file", name);
  json_object_set_array_member (file, "errors", json_array_new ());
  json_object_set_array_member (file, "warnings", json_array_new ());
  json_array_add_object_element (files, file);
  return file;
}

static void
add_diagnostic (gpointer data, gpointer file)
{
  const VtDiagnostic *diagnostic = data;
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "line", diagnostic->line);
  json_object_set_int_member (object, "column", diagnostic->column);
  json_object_set_string_member (object, "message", diagnostic->message);
  json_object_set_string_member (object, "suggestion", diagnostic->replacement);
  json_array_add_object_element (
      json_object_get_array_member (file, diagnostic->is_error ? "errors" : "warnings"), object);
}

static void
check_places (const VtSpace *space, const VtRules *rules, JsonObject *file)
{
  g_autoptr (GPtrArray) diagnostics = vt_setup_diagnose_places (space, rules);
  g_auto (GStrv) warnings = vt_setup_check_places (space, rules);

  g_ptr_array_foreach (diagnostics, add_diagnostic, file);
  vt_print_warnings ((const char *const *) warnings);
}

/* Prints the file's warnings, and adds it to @files. @space may be NULL. */
static gboolean
check_file (const VtCall *call,
            const char *argument,
            const VtSpace *space,
            JsonArray *files,
            GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFile) file = vt_file_find (argument, VT_BUILTIN_RULES, &cause);
  g_autoptr (GBytes) bytes = file ? vt_file_read (file, VT_MAX_RULES_SIZE, NULL, &cause) : NULL;
  g_autofree char *name = file ? vt_file_describe (file) : g_filename_display_name (argument);
  JsonObject *object = add_file (files, name);

  if (bytes == NULL)
    {
      add_diagnostic (&(VtDiagnostic){ .is_error = TRUE, .message = cause->message }, object);
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  g_autoptr (GPtrArray) diagnostics = vt_rules_diagnose (text, length, vt_game_vocabulary ());
  g_autoptr (VtRules) rules = vt_rules_parse (name, text, length, vt_game_vocabulary (), error);
  g_ptr_array_foreach (diagnostics, add_diagnostic, object);
  if (rules == NULL)
    return FALSE;

  guint count;
  vt_print_warnings (vt_rules_get_warnings (rules));
  if (space != NULL)
    check_places (space, rules, object);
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

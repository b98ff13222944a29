#include "cli/vt-command.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "cli/vt-output-guard.h"

const char *
vt_command_get_usage (const VtCommand *command)
{
  /* To gettext, the empty string names the catalogue's header. */
  return *command->usage != '\0' ? _(command->usage) : "";
}

gboolean
vt_command_invoke (const VtCommand *command, char **words, GError **error)
{
  g_autoptr (GOptionContext) options = g_option_context_new (vt_command_get_usage (command));
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (GOptionEntry));
  VtCall call = { .command = command, .options = options, .entries = entries, .words = words };

  g_option_context_set_summary (options, _(command->summary));
  gboolean done = command->run (&call, error);
  g_strfreev (call.arguments);
  return done;
}

void
vt_call_add_options (VtCall *call, const GOptionEntry *entries)
{
  g_option_context_add_main_entries (call->options, entries, GETTEXT_PACKAGE);
  for (const GOptionEntry *entry = entries; entry->long_name != NULL; entry++)
    g_array_append_vals (call->entries, entry, 1);
}

gboolean
vt_call_parse (VtCall *call, const GOptionEntry *entries, GError **error)
{
  const GOptionEntry json[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_ ("Print one JSON object") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry remaining[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->arguments },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) cause = NULL;

  if (entries != NULL)
    vt_call_add_options (call, entries);
  if (call->command->has_json)
    vt_call_add_options (call, json);
  vt_call_add_options (call, remaining);

  g_strv_builder_add (builder, call->command->name);
  g_strv_builder_addv (builder, (const char **) call->words);
  g_auto (GStrv) line = g_strv_builder_end (builder);
  if (!g_option_context_parse_strv (call->options, &line, &cause))
    return vt_usage_error (error, "%s", cause->message);

  if (call->arguments == NULL)
    call->arguments = g_new0 (char *, 1);
  call->n_arguments = g_strv_length (call->arguments);
  if (call->n_arguments < call->command->min_arguments)
    return vt_usage_error (error, _("an argument is missing"));
  if (call->n_arguments > call->command->max_arguments)
    return vt_usage_error (error, _("the argument “%s” is one too many"),
                                     call->arguments[call->command->max_arguments]);
  return vt_call_check_outputs (call, error);
}

gboolean
vt_usage_error (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (VT_ERROR, VT_ERROR_USAGE, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
vt_option_require (const char *option, gconstpointer value, GError **error)
{
  return value != NULL || vt_usage_error (error, _("%s is needed"), option);
}

gboolean
vt_option_parse_whole (const char *option,
                       const char *text,
                       guint64 low,
                       guint64 high,
                       guint64 *value,
                       GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, low, high, value, NULL))
    return TRUE;
  return vt_usage_error (error, _("%s takes a whole number from %s to %s, not “%s”"), option,
                                   vt_number_text ((double) low).text,
                                   vt_number_text ((double) high).text, text);
}

gboolean
vt_option_parse_number (const char *option,
                        const char *text,
                        double low,
                        double high,
                        double *value,
                        GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (text == NULL)
    return TRUE;
  if (!vt_number_parse (text, value, &cause))
    return vt_usage_error (error, "%s: %s", option, cause->message);
  if (*value < low || *value > high)
    return vt_usage_error (error, _("%s takes a number from %s to %s, not “%s”"), option,
                                     vt_number_text (low).text, vt_number_text (high).text, text);
  return TRUE;
}

gboolean
vt_option_parse_size (const char *option,
                      const char *text,
                      guint low,
                      guint high,
                      guint *width,
                      guint *height,
                      GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) sides = g_strsplit_set (text, "xX", -1);
  guint64 across, down;
  if (g_strv_length (sides) != 2
      || !g_ascii_string_to_unsigned (sides[0], 10, low, high, &across, NULL)
      || !g_ascii_string_to_unsigned (sides[1], 10, low, high, &down, NULL))
    return vt_usage_error (
        error, _("%s takes WIDTHxHEIGHT, each within the limits of %u to %u, not “%s”"), option,
                  low, high, text);
  *width = across;
  *height = down;
  return TRUE;
}

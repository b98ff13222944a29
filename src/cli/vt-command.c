#include "cli/vt-command.h"

#include <glib/gi18n.h>

#include "base/vt-backup.h"
#include "cli/vt-output-guard.h"

/* What a command wrote within this time is cheap to make again. */
#define QUICK_SECONDS 30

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
  g_autoptr (GPtrArray) backups = g_ptr_array_new ();
  VtCall call = { command, options, entries, words, .backups = backups };
  gint64 quick_until = g_get_monotonic_time () + QUICK_SECONDS * G_TIME_SPAN_SECOND;
  VtWriting writing = VT_WRITING_CHEAP;

  g_option_context_set_summary (options, _(command->summary));
  gboolean done = command->run (&call, error);
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    writing = VT_WRITING_INTERRUPTED;
  else if (call.resumes || g_get_monotonic_time () > quick_until)
    writing = VT_WRITING_COSTLY;
  for (guint i = 0; i < backups->len; i++)
    {
      g_autofree char *note = vt_backup_finish (backups->pdata[i], writing);

      if (note != NULL)
        g_printerr ("%s\n", note);
    }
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
  return vt_call_guard_outputs (call, error);
}

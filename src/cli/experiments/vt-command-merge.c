/* vantage-cli merge: an experiment's results, from the results files of its shards. */
#include <glib/gi18n.h>

#include "cli/experiments/vt-batch-options.h"
#include "cli/vt-commands.h"
#include "kinds/vt-kinds.h"

static gboolean
run_merge (VtCall *call, GError **error)
{
  g_auto (VtBatchOptions) options = { 0 };
  g_autoptr (VtArchive) archive = vt_archive_new (vt_kinds);
  gboolean why = FALSE;
  const GOptionEntry entries[] = {
    { "why", 0, 0, G_OPTION_ARG_NONE, &why,
      N_ ("Play the matches again, for states, rule coverage and heatmaps") },
    G_OPTION_ENTRY_NULL,
  };
  VtPlan *plan;

  vt_batch_options_add (&options, call);
  if (!vt_call_parse (call, entries, error) || !vt_batch_options_finish (&options, call, error))
    return FALSE;
  if (why && options.csv != NULL)
    return vt_usage_error (error, _("give --why or --csv, but not both"));

  for (guint i = 0; i < call->n_arguments; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (call->arguments[i]);

      if (!vt_archive_read (archive, file, NULL, error))
        return FALSE;
    }
  plan = vt_archive_merge (archive, error);
  return plan != NULL && (!why || vt_plan_load_inputs (plan, NULL, error))
         && vt_batch_options_run (&options, plan, why ? NULL : archive, error);
}

const VtCommand vt_command_merge = {
  .name = "merge",
  .usage = "CSV…",
  .summary = N_ ("Report on an experiment from the results files of its shards"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run_merge,
};

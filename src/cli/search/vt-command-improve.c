/* vantage-cli improve: suggests a few edits of a rule file. */
#include <glib/gi18n.h>

#include "cli/search/vt-search-options.h"
#include "cli/vt-commands.h"
#include "search/vt-improve.h"

typedef struct
{
  const VtSearchOptions *options;
  guint64 max_edits;
  VtImprovement *improvement;
} Coaching;

static gboolean
improve (gpointer data, GError **error)
{
  Coaching *coaching = data;
  const VtSearchOptions *options = coaching->options;

  coaching->improvement =
      vt_improve (options->search, options->bed, options->rules->pdata[0], coaching->max_edits,
                  (const char *const *) options->barred, NULL, NULL, error);
  return coaching->improvement != NULL;
}

static gboolean
run (VtCall *call, GError **error)
{
  g_auto (VtSearchOptions) options = { 0 };
  g_autofree char *edits = NULL;
  Coaching coaching = { &options, VT_IMPROVE_DEFAULT_EDITS };
  const GOptionEntry entries[] = {
    { "edits", 0, 0, G_OPTION_ARG_STRING, &edits, N_ ("Make at most this many edits (default: 3)"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!vt_search_options_parse (&options, call, VT_SEARCH_EDITS_FILE, entries, error)
      || !vt_option_parse_whole ("--edits", edits, 1, VT_IMPROVE_MAX_EDITS, &coaching.max_edits,
                                 error))
    return FALSE;

  g_autofree char *question = g_strdup_printf ("%u", (guint) coaching.max_edits);
  if (!vt_search_options_run (&options, question, improve, &coaching, error))
    return FALSE;

  g_autoptr (VtImprovement) improvement = coaching.improvement;
  g_autoptr (VtSearchReport) report = vt_improve_report (options.search, improvement);
  return vt_search_write_rules (vt_gain_get_best (improvement->gain), options.output, error)
         && vt_search_options_report (&options, report, error);
}

const VtCommand vt_command_improve = {
  .name = "improve",
  .usage = N_ ("A --against RULES… --map MAP [--edits N] -o OUT.rules"),
  .summary = N_ ("Suggest a few edits that make a rule file better"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run,
};

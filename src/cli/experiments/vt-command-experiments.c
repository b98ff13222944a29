/* The commands that play an experiment: compare, tournament, sweep, ablate and map report. */
#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "cli/experiments/vt-request.h"
#include "cli/vt-commands.h"

/* Where --until-decided gives up, unless --pairs says otherwise. */
#define UNTIL_DECIDED_PAIRS 10000

static gboolean
run_compare (VtCall *call, GError **error)
{
  g_auto (VtRequest) request = { 0 };
  VtExperiment *experiment = &request.experiment;
  const GOptionEntry entries[] = {
    { "until-decided", 0, 0, G_OPTION_ARG_NONE, &experiment->until_decided,
      N_ ("Stop as soon as there is a verdict; --pairs is then the most to play") },
    G_OPTION_ENTRY_NULL,
  };

  vt_request_add_opponents (&request, call);
  if (!vt_request_parse (&request, call, VT_EXPERIMENT_COMPARE, entries, error))
    return FALSE;
  if (request.opponent_names == NULL && call->n_arguments > 2)
    return vt_usage_error (error, _("two files are compared; name opponents after --against, or "
                                     "hold a tournament"));
  if (experiment->until_decided && request.shard_text != NULL)
    return vt_usage_error (error, _("--until-decided looks at all seeds in order, so it cannot be "
                                     "used with --shard"));
  if (experiment->until_decided && request.pairs_text == NULL)
    experiment->pairs = UNTIL_DECIDED_PAIRS;
  if (request.opponent_names != NULL)
    experiment->kind = VT_EXPERIMENT_AGAINST;

  return vt_request_load_rules (&request, call->arguments[0], "a", error)
         && vt_request_load_rules (&request, call->arguments[1], "b", error)
         && vt_request_load_opponents (&request, request.opponent_names, NULL, error)
         && vt_request_load_opponents (&request, call->arguments + 2, NULL, error)
         && vt_request_run (&request, error);
}

static gboolean
run_round_robin (VtRequest *request, char **names, GError **error)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (!vt_request_load_rules (request, names[i], NULL, error))
      return FALSE;
  return vt_request_run (request, error);
}

static gboolean
run_tournament (VtCall *call, GError **error)
{
  g_auto (VtRequest) request = { 0 };

  return vt_request_parse (&request, call, VT_EXPERIMENT_TOURNAMENT, NULL, error)
         && run_round_robin (&request, call->arguments, error);
}

static gboolean
run_map_report (VtCall *call, GError **error)
{
  g_auto (VtRequest) request = { 0 };
  g_auto (GStrv) builtin = vt_builtin_list (VT_BUILTIN_RULES);

  return vt_request_parse (&request, call, VT_EXPERIMENT_MAP_REPORT, NULL, error)
         && vt_request_load_maps (&request, (char *[]){ call->arguments[0], NULL }, error)
         && run_round_robin (&request, call->n_arguments > 1 ? call->arguments + 1 : builtin,
                             error);
}

/* The first argument is the file to vary, and any others are opponents. */
static gboolean
run_variants (VtRequest *request, VtCall *call, GError **error)
{
  return vt_option_require ("--against", request->opponent_names, error)
         && vt_request_load_rules (request, call->arguments[0], "a", error)
         && vt_request_load_opponents (request, request->opponent_names, "b", error)
         && vt_request_load_opponents (request, call->arguments + 1, "b", error)
         && vt_request_run (request, error);
}

static gboolean
parse_values (const char *text, GArray *values, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);

  g_array_set_size (values, g_strv_length (words));
  for (guint i = 0; i < values->len; i++)
    if (!vt_option_parse_number ("--values", words[i], -G_MAXDOUBLE, G_MAXDOUBLE,
                                 &g_array_index (values, double, i), error))
      return FALSE;
  return TRUE;
}

static gboolean
run_sweep (VtCall *call, GError **error)
{
  g_auto (VtRequest) request = { 0 };
  g_autofree char *vary = NULL, *values_text = NULL, *steps_text = NULL;
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  guint64 steps = vt_experiment_default (VT_EXPERIMENT_SWEEP).steps;
  const GOptionEntry entries[] = {
    { "vary", 0, 0, G_OPTION_ARG_STRING, &vary, N_ ("The parameter to vary"), N_ ("NAME") },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &steps_text,
      N_ ("Try this many values over the parameter’s range (default 7)"), "N" },
    { "values", 0, 0, G_OPTION_ARG_STRING, &values_text, N_ ("Try these values instead"), "X,Y,…" },
    G_OPTION_ENTRY_NULL,
  };

  vt_request_add_opponents (&request, call);
  if (!vt_request_parse (&request, call, VT_EXPERIMENT_SWEEP, entries, error)
      || !vt_option_require ("--vary", vary, error)
      || !vt_option_parse_whole ("--steps", steps_text, 2, VT_MAX_PLAYERS, &steps, error)
      || (values_text != NULL && !parse_values (values_text, values, error)))
    return FALSE;
  if (steps_text != NULL && values_text != NULL)
    return vt_usage_error (error, _("give --steps or --values, but not both"));

  request.experiment.vary = vary;
  request.experiment.steps = steps;
  request.experiment.values = (gconstpointer) values->data;
  request.experiment.n_values = values->len;
  return run_variants (&request, call, error);
}

static gboolean
run_ablate (VtCall *call, GError **error)
{
  g_auto (VtRequest) request = { 0 };

  vt_request_add_opponents (&request, call);
  return vt_request_parse (&request, call, VT_EXPERIMENT_ABLATE, NULL, error)
         && run_variants (&request, call, error);
}

const VtCommand vt_command_compare = {
  .name = "compare",
  .usage = N_ ("A B [--against RULES…] --map MAP"),
  .summary = N_ ("Find out which of two rule files is better, and why"),
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run_compare,
};

const VtCommand vt_command_tournament = {
  .name = "tournament",
  .usage = N_ ("RULES RULES… --map MAP"),
  .summary = N_ ("Play a round robin, and rate the rule files"),
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run_tournament,
};

const VtCommand vt_command_sweep = {
  .name = "sweep",
  .usage = N_ ("A --vary NAME --against RULES… --map MAP"),
  .summary = N_ ("Find the best value of a parameter"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run_sweep,
};

const VtCommand vt_command_ablate = {
  .name = "ablate",
  .usage = N_ ("A --against RULES… --map MAP"),
  .summary = N_ ("Find out what each rule of a file is worth"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run_ablate,
};

const VtCommand vt_command_map_report = {
  .name = "map report",
  .usage = N_ ("MAP [RULES…]"),
  .summary = N_ ("Show a map’s side advantage, favoured strategies and deadly places"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run_map_report,
};

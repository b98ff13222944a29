/* The command of a kind of experiment, whose arguments and options follow from its descriptor. */
#include <glib/gi18n.h>

#include "base/vt-file-writer.h"
#include "base/vt-file.h"
#include "cli/experiments/vt-batch-options.h"
#include "cli/vt-commands.h"
#include "cli/vt-output.h"
#include "cli/vt-play-options.h"
#include "kinds/vt-kinds.h"

/* Where --until-decided gives up, unless --pairs says otherwise. */
#define UNTIL_DECIDED_PAIRS 10000

typedef struct
{
  VtPlayOptions play;
  VtBatchOptions batch;
  char *pairs, *shard, *vary, *steps, *values;
  GStrv maps, opponents;
} Options;

static void
clear_options (Options *options)
{
  vt_play_options_clear (&options->play);
  vt_batch_options_clear (&options->batch);
  g_free (options->pairs);
  g_free (options->shard);
  g_free (options->vary);
  g_free (options->steps);
  g_free (options->values);
  g_strfreev (options->maps);
  g_strfreev (options->opponents);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static void
add_options (VtCall *call, Options *options, VtExperiment *experiment)
{
  const VtKind *kind = experiment->kind;
  const GOptionEntry of_opponents[] = {
    { "against", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->opponents,
      N_ ("The opponents to measure against"), N_ ("RULES…") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry of_two_files[] = {
    { "until-decided", 0, 0, G_OPTION_ARG_NONE, &experiment->until_decided,
      N_ ("Stop as soon as there is a verdict; --pairs is then the most to play") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry of_param[] = {
    { "vary", 0, 0, G_OPTION_ARG_STRING, &options->vary, N_ ("The parameter to vary"),
      N_ ("NAME") },
    { "steps", 0, 0, G_OPTION_ARG_STRING, &options->steps,
      N_ ("Try this many values over the parameter’s range (default 7)"), "N" },
    { "values", 0, 0, G_OPTION_ARG_STRING, &options->values, N_ ("Try these values instead"),
      "X,Y,…" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry of_all[] = {
    { "map", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->maps,
      N_ ("A map to play on; give it again for more"), N_ ("MAP") },
    { "pairs", 0, 0, G_OPTION_ARG_STRING, &options->pairs,
      N_ ("Seeds to play from both sides, for each map and opponent"), "N" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &options->batch.resume,
      N_ ("Keep the rows that the --csv file holds, and play the rest") },
    { "shard", 0, 0, G_OPTION_ARG_STRING, &options->shard,
      N_ ("Play only part K of N, to merge with the others later"), "K/N" },
    G_OPTION_ENTRY_NULL,
  };

  if (kind->design == VT_DESIGN_PAIRED || kind->with_opponents != NULL)
    vt_call_add_options (call, of_opponents);
  if (kind->n_files == 2)
    vt_call_add_options (call, of_two_files);
  if (kind->varies_param)
    vt_call_add_options (call, of_param);
  vt_call_add_options (call, of_all);
  vt_play_options_add (&options->play, call);
  vt_batch_options_add (&options->batch, call);
}

static gboolean
parse_shard (const char *text, VtExperiment *experiment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", -1);
  guint64 shard, count;

  if (g_strv_length (parts) != 2
      || !g_ascii_string_to_unsigned (parts[1], 10, 1, VT_MAX_SHARDS, &count, NULL)
      || !g_ascii_string_to_unsigned (parts[0], 10, 1, count, &shard, NULL))
    return vt_usage_error (error,
                           _("--shard takes K/N, with K from 1 to N and N up to %d, not “%s”"),
                              VT_MAX_SHARDS, text);
  experiment->shard = shard;
  experiment->n_shards = count;
  return TRUE;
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
check_usage (const VtCall *call,
             const Options *options,
             const VtExperiment *experiment,
             GError **error)
{
  const VtKind *kind = experiment->kind;

  if (!(kind->judges_map || vt_option_require ("--map", options->maps, error))
      || !vt_check_rule_arguments (call->arguments + kind->judges_map, error)
      || (kind->varies_param && !vt_option_require ("--vary", options->vary, error))
      || (kind->design == VT_DESIGN_PAIRED
          && !vt_option_require ("--against", options->opponents, error)))
    return FALSE;
  if (kind->design == VT_DESIGN_HEAD_TO_HEAD && call->n_arguments > 2)
    return vt_usage_error (error, _("two files are compared; name opponents after --against, or "
                                     "hold a tournament"));
  if (experiment->until_decided && options->shard != NULL)
    return vt_usage_error (error, _("--until-decided looks at all seeds in order, so it cannot be "
                                     "used with --shard"));
  if (options->steps != NULL && options->values != NULL)
    return vt_usage_error (error, _("give --steps or --values, but not both"));
  if (options->batch.resume && options->batch.csv == NULL)
    return vt_usage_error (error, _("--resume needs the --csv file to go on from"));
  return TRUE;
}

/* Fills in all of @experiment but its files. */
static gboolean
parse (VtCall *call, Options *options, VtExperiment *experiment, GArray *values, GError **error)
{
  static const char *const sides[] = { "a", "b", NULL };
  guint64 steps = experiment->steps;

  add_options (call, options, experiment);
  if (!vt_call_parse (call, NULL, error))
    return FALSE;
  if (options->opponents != NULL && experiment->kind->with_opponents != NULL)
    experiment->kind = experiment->kind->with_opponents;
  if (experiment->until_decided)
    experiment->pairs = UNTIL_DECIDED_PAIRS;
  if (!check_usage (call, options, experiment, error)
      || !vt_play_options_finish (&options->play, experiment->kind->n_files ? sides : NULL, error)
      || !vt_batch_options_finish (&options->batch, call, error)
      || !vt_option_parse_whole ("--pairs", options->pairs, 1, VT_MAX_PAIRS, &experiment->pairs,
                                 error)
      || !vt_option_parse_whole ("--steps", options->steps, 2, VT_MAX_PLAYERS, &steps, error)
      || (options->values != NULL && !parse_values (options->values, values, error))
      || (options->shard != NULL && !parse_shard (options->shard, experiment, error)))
    return FALSE;

  experiment->seed = options->play.seed;
  experiment->settings = options->play.settings;
  experiment->vary = options->vary;
  experiment->steps = steps;
  experiment->values = (gconstpointer) values->data;
  experiment->n_values = values->len;
  return TRUE;
}

static gboolean
add_loaded (GPtrArray *array, gpointer loaded)
{
  if (loaded != NULL)
    g_ptr_array_add (array, loaded);
  return loaded != NULL;
}

static void
warn_of_missing_labels (const GPtrArray *maps, const GPtrArray *rules)
{
  for (guint i = 0; i < rules->len; i++)
    vt_print_missing_places (maps, rules->pdata[i]);
}

/* With no file yet there is nothing to keep, so a job script can always say --resume. */
static gboolean
read_earlier_rows (const char *csv, const VtPlan *plan, VtArchive *archive, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (csv);

  if (vt_file_is_stream (file))
    return vt_usage_error (error, _("--resume needs a --csv file that it can replace, not a pipe, "
                                    "a device or the command’s own output"));
  return !g_file_query_exists (file, NULL)
         || (vt_archive_read (archive, file, NULL, error)
             && vt_archive_check_resumable (archive, plan, error));
}

/* Each loads up to @limit of the NULL-terminated @names, which may be NULL. */
static gboolean
load_maps (const Options *options, char **names, guint limit, GPtrArray *maps, GError **error)
{
  for (guint i = 0; names != NULL && i < limit && names[i] != NULL; i++)
    if (!add_loaded (maps, vt_play_options_load_space (&options->play, names[i], error)))
      return FALSE;
  return TRUE;
}

static gboolean
load_rules (const Options *options,
            char **names,
            guint limit,
            const char *side,
            GPtrArray *rules,
            GError **error)
{
  for (guint i = 0; names != NULL && i < limit && names[i] != NULL; i++)
    if (!add_loaded (rules, vt_play_options_load_rules (&options->play, names[i], side, error)))
      return FALSE;
  return TRUE;
}

/* Arguments after the kind's own files are opponents. For --param, "b" is the second file or, if
 * there is none, every opponent. */
static gboolean
load_players (const Options *options,
              const VtKind *kind,
              char **names,
              GPtrArray *rules,
              GPtrArray *opponents,
              GError **error)
{
  g_auto (GStrv) builtin = vt_builtin_list (VT_BUILTIN_RULES);
  const char *side = kind->n_files == 1 ? "b" : NULL;

  if (kind->n_files == 0)
    return load_rules (options, names[0] != NULL ? names : builtin, G_MAXUINT, NULL, rules, error);
  return load_rules (options, names, 1, "a", rules, error)
         && load_rules (options, names + 1, kind->n_files - 1, "b", rules, error)
         && load_rules (options, options->opponents, G_MAXUINT, side, opponents, error)
         && load_rules (options, names + kind->n_files, G_MAXUINT, side, opponents, error);
}

static gboolean
run (VtCall *call, GError **error)
{
  VtExperiment experiment = vt_experiment_default (call->command->data);
  guint n_map_arguments = experiment.kind->judges_map;
  g_auto (Options) options = { 0 };
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_space_unref);
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  g_autoptr (GPtrArray) opponents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  g_autoptr (VtArchive) archive = vt_archive_new (vt_kinds);
  g_autoptr (VtPlan) plan = NULL;

  if (!parse (call, &options, &experiment, values, error)
      || !load_maps (&options, call->arguments, n_map_arguments, maps, error)
      || !load_players (&options, experiment.kind, call->arguments + n_map_arguments, rules,
                        opponents, error)
      || !load_maps (&options, options.maps, G_MAXUINT, maps, error))
    return FALSE;
  warn_of_missing_labels (maps, rules);
  warn_of_missing_labels (maps, opponents);

  experiment.maps = (VtSpace **) maps->pdata;
  experiment.n_maps = maps->len;
  experiment.rules = (VtRules **) rules->pdata;
  experiment.n_rules = rules->len;
  experiment.opponents = (VtRules **) opponents->pdata;
  experiment.n_opponents = opponents->len;
  plan = vt_plan_new (&experiment, error);
  return plan != NULL
         && (!options.batch.resume || read_earlier_rows (options.batch.csv, plan, archive, error))
         && vt_batch_options_run (&options.batch, plan, archive, error);
}

VtCommand
vt_command_of_kind (const VtKind *kind)
{
  return (VtCommand){ .name = kind->command,
                      .usage = kind->usage,
                      .summary = kind->summary,
                      .min_arguments = kind->judges_map || kind->n_files == 1 ? 1 : 2,
                      .max_arguments = G_MAXUINT,
                      .has_json = TRUE,
                      .run = run,
                      .data = kind };
}

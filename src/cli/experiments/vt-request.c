#include "cli/experiments/vt-request.h"

#include <glib/gi18n.h>

#include "base/vt-file-writer.h"
#include "base/vt-file.h"
#include "cli/vt-output.h"

void
vt_request_add_opponents (VtRequest *request, VtCall *call)
{
  const GOptionEntry entries[] = {
    { "against", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request->opponent_names,
      N_ ("The opponents to measure against"), N_ ("RULES…") },
    G_OPTION_ENTRY_NULL,
  };

  vt_call_add_options (call, entries);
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
names_map (const char *argument)
{
  static const char *const extensions[] = { ".dia", ".map", ".png", ".jpg", ".jpeg" };
  g_autoptr (GFile) rules = vt_file_find (argument, VT_BUILTIN_RULES, NULL);
  g_autoptr (GFile) map = vt_file_find (argument, VT_BUILTIN_MAP, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (vt_file_has_extension (argument, extensions[i]))
      return TRUE;
  return rules == NULL && map != NULL;
}

/* In "--map crossroads town", the second map would be taken for a rule file. */
static gboolean
check_rule_arguments (char **arguments, GError **error)
{
  for (guint i = 0; arguments[i] != NULL; i++)
    if (names_map (arguments[i]))
      {
        g_autofree char *name = g_filename_display_name (arguments[i]);

        return vt_usage_error (
            error, _("“%s” is a map, not a rule file; repeat --map before each map"), name);
      }
  return TRUE;
}

gboolean
vt_request_parse (VtRequest *request,
                  VtCall *call,
                  VtExperimentKind kind,
                  const GOptionEntry *entries,
                  GError **error)
{
  static const char *const sides[] = { "a", "b", NULL };
  gboolean has_sides = kind != VT_EXPERIMENT_TOURNAMENT && kind != VT_EXPERIMENT_MAP_REPORT;
  VtExperiment *experiment = &request->experiment;
  const GOptionEntry shared[] = {
    { "map", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request->map_names,
      N_ ("A map to play on; give it again for more"), N_ ("MAP") },
    { "pairs", 0, 0, G_OPTION_ARG_STRING, &request->pairs_text,
      N_ ("Seeds to play from both sides, for each map and opponent"), "N" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &request->resume,
      N_ ("Keep the rows that the --csv file holds, and play the rest") },
    { "shard", 0, 0, G_OPTION_ARG_STRING, &request->shard_text,
      N_ ("Play only part K of N, to merge with the others later"), "K/N" },
    G_OPTION_ENTRY_NULL,
  };

  *experiment = vt_experiment_default (kind);
  request->maps = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_space_unref);
  request->rules = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  request->opponents = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  vt_call_add_options (call, shared);
  vt_play_options_add (&request->play, call);
  vt_batch_options_add (&request->batch, call);
  if (!vt_call_parse (call, entries, error)
      || (kind != VT_EXPERIMENT_MAP_REPORT
          && !vt_option_require ("--map", request->map_names, error))
      || !check_rule_arguments (call->arguments + (kind == VT_EXPERIMENT_MAP_REPORT), error)
      || !vt_play_options_finish (&request->play, has_sides ? sides : NULL, error)
      || !vt_batch_options_finish (&request->batch, call, error)
      || !vt_option_parse_whole ("--pairs", request->pairs_text, 1, VT_MAX_PAIRS,
                                 &experiment->pairs, error)
      || (request->shard_text != NULL && !parse_shard (request->shard_text, experiment, error)))
    return FALSE;
  if (request->resume && request->batch.csv == NULL)
    return vt_usage_error (error, _("--resume needs the --csv file to go on from"));

  experiment->seed = request->play.seed;
  experiment->settings = request->play.settings;
  return TRUE;
}

static gboolean
add_loaded (GPtrArray *array, gpointer loaded)
{
  if (loaded != NULL)
    g_ptr_array_add (array, loaded);
  return loaded != NULL;
}

gboolean
vt_request_load_maps (VtRequest *request, char **names, GError **error)
{
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (!add_loaded (request->maps, vt_play_options_load_space (&request->play, names[i], error)))
      return FALSE;
  return TRUE;
}

gboolean
vt_request_load_rules (VtRequest *request, const char *name, const char *side, GError **error)
{
  return add_loaded (request->rules,
                     vt_play_options_load_rules (&request->play, name, side, error));
}

gboolean
vt_request_load_opponents (VtRequest *request, char **names, const char *side, GError **error)
{
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    if (!add_loaded (request->opponents,
                     vt_play_options_load_rules (&request->play, names[i], side, error)))
      return FALSE;
  return TRUE;
}

static void
warn_of_missing_labels (const GPtrArray *maps, const GPtrArray *rules)
{
  for (guint map = 0; map < maps->len; map++)
    for (guint i = 0; i < rules->len; i++)
      {
        g_auto (GStrv) warnings = vt_setup_check_places (maps->pdata[map], rules->pdata[i]);

        vt_print_warnings ((const char *const *) warnings);
      }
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

gboolean
vt_request_run (VtRequest *request, GError **error)
{
  VtExperiment *experiment = &request->experiment;
  g_autoptr (VtArchive) archive = vt_archive_new ();
  g_autoptr (VtPlan) plan = NULL;

  if (!vt_request_load_maps (request, request->map_names, error))
    return FALSE;
  warn_of_missing_labels (request->maps, request->rules);
  warn_of_missing_labels (request->maps, request->opponents);

  experiment->maps = (VtSpace **) request->maps->pdata;
  experiment->n_maps = request->maps->len;
  experiment->rules = (VtRules **) request->rules->pdata;
  experiment->n_rules = request->rules->len;
  experiment->opponents = (VtRules **) request->opponents->pdata;
  experiment->n_opponents = request->opponents->len;
  plan = vt_plan_new (experiment, error);
  return plan != NULL
         && (!request->resume || read_earlier_rows (request->batch.csv, plan, archive, error))
         && vt_batch_options_run (&request->batch, plan, archive, error);
}

void
vt_request_clear (VtRequest *request)
{
  vt_play_options_clear (&request->play);
  vt_batch_options_clear (&request->batch);
  g_free (request->pairs_text);
  g_free (request->shard_text);
  g_strfreev (request->map_names);
  g_strfreev (request->opponent_names);
  g_clear_pointer (&request->maps, g_ptr_array_unref);
  g_clear_pointer (&request->rules, g_ptr_array_unref);
  g_clear_pointer (&request->opponents, g_ptr_array_unref);
}

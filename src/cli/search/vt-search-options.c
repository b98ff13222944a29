#include "cli/search/vt-search-options.h"

#include <glib/gi18n.h>

#include "base/vt-file-writer.h"
#include "base/vt-file.h"
#include "base/vt-text.h"
#include "cli/experiments/vt-progress.h"
#include "cli/vt-output-guard.h"
#include "cli/vt-output.h"
#include "config.h"
#include "search/vt-barred-words.h"

typedef struct
{
  VtSearch *search;
  gboolean (*work) (gpointer data, GError **error);
  gpointer data;
} Run;

static void
add_options (VtSearchOptions *options, VtCall *call, VtSearchShape shape)
{
  const GOptionEntry of_file[] = {
    { "against", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->opponent_names,
      N_ ("The opponents to measure against"), N_ ("RULES…") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_ ("Write the better file here"),
      N_ ("FILE.rules") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry of_folder[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
      N_ ("Write the rule files into this folder"), N_ ("FOLDER") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry of_map[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output, N_ ("Write the new map here"),
      N_ ("FILE.dia") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry of_all[] = {
    { "matches", 0, 0, G_OPTION_ARG_STRING, &options->matches_text,
      N_ ("How many matches the search may play (default: about a minute’s worth)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry of_rules[] = {
    { "map", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->map_names,
      N_ ("A map to play on; give it again for more"), N_ ("MAP") },
    { "without-words", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->word_lists,
      N_ ("Words that the search may not write; “space” is all spatial ones"), "W,W…" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &options->batch.resume,
      N_ ("Go on from where the same search was interrupted or killed") },
    G_OPTION_ENTRY_NULL,
  };

  vt_call_add_options (call, shape == VT_SEARCH_EDITS_FILE  ? of_file
                             : shape == VT_SEARCH_EDITS_MAP ? of_map
                                                            : of_folder);
  if (shape != VT_SEARCH_EDITS_MAP)
    vt_call_add_options (call, of_rules);
  vt_call_add_options (call, of_all);
  vt_play_options_add_seed (&options->play, call);
  vt_play_options_add_settings (&options->play, call);
  vt_batch_options_add_chart (&options->batch, call);
}

/* A slip in the path should not come to light only after an hour's search. */
static gboolean
check_output (const char *path, VtSearchShape shape, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) inside = g_file_get_child (file, "member.rules");
  gboolean is_in_folder = shape != VT_SEARCH_EDITS_FILE && shape != VT_SEARCH_EDITS_MAP
                          && g_file_query_exists (file, NULL);

  return vt_file_check_writable (is_in_folder ? inside : file, error);
}

/* @names may be NULL. */
static gboolean
load_rules (VtSearchOptions *options, char **names, guint limit, GPtrArray *rules, GError **error)
{
  for (guint i = 0; names != NULL && i < limit && names[i] != NULL; i++)
    {
      VtRules *loaded = vt_play_options_load_rules (&options->play, names[i], NULL, error);

      if (loaded == NULL)
        return FALSE;
      g_ptr_array_add (rules, loaded);
      vt_print_missing_places (options->bed->maps, loaded);
    }
  return TRUE;
}

VtTestBed *
vt_search_options_load_maps (VtSearchOptions *options, char **names, GError **error)
{
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_space_unref);

  for (char **name = names; *name != NULL; name++)
    {
      VtSpace *space = vt_play_options_load_space (&options->play, *name, error);

      if (space == NULL)
        return NULL;
      g_ptr_array_add (maps, space);
      if (!vt_call_protect_map (options->call, vt_space_get_map (space), error))
        return NULL;
    }
  return vt_test_bed_new ((VtSpace **) maps->pdata, maps->len, &options->play.settings);
}

/* Arguments after A are opponents too, so that "--against B C" means both. */
static gboolean
load_players (VtSearchOptions *options, VtSearchShape shape, GError **error)
{
  g_auto (GStrv) builtin = vt_builtin_list (VT_BUILTIN_RULES);
  g_autoptr (GPtrArray) opponents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  char **arguments = options->call->arguments + (shape == VT_SEARCH_EDITS_MAP);

  options->rules = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  if (shape == VT_SEARCH_ANSWERS)
    return TRUE;
  if (shape != VT_SEARCH_EDITS_FILE)
    return load_rules (options, arguments[0] != NULL ? arguments : builtin, G_MAXUINT,
                       options->rules, error);
  if (!load_rules (options, arguments, 1, options->rules, error)
      || !load_rules (options, options->opponent_names, G_MAXUINT, opponents, error)
      || !load_rules (options, arguments + 1, G_MAXUINT, opponents, error))
    return FALSE;
  for (guint i = 0; i < opponents->len; i++)
    vt_test_bed_add_opponent (options->bed, opponents->pdata[i], 1);
  return TRUE;
}

gboolean
vt_search_options_parse (VtSearchOptions *options,
                         VtCall *call,
                         VtSearchShape shape,
                         const GOptionEntry *entries,
                         GError **error)
{
  guint64 budget = VT_SEARCH_DEFAULT_BUDGET;
  gboolean edits_map = shape == VT_SEARCH_EDITS_MAP;

  options->call = call;
  if (entries != NULL)
    vt_call_add_options (call, entries);
  add_options (options, call, shape);
  if (!vt_call_parse (call, NULL, error)
      || (shape == VT_SEARCH_EDITS_FILE
          && !vt_option_require ("--against", options->opponent_names, error))
      || !(edits_map || vt_option_require ("--map", options->map_names, error))
      || (shape != VT_SEARCH_ANSWERS
          && !(vt_option_require ("--output", options->output, error)
               && vt_check_rule_arguments (call->arguments + edits_map, error)))
      || !vt_play_options_finish (&options->play, NULL, error)
      || !vt_batch_options_finish (&options->batch, call, error)
      || !vt_option_parse_whole ("--matches", options->matches_text, 0, VT_SEARCH_MAX_BUDGET,
                                 &budget, error))
    return FALSE;

  if (edits_map)
    options->map_names = g_strdupv ((char *[]){ call->arguments[0], NULL });
  options->barred = vt_barred_words_parse ((const char *const *) options->word_lists,
                                           vt_game_vocabulary (), error);
  if (options->barred == NULL
      || (options->output != NULL && !check_output (options->output, shape, error))
      || (options->bed = vt_search_options_load_maps (options, options->map_names, error)) == NULL
      || !load_players (options, shape, error))
    return FALSE;
  if (options->matches_text == NULL && options->choose_budget != NULL)
    budget = options->choose_budget (options->bed);
  options->search = vt_search_new (options->play.seed, budget, options->batch.jobs);
  return TRUE;
}

/* It is named after all that decides the search's course, so no other search can take it up. */
static GFile *
find_checkpoint (const VtSearchOptions *options, const char *question)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "vantage", "searches", NULL);
  g_autofree char *bed = vt_test_bed_dup_fingerprint (options->bed);
  g_autofree char *barred = g_strjoinv (",", options->barred);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s %d %s %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT "\n%s\n%s\n%s\n",
                   VT_VERSION, VT_ENGINE_VERSION, options->call->command->name, options->play.seed,
                   vt_search_get_progress (options->search).budget, bed, barred, question);
  for (guint i = 0; i < options->rules->len; i++)
    g_string_append_printf (text, "%s\f", vt_rules_get_text (options->rules->pdata[i]));

  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, text->len);
  g_mkdir_with_parents (folder, 0700);
  return g_file_new_build_filename (folder, name, NULL);
}

static gboolean
work (gpointer data, GError **error)
{
  const Run *run = data;

  return run->work (run->data, error);
}

static void
interrupt (gpointer data)
{
  const Run *run = data;

  if (vt_search_is_stopped (run->search))
    vt_search_cancel (run->search);
  else
    vt_search_stop (run->search);
}

static const char *
measure (gpointer data, guint64 *done, guint64 *total)
{
  const Run *run = data;
  VtSearchProgress progress = vt_search_get_progress (run->search);

  *done = progress.played;
  *total = progress.budget;
  if (vt_search_is_stopped (run->search))
    return _("confirming the best so far; Ctrl-C gives up");
  return progress.is_confirming ? _("confirming") : NULL;
}

gboolean
vt_search_options_run (VtSearchOptions *options,
                       const char *question,
                       gboolean (*search) (gpointer data, GError **error),
                       gpointer data,
                       GError **error)
{
  Run run = { options->search, search, data };

  options->checkpoint = question != NULL ? find_checkpoint (options, question) : NULL;
  if (!vt_search_set_checkpoint (options->search, options->checkpoint, options->batch.resume)
      && options->batch.resume)
    g_printerr ("%s\n", _("This search has no checkpoint, so it starts from the beginning."));
  return vt_progress_run (&(VtLongJob){ work, interrupt, measure, &run }, error);
}

gboolean
vt_search_write_rules (const VtRules *rules, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gsize length;
  const char *text = vt_rule_source_get_text (vt_rules_get_source (rules), &length);

  return vt_file_write (file, text, length, error);
}

static gboolean
write_page (const VtSearchOptions *options, const VtSearchReport *report, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (options->batch.report);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) name = g_strsplit (options->call->command->name, " ", -1);

  g_strv_builder_addv (words, (const char **) name);
  g_strv_builder_addv (words, (const char **) options->call->words);

  g_auto (GStrv) command = g_strv_builder_end (words);
  return vt_search_report_save_page (report, (const char *const *) command, file, error);
}

gboolean
vt_search_options_report (VtSearchOptions *options, const VtSearchReport *report, GError **error)
{
  if (options->call->json)
    vt_print_json (report->json);
  else
    vt_print_report (report->sentence, report->tables);
  if (!vt_batch_options_draw (&options->batch, report->chart, error)
      || (options->batch.report != NULL && !write_page (options, report, error)))
    return FALSE;

  if (options->checkpoint == NULL)
    return TRUE;
  if (vt_search_is_stopped (options->search))
    g_printerr ("%s\n", _("Interrupted. Run the same command with --resume to finish."));
  else
    g_file_delete (options->checkpoint, NULL, NULL);
  return TRUE;
}

void
vt_search_options_clear (VtSearchOptions *options)
{
  vt_play_options_clear (&options->play);
  vt_batch_options_clear (&options->batch);
  g_free (options->matches_text);
  g_free (options->output);
  g_strfreev (options->map_names);
  g_strfreev (options->opponent_names);
  g_strfreev (options->word_lists);
  g_strfreev (options->barred);
  g_clear_pointer (&options->rules, g_ptr_array_unref);
  g_clear_pointer (&options->bed, vt_test_bed_unref);
  g_clear_pointer (&options->search, vt_search_unref);
  g_clear_object (&options->checkpoint);
}

/* vantage-cli worth: what some words of the rule language are worth. */
#include <glib/gi18n.h>

#include "cli/search/vt-rules-folder.h"
#include "cli/vt-commands.h"
#include "search/vt-worth.h"

typedef struct
{
  VtSearch *search;
  VtWorthQuestion question;
  VtWorth *worth;
} Study;

static gboolean
study_words (gpointer data, GError **error)
{
  Study *study = data;

  study->worth = vt_worth_run (study->search, &study->question, NULL, NULL, error);
  return study->worth != NULL;
}

static gboolean
write_champions (const VtSearchOptions *options, const VtWorth *worth, GError **error)
{
  for (guint i = 0; options->output != NULL && i < worth->repeats->len; i++)
    for (VtArm arm = 0; arm < VT_N_ARMS; arm++)
      {
        const VtWorthRepeat *repeat = worth->repeats->pdata[i];
        g_autofree char *name = vt_worth_dup_file_name (i, arm);

        if (!vt_rules_folder_write (options, name, repeat->champions[arm], error))
          return FALSE;
      }
  return TRUE;
}

/* GLib gives an option one word, so "--judge-on a b" becomes "--judge-on a --judge-on b". */
static GStrv
repeat_judge_on (char **words)
{
  GPtrArray *repeated = g_ptr_array_new ();

  for (guint i = 0; words[i] != NULL; i++)
    {
      if (words[i][0] != '-' && repeated->len >= 2
          && g_str_equal (repeated->pdata[repeated->len - 2], "--judge-on"))
        g_ptr_array_add (repeated, g_strdup ("--judge-on"));
      g_ptr_array_add (repeated, g_strdup (words[i]));
    }
  g_ptr_array_add (repeated, NULL);
  return (GStrv) g_ptr_array_free (repeated, FALSE);
}

static gboolean
run (VtCall *call, GError **error)
{
  g_auto (VtSearchOptions) options = { 0 };
  g_auto (GStrv) words = repeat_judge_on (call->words);
  g_auto (GStrv) judge_names = NULL;
  g_autofree char *searches = NULL;
  guint64 n_repeats = 0;
  const GOptionEntry entries[] = {
    { "judge-on", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &judge_names,
      N_ ("The maps on which the champions meet (default: those searched on)"), N_ ("MAP…") },
    { "searches", 0, 0, G_OPTION_ARG_STRING, &searches,
      N_ ("How many pairs of searches share the matches (default: 5 or more)"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  call->words = words;
  if (!vt_search_options_parse (&options, call, VT_SEARCH_ANSWERS, entries, error)
      || !vt_option_parse_whole ("--searches", searches, VT_WORTH_LEAST_REPEATS,
                                 VT_WORTH_MAX_REPEATS, &n_repeats, error))
    return FALSE;

  g_autoptr (VtTestBed) judge_bed = judge_names != NULL
                                        ? vt_search_options_load_maps (&options, judge_names, error)
                                        : vt_test_bed_ref (options.bed);
  if (judge_bed == NULL)
    return FALSE;

  g_autofree char *subject = g_strjoinv (",", call->arguments);
  g_autofree char *judges = vt_test_bed_dup_fingerprint (judge_bed);
  g_autofree char *question = g_strdup_printf ("%s %u %s", subject, (guint) n_repeats, judges);
  Study study = { options.search,
                  { options.bed, judge_bed, (const char *const *) call->arguments,
                    (const char *const *) options.barred, n_repeats } };
  if (!vt_search_options_run (&options, question, study_words, &study, error))
    return FALSE;

  g_autoptr (VtWorth) worth = study.worth;
  g_autofree char *folder =
      options.output != NULL ? g_filename_display_name (options.output) : NULL;
  g_autoptr (VtSearchReport) report = vt_worth_report (worth, options.search, folder);
  return write_champions (&options, worth, error)
         && vt_search_options_report (&options, report, error);
}

const VtCommand vt_command_worth = {
  .name = "worth",
  .usage = N_ ("WORD… --map MAP [--judge-on MAP…]"),
  .summary =
      N_ ("Measure what words of the language are worth, by searching with and without them"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run,
};

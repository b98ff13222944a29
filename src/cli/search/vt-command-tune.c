/* vantage-cli tune: sets a rule file's ranged parameters. */
#include <glib/gi18n.h>

#include "cli/search/vt-search-options.h"
#include "cli/vt-commands.h"
#include "search/vt-tune.h"

typedef struct
{
  const VtSearchOptions *options;
  const char *const *vary;
  VtGain *gain;
} Tuning;

static gboolean
tune (gpointer data, GError **error)
{
  Tuning *tuning = data;
  const VtSearchOptions *options = tuning->options;

  tuning->gain =
      vt_tune (options->search, options->bed, options->rules->pdata[0], tuning->vary, error);
  return tuning->gain != NULL;
}

/* GLib gives an option one word, so "--vary a b" becomes "--vary a --vary b". */
static GStrv
repeat_vary (char **words)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean in_names = FALSE;

  for (guint i = 0; words[i] != NULL; i++)
    {
      gboolean is_first = i > 0 && g_str_equal (words[i - 1], "--vary");

      in_names = is_first || (in_names && words[i][0] != '-' && strpbrk (words[i], "./") == NULL);
      if (in_names && !is_first)
        g_strv_builder_add (builder, "--vary");
      g_strv_builder_add (builder, words[i]);
    }
  return g_strv_builder_end (builder);
}

static gboolean
run (VtCall *call, GError **error)
{
  g_auto (VtSearchOptions) options = { 0 };
  g_auto (GStrv) words = repeat_vary (call->words);
  g_auto (GStrv) lists = NULL;
  const GOptionEntry entries[] = {
    { "vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &lists,
      N_ ("Tune only these parameters (default: all that have a range)"), N_ ("NAME…") },
    G_OPTION_ENTRY_NULL,
  };

  call->words = words;
  if (!vt_search_options_parse (&options, call, VT_SEARCH_EDITS_FILE, entries, error))
    return FALSE;

  g_autofree char *names = lists != NULL ? g_strjoinv (",", lists) : g_strdup ("");
  g_auto (GStrv) vary = lists != NULL ? g_regex_split_simple ("[\\s,]+", names, 0, 0) : NULL;
  Tuning tuning = { &options, (const char *const *) vary };

  if (!vt_search_options_run (&options, names, tune, &tuning, error))
    return FALSE;

  g_autoptr (VtGain) gain = tuning.gain;
  g_autoptr (VtSearchReport) report = vt_tune_report (options.search, gain);
  return vt_search_write_rules (vt_gain_get_best (gain), options.output, error)
         && vt_search_options_report (&options, report, error);
}

const VtCommand vt_command_tune = {
  .name = "tune",
  .usage = N_ ("A --against RULES… --map MAP [--vary NAME…] -o OUT.rules"),
  .summary = N_ ("Set all of a rule file’s ranged parameters at once"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run,
};

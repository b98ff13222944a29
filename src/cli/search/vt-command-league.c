/* vantage-cli league: breeds answers to the best mixture of rule files. */
#include <glib/gi18n.h>

#include "cli/search/vt-rules-folder.h"
#include "cli/vt-commands.h"
#include "search/vt-league.h"

typedef struct
{
  const VtSearchOptions *options;
  VtLeague *league;
} Breeding;

static gboolean
breed (gpointer data, GError **error)
{
  Breeding *breeding = data;
  const VtSearchOptions *options = breeding->options;

  breeding->league = vt_league_run (options->search, options->bed, options->rules,
                                    (const char *const *) options->barred, NULL, NULL, error);
  return breeding->league != NULL;
}

static gboolean
write_files (const VtSearchOptions *options, const VtLeague *league, GError **error)
{
  for (guint i = 0; i < league->table->members->len; i++)
    {
      g_autofree char *label = vt_league_dup_label (league, i);
      g_autofree char *name = g_strconcat (label, ".rules", NULL);

      if (!vt_rules_folder_write (options, name, league->table->members->pdata[i], error))
        return FALSE;
    }
  return league->challenger == NULL
         || vt_rules_folder_write (options, VT_LEAGUE_CHALLENGER ".rules",
                                   league->challenger->rules, error);
}

static gboolean
run (VtCall *call, GError **error)
{
  g_auto (VtSearchOptions) options = { 0 };
  Breeding breeding = { &options };

  if (!vt_search_options_parse (&options, call, VT_SEARCH_WRITES_FOLDER, NULL, error)
      || !vt_search_options_run (&options, "", breed, &breeding, error))
    return FALSE;

  g_autoptr (VtLeague) league = breeding.league;
  g_autofree char *folder = g_filename_display_name (options.output);
  g_autoptr (VtSearchReport) report = vt_league_report (league, options.search, folder);
  return write_files (&options, league, error)
         && vt_search_options_report (&options, report, error);
}

const VtCommand vt_command_league = {
  .name = "league",
  .usage = N_ ("[RULES…] --map MAP -o FOLDER"),
  .summary = N_ ("Breed answers to the best mixture of rule files, round after round"),
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run,
};

/* vantage-cli map balance: moves a map's markers until the sides are even. */
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "cli/search/vt-search-options.h"
#include "cli/vt-commands.h"
#include "cli/vt-output-guard.h"
#include "map/vt-key-file.h"
#include "map/vt-map-conversion.h"
#include "search/vt-balance.h"

typedef struct
{
  const VtSearchOptions *options;
  VtRules *favoured;
  VtBalance *balance;
} Balancing;

static gboolean
work (gpointer data, GError **error)
{
  Balancing *balancing = data;

  balancing->balance =
      vt_balance (balancing->options->search, balancing->options->bed, balancing->favoured, error);
  return balancing->balance != NULL;
}

/* The drawing's key file may be written too, so it gets the same care. */
static gboolean
check_output (const VtSearchOptions *options, GFile *output, GError **error)
{
  g_autoptr (GFile) key_file = vt_key_file_locate (output);
  g_autofree char *folded = g_ascii_strdown (options->output, -1);
  const VtMap *map = vt_space_get_map (options->bed->maps->pdata[0]);

  if (!g_str_has_suffix (folded, ".dia"))
    return vt_error_at (error, VT_ERROR_USAGE, options->output, 0, 0,
                        _("the balanced map is a Dia drawing, so its name must end in .dia"));
  for (char **path = map->files; *path != NULL; path++)
    {
      g_autoptr (GFile) input = g_file_new_for_path (*path);

      if (g_file_equal (input, key_file))
        return vt_error_at (error, VT_ERROR_USAGE, options->output, 0, 0,
                            _("it would share its key file with %s; give it another name"),
                               map->name);
    }
  return vt_call_back_up (options->call, g_file_peek_path (key_file), error);
}

/* The favoured file is not its own opponent, unless it has no other. */
static void
add_players (VtSearchOptions *options, const VtRules *favoured)
{
  for (guint i = 0; i < options->rules->len; i++)
    {
      VtRules *rules = options->rules->pdata[i];

      if (favoured == NULL || !g_str_equal (vt_rules_get_text (rules), vt_rules_get_text (favoured))
          || (i + 1 == options->rules->len && options->bed->opponents->len == 0))
        vt_test_bed_add_opponent (options->bed, rules, 1);
    }
}

static gboolean
run (VtCall *call, GError **error)
{
  g_auto (VtSearchOptions) options = { .choose_budget = vt_balance_choose_budget };
  g_autofree char *favour = NULL;
  g_autoptr (VtRules) favoured = NULL;
  const GOptionEntry entries[] = {
    { "favour", 0, 0, G_OPTION_ARG_FILENAME, &favour,
      N_ ("Of the even layouts, seek the one that suits this file best"), N_ ("RULES") },
    G_OPTION_ENTRY_NULL,
  };

  if (!vt_search_options_parse (&options, call, VT_SEARCH_EDITS_MAP, entries, error))
    return FALSE;

  g_autoptr (GFile) output = g_file_new_for_path (options.output);
  if (!check_output (&options, output, error)
      || (favour != NULL
          && (favoured = vt_play_options_load_rules (&options.play, favour, NULL, error)) == NULL))
    return FALSE;
  add_players (&options, favoured);

  Balancing balancing = { &options, favoured };
  if (!vt_search_options_run (&options, NULL, work, &balancing, error))
    return FALSE;

  g_autoptr (VtBalance) balance = balancing.balance;
  g_autoptr (VtMap) map = vt_balance_dup_map (balance);
  g_autoptr (VtMapDocument) document = vt_map_document_new_for_map (map);
  g_autoptr (VtSearchReport) report = vt_balance_report (options.search, balance);
  g_autoptr (GFile) original = map->files[0] != NULL ? g_file_new_for_path (map->files[0]) : NULL;
  return (original == NULL || vt_key_file_copy_terrain (output, original, error))
         && vt_map_document_save (document, output, error)
         && vt_search_options_report (&options, report, error);
}

const VtCommand vt_command_map_balance = {
  .name = "map balance",
  .usage = N_ ("MAP [RULES…] [--favour RULES] -o OUT.dia"),
  .summary = N_ ("Move a map’s bases and flag sites until the sides are even"),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .has_json = TRUE,
  .run = run,
};

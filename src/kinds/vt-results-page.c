#include "kinds/vt-results-page.h"

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "kinds/vt-kind-parts.h"
#include "report/vt-report-page.h"
#include "report/vt-report.h"

static gboolean
is_other_version (const VtPlayer *a, const VtPlayer *b)
{
  return a->rules != NULL && b->rules != NULL && g_str_equal (a->name, b->name)
         && !g_str_equal (vt_rules_get_text (a->rules), vt_rules_get_text (b->rules));
}

/* What the command calls the player's file. Two versions of one file need two names. */
static char *
name_file (const VtPlan *plan, guint player)
{
  for (guint i = 0; i < plan->n_players; i++)
    if (is_other_version (&plan->players[player], &plan->players[i]))
      return g_strdelimit (g_strconcat (plan->players[player].label, ".rules", NULL), " /", '-');
  return g_strdup (plan->players[player].name);
}

static void
add_word (GStrvBuilder *words, char *word)
{
  g_strv_builder_add (words, word);
  g_free (word);
}

/* Passes over the assignment to @except, which may be NULL. */
static void
add_assignments (GStrvBuilder *words,
                 const char *option,
                 const char *prefix,
                 const char *list,
                 const char *except)
{
  g_auto (GStrv) each = g_strsplit (list, " ", -1);

  for (guint i = 0; each[i] != NULL; i++)
    if (except == NULL || !g_str_has_prefix (each[i], except) || each[i][strlen (except)] != '=')
      {
        g_strv_builder_add (words, option);
        add_word (words, g_strconcat (prefix, each[i], NULL));
      }
}

static void
add_players (GStrvBuilder *words, const VtPlan *plan)
{
  guint n_files = plan->kind->n_files;
  guint a = n_files == 1 ? plan->baseline : 0, b = n_files == 1 ? plan->n_candidates : 1;

  for (guint i = 0; i < plan->n_players; i++)
    {
      if (vt_plan_has_baseline (plan) && i == plan->n_candidates)
        g_strv_builder_add (words, "--against");
      if (!vt_plan_is_variant (plan, i))
        add_word (words, name_file (plan, i));
    }
  if (n_files == 0)
    return;
  add_assignments (words, "--param", "a.", plan->players[a].params, plan->vary);
  add_assignments (words, "--param", "b.", plan->players[b].params, NULL);
}

static void
add_values (GStrvBuilder *words, const VtPlan *plan)
{
  g_autoptr (GString) values = g_string_new ("--values=");

  for (guint i = 0; i < plan->n_candidates; i++)
    g_string_append_printf (values, i > 0 ? ",%s" : "%s", vt_number_text (plan->values[i]).text);
  g_strv_builder_add_many (words, "--vary", plan->vary, values->str, NULL);
}

/* NULL for a kind that only the window has. */
static GStrv
make_command (const VtPlan *plan)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree char *settings = vt_settings_to_string (&plan->settings, FALSE);
  const char *command = plan->kind->command;
  g_auto (GStrv) name = NULL;

  for (guint i = 0; vt_kinds[i] != NULL; i++)
    if (vt_kinds[i]->with_opponents == plan->kind)
      command = vt_kinds[i]->command;
  if (command == NULL)
    return NULL;

  name = g_strsplit (command, " ", -1);
  g_strv_builder_addv (words, (const char **) name);
  if (plan->kind->judges_map)
    g_strv_builder_add (words, plan->maps[0].name);
  add_players (words, plan);
  if (plan->kind->varies_param)
    add_values (words, plan);
  for (guint i = plan->kind->judges_map; i < plan->n_maps; i++)
    g_strv_builder_add_many (words, "--map", plan->maps[i].name, NULL);
  add_assignments (words, "--set", "", settings, NULL);
  g_strv_builder_add_many (words, "--seed", vt_number_fixed (plan->seed, 0).text, "--pairs",
                           vt_number_fixed (plan->pairs, 0).text, NULL);
  if (plan->until_decided)
    g_strv_builder_add (words, "--until-decided");
  if (plan->n_shards > 1)
    add_word (words, g_strdup_printf ("--shard=%u/%u", plan->shard, plan->n_shards));
  return g_strv_builder_end (words);
}

static void
add_rule_files (VtReportPage *page, const VtPlan *plan)
{
  vt_report_page_add_heading (page, _("Rule files"));
  if (plan->players[0].rules == NULL)
    {
      vt_report_page_add_paragraph (
          page,
          _("A results file does not hold the rules. To include them, merge it with --why."));
      return;
    }
  for (guint i = 0; i < plan->n_players; i++)
    {
      const VtPlayer *player = &plan->players[i];
      const VtPlayer *rival = vt_plan_is_duel (plan) && i < 2 ? &plan->players[1 - i] : player;
      g_autofree char *name = name_file (plan, i), *stem = vt_file_stem (name);
      g_autofree char *file_name = g_strconcat (stem, ".rules", NULL);

      if (!vt_plan_is_variant (plan, i))
        vt_report_page_add_rules (
            page, plan->kind->n_files == 1 && i == plan->baseline ? stem : player->label, file_name,
            player->rules, is_other_version (player, rival) ? rival->rules : NULL);
    }
}

gboolean
vt_results_save_page (const VtResults *results, GFile *file, GError **error)
{
  const VtPlan *plan = results->plan;
  g_autoptr (VtChart) sheet = vt_results_chart_new (results, TRUE);
  g_autoptr (GPtrArray) tables = vt_report_list_tables (results);
  g_autofree char *conditions = vt_plan_describe_conditions (plan);
  g_autoptr (VtReportPage) page =
      vt_report_page_new (vt_chart_get_title (sheet), results->sentence, conditions);
  g_auto (GStrv) command = make_command (plan);
  const VtReportTable *inputs = tables->pdata[tables->len - 1];

  vt_report_page_add_chart (page, sheet);
  vt_report_page_add_heading (page, _("In figures"));
  for (guint i = 0; i + 1 < tables->len; i++)
    vt_report_page_add_table (page, tables->pdata[i]);
  add_rule_files (page, plan);

  g_assert (g_str_equal (inputs->name, "inputs"));
  vt_report_page_add_heading (page, _("Method"));
  vt_report_page_add_paragraph (
      /* xgettext:no-c-format */
      page, _("A win scores 1 and a draw half. Matches that share a seed are counted together, "
                                        "so each 95% interval is over seeds. A match follows from its inputs alone: "
                                        "the same files and engine give these very figures on any machine."));
  vt_report_page_add_table (page, inputs);
  if (command != NULL)
    vt_report_page_add_command (page, (const char *const *) command);
  return vt_report_page_save (page, file, error);
}

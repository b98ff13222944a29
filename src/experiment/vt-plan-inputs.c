/* Giving a plan its players and maps: from an experiment, or again from the files that it names. */
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "experiment/vt-plan.h"

/* Enough to tell inputs apart, and short enough to repeat in every row. */
#define CHECKSUM_DIGITS 16

static void
clear_lineup (VtLineup *lineup)
{
  g_ptr_array_unref (lineup->rules);
  g_array_unref (lineup->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtLineup, clear_lineup)

static void
add_rules (VtLineup *lineup, VtRules *const *rules, guint count)
{
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (lineup->rules, vt_rules_ref (rules[i]));
}

static gboolean
line_up_candidates (VtLineup *lineup, const VtExperiment *experiment, GError **error)
{
  if (experiment->kind->n_files == 1 && experiment->n_rules == 1)
    return experiment->kind->make_variants (lineup, experiment, error);

  add_rules (lineup, experiment->rules, experiment->n_rules);
  if (experiment->branch != NULL)
    add_rules (lineup, &vt_match_get_setup (experiment->branch)->rules[experiment->team], 1);
  lineup->baseline = experiment->kind->design == VT_DESIGN_PAIRED;
  return TRUE;
}

static char *
list_changed_params (const VtRules *rules, const char *vary)
{
  guint count;
  const VtParam *params = vt_rules_get_params (rules, &count);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    if (params[i].value != params[i].written || g_strcmp0 (params[i].name, vary) == 0)
      g_string_append_printf (text, "%s%s=%s", text->len > 0 ? " " : "", params[i].name,
                              vt_number_text (params[i].value).text);
  return g_string_free (text, FALSE);
}

static void
fill_inputs (VtPlan *plan, const VtLineup *lineup, VtSpace *const *maps)
{
  for (guint i = 0; i < plan->n_players; i++)
    {
      VtRules *rules = lineup->rules->pdata[i];
      guint n_removed;
      const guint *removed = vt_rules_get_removed_lines (rules, &n_removed);

      plan->players[i] = (VtPlayer){
        .name = g_strdup (vt_rules_get_name (rules)),
        .params = list_changed_params (rules, i < plan->n_candidates ? lineup->vary : NULL),
        .removed_line = n_removed > 0 ? removed[n_removed - 1] : 0,
        .checksum = g_strndup (vt_rules_get_checksum (rules), CHECKSUM_DIGITS),
        .rules = vt_rules_ref (rules),
      };
    }
  for (guint i = 0; i < plan->n_maps; i++)
    plan->maps[i] = (VtPlanMap){
      .name = g_strdup (vt_space_get_map (maps[i])->name),
      .checksum = g_strndup (vt_space_get_checksum (maps[i]), CHECKSUM_DIGITS),
      .space = vt_space_ref (maps[i]),
    };
  for (guint i = 0; i < lineup->values->len; i++)
    plan->values[i] = g_array_index (lineup->values, double, i);
  plan->vary = g_strdup (lineup->vary);
  plan->baseline = lineup->baseline;
}

static gboolean
check_seeds (const VtExperiment *experiment, GError **error)
{
  guint64 seeds = experiment->pairs * (experiment->kind->confirms ? 2 : 1);

  if (experiment->pairs < 1 || experiment->pairs > VT_MAX_PAIRS)
    return vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                        _("an experiment is limited to between 1 and %d pairs"), VT_MAX_PAIRS);
  if (experiment->seed > VT_MAX_SEED - (seeds - 1))
    return vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                        _("the last seed would be past the limit of %s"),
                           vt_number_fixed (VT_MAX_SEED, 0).text);
  if (experiment->shard < 1 || experiment->shard > experiment->n_shards
      || experiment->n_shards > MIN (experiment->pairs, VT_MAX_SHARDS))
    return vt_error_at (error, VT_ERROR_USAGE, NULL, 0, 0,
                        _("shards count from 1, and there can be no more of them than pairs"));
  if (experiment->until_decided && experiment->n_shards > 1)
    return vt_error_at (error, VT_ERROR_USAGE, NULL, 0, 0,
                        _("a test that stops when decided needs all seeds in order, so it cannot "
                           "be split into shards"));
  return TRUE;
}

static gboolean
refuse_repeat (const char *name, GError **error)
{
  return vt_error_at (error, VT_ERROR_USAGE, NULL, 0, 0,
                      _("“%s” is given twice, which would count the same matches twice"), name);
}

static gboolean
check_repeats (const VtExperiment *experiment, GError **error)
{
  VtSpace *const *maps = experiment->maps;
  VtRules *const *opponents = experiment->opponents;

  for (guint i = 0; i < experiment->n_maps; i++)
    for (guint j = 0; j < i; j++)
      if (g_str_equal (vt_space_get_map (maps[i])->name, vt_space_get_map (maps[j])->name)
          && g_str_equal (vt_space_get_checksum (maps[i]), vt_space_get_checksum (maps[j])))
        return refuse_repeat (vt_space_get_map (maps[i])->name, error);
  for (guint i = 0; i < experiment->n_opponents; i++)
    for (guint j = 0; j < i; j++)
      if (vt_rule_source_is_same_file (vt_rules_get_source (opponents[i]),
                                       vt_rules_get_source (opponents[j]))
          && g_str_equal (vt_rules_get_checksum (opponents[i]),
                          vt_rules_get_checksum (opponents[j])))
        return refuse_repeat (vt_rules_get_name (opponents[i]), error);
  return TRUE;
}

VtPlan *
vt_plan_new (const VtExperiment *experiment, GError **error)
{
  g_auto (VtLineup) lineup = { g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref),
                               .values = g_array_new (FALSE, FALSE, sizeof (double)) };
  VtExperiment asked = *experiment;
  guint n_candidates;
  VtPlan *plan;

  g_return_val_if_fail (asked.kind->branches == (asked.branch != NULL), NULL);
  if (asked.branch != NULL)
    {
      const VtSetup *setup = vt_match_get_setup (asked.branch);

      asked.maps = &setup->space;
      asked.opponents = &setup->rules[vt_team_other (asked.team)];
      asked.n_maps = asked.n_opponents = 1;
      asked.settings = setup->settings;
    }
  if (!check_seeds (&asked, error) || !check_repeats (&asked, error)
      || !line_up_candidates (&lineup, &asked, error))
    return NULL;
  n_candidates =
      asked.kind->design == VT_DESIGN_HEAD_TO_HEAD ? MIN (lineup.rules->len, 1) : lineup.rules->len;
  add_rules (&lineup, asked.opponents, asked.n_opponents);

  plan = vt_plan_new_outline (asked.kind, asked.n_maps, lineup.rules->len, n_candidates, error);
  if (plan == NULL)
    return NULL;
  plan->settings = asked.settings;
  plan->engine_version = VT_ENGINE_VERSION;
  plan->ticks_per_second = VT_TICKS_PER_SECOND;
  plan->seed = asked.seed;
  plan->pairs = asked.pairs;
  plan->until_decided = asked.until_decided && vt_plan_is_duel (plan);
  plan->shard = asked.shard;
  plan->n_shards = asked.n_shards;
  plan->branch = asked.branch ? vt_match_copy (asked.branch) : NULL;
  plan->team = asked.team;
  fill_inputs (plan, &lineup, asked.maps);
  vt_plan_choose_labels (plan);
  return plan;
}

static gboolean
replace_rules (VtPlayer *player, VtRules *rules)
{
  g_clear_pointer (&player->rules, vt_rules_unref);
  player->rules = rules;
  return rules != NULL;
}

static gboolean
load_player (VtPlayer *player, GError **error)
{
  g_auto (GStrv) assignments = g_strsplit (player->params, " ", -1);

  if (!replace_rules (player, vt_setup_load_rules (player->name, error)))
    return FALSE;
  for (guint i = 0; assignments[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit (assignments[i], "=", 2);
      double value;

      if (!vt_number_parse (parts[0] && parts[1] ? parts[1] : "", &value, error)
          || !replace_rules (player, vt_rules_with_param (player->rules, parts[0], value, error)))
        return FALSE;
    }
  return player->removed_line == 0
         || replace_rules (player,
                           vt_rules_without_line (player->rules, player->removed_line, error));
}

static gboolean
check_unchanged (const char *name, const char *then, const char *now, GError **error)
{
  return strncmp (then, now, CHECKSUM_DIGITS) == 0
         || vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                         _("the file has changed since the matches were played"));
}

gboolean
vt_plan_load_inputs (VtPlan *plan, GCancellable *cancellable, GError **error)
{
  if (plan->engine_version != VT_ENGINE_VERSION)
    return vt_error_at (error, VT_ERROR_VERSION, NULL, 0, 0,
                        _("the matches were played by engine version %u, and this is version %d"),
                           plan->engine_version, VT_ENGINE_VERSION);

  for (VtPlayer *player = plan->players; player < plan->players + plan->n_players; player++)
    if (!load_player (player, error)
        || !check_unchanged (player->name, player->checksum, vt_rules_get_checksum (player->rules),
                             error))
      return FALSE;
  for (VtPlanMap *map = plan->maps; map < plan->maps + plan->n_maps; map++)
    {
      map->space = vt_setup_load_space (map->name, &plan->settings, cancellable, error);
      if (map->space == NULL
          || !check_unchanged (map->name, map->checksum, vt_space_get_checksum (map->space), error))
        return FALSE;
    }
  return TRUE;
}

/* Giving a plan its players and maps: from an experiment, or again from the files that it names. */
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "experiment/vt-plan.h"

/* Enough to tell inputs apart, and short enough to repeat in every row. */
#define CHECKSUM_DIGITS 16

typedef struct
{
  GPtrArray *rules; /* of each player */
  GArray *values;   /* of a sweep */
  const char *vary;
  guint baseline;
} Cast;

static void
clear_cast (Cast *cast)
{
  g_ptr_array_unref (cast->rules);
  g_array_unref (cast->values);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cast, clear_cast)

static void
add_rules (Cast *cast, VtRules *const *rules, guint count)
{
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (cast->rules, vt_rules_ref (rules[i]));
}

static gboolean
add_variant (Cast *cast, VtRules *variant)
{
  if (variant != NULL)
    g_ptr_array_add (cast->rules, variant);
  return variant != NULL;
}

/* Keeps @values rising, with none twice. Returns the index of @value. */
static guint
insert_value (GArray *values, double value)
{
  guint i = 0;

  while (i < values->len && g_array_index (values, double, i) < value)
    i++;
  if (i == values->len || g_array_index (values, double, i) != value)
    g_array_insert_val (values, i, value);
  return i;
}

/* The steps are rounded to numbers that a person would type: whole ones, if the parameter is
 * written in whole numbers over a range that is more than a fraction's. */
static void
span_range (GArray *values, const VtParam *param, guint steps)
{
  double range = param->high - param->low, stride = range / (steps - 1);
  gboolean whole = range > 1 && param->low == floor (param->low)
                   && param->high == floor (param->high) && param->value == floor (param->value);
  double per_unit = 1;

  while (!whole && stride * per_unit < 10 && per_unit < 1e12)
    per_unit *= 10;
  insert_value (values, param->low);
  insert_value (values, param->high);
  for (guint i = 1; i + 1 < steps; i++)
    {
      double value = round ((param->low + i * stride) * per_unit) / per_unit;

      insert_value (values, CLAMP (value, param->low, param->high) + 0.0);
    }
}

static gboolean
cast_sweep (Cast *cast, const VtExperiment *experiment, GError **error)
{
  const VtRules *rules = experiment->rules[0];
  const VtParam *param =
      vt_rules_find_param (rules, experiment->vary ? experiment->vary : "", error);

  if (param == NULL)
    return FALSE;
  if (MAX (experiment->n_values, experiment->steps) > VT_MAX_PLAYERS)
    return vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                        _("a sweep is limited to %d values"), VT_MAX_PLAYERS);

  for (guint i = 0; i < experiment->n_values; i++)
    insert_value (cast->values, experiment->values[i]);
  if (experiment->n_values == 0 && param->has_range)
    span_range (cast->values, param, MAX (experiment->steps, 2));
  cast->baseline = insert_value (cast->values, param->value);
  cast->vary = param->name;
  if (cast->values->len < 2)
    return vt_error_at (error, VT_ERROR_INVALID, vt_rules_get_name (rules), param->line, 0,
                        _("“%s” has no other value to try; give it a range, as in “in 10..60”"),
                           param->name);

  for (guint i = 0; i < cast->values->len; i++)
    {
      double value = g_array_index (cast->values, double, i);

      if (!add_variant (cast, vt_rules_with_param (rules, param->name, value, error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
cast_ablation (Cast *cast, VtRules *whole, GError **error)
{
  guint count;
  const VtRule *rules = vt_rules_get_rules (whole, &count);

  if (count == 0)
    return vt_error_at (error, VT_ERROR_INVALID, vt_rules_get_name (whole), 0, 0,
                        _("there is no rule to take out"));
  add_rules (cast, &whole, 1);
  for (guint i = 0; i < MIN (count, VT_MAX_PLAYERS); i++)
    if (!add_variant (cast, vt_rules_without_line (whole, rules[i].line, error)))
      return FALSE;
  return TRUE;
}

static gboolean
cast_candidates (Cast *cast, const VtExperiment *experiment, GError **error)
{
  if (experiment->kind == VT_EXPERIMENT_SWEEP && experiment->n_rules == 1)
    return cast_sweep (cast, experiment, error);
  if (experiment->kind == VT_EXPERIMENT_ABLATE && experiment->n_rules == 1)
    return cast_ablation (cast, experiment->rules[0], error);

  add_rules (cast, experiment->rules, experiment->n_rules);
  if (experiment->kind == VT_EXPERIMENT_WHAT_IF)
    add_rules (cast, &vt_match_get_setup (experiment->branch)->rules[experiment->team], 1);
  if (experiment->kind == VT_EXPERIMENT_WHAT_IF || experiment->kind == VT_EXPERIMENT_AGAINST)
    cast->baseline = 1;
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
fill_inputs (VtPlan *plan, const Cast *cast, VtSpace *const *maps)
{
  for (guint i = 0; i < plan->n_players; i++)
    {
      VtRules *rules = cast->rules->pdata[i];
      guint n_removed;
      const guint *removed = vt_rules_get_removed_lines (rules, &n_removed);

      plan->players[i] = (VtPlayer){
        .name = g_strdup (vt_rules_get_name (rules)),
        .params = list_changed_params (rules, i < plan->n_candidates ? cast->vary : NULL),
        .removed_line = n_removed > 0 ? removed[n_removed - 1] : 0,
        .checksum = g_strndup (vt_rules_get_checksum (rules), CHECKSUM_DIGITS),
        .rules = vt_rules_ref (rules),
      };
    }
  for (guint i = 0; i < plan->n_maps; i++)
    plan->maps[i] = (VtVenue){
      .name = g_strdup (vt_space_get_map (maps[i])->name),
      .checksum = g_strndup (vt_space_get_checksum (maps[i]), CHECKSUM_DIGITS),
      .space = vt_space_ref (maps[i]),
    };
  for (guint i = 0; i < cast->values->len; i++)
    plan->values[i] = g_array_index (cast->values, double, i);
  plan->vary = g_strdup (cast->vary);
  plan->baseline = cast->baseline;
}

static gboolean
check_seeds (const VtExperiment *experiment, GError **error)
{
  guint64 seeds = experiment->pairs * (experiment->kind == VT_EXPERIMENT_SWEEP ? 2 : 1);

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
      if (g_str_equal (vt_rules_get_name (opponents[i]), vt_rules_get_name (opponents[j]))
          && g_str_equal (vt_rules_get_checksum (opponents[i]),
                          vt_rules_get_checksum (opponents[j])))
        return refuse_repeat (vt_rules_get_name (opponents[i]), error);
  return TRUE;
}

VtPlan *
vt_plan_new (const VtExperiment *experiment, GError **error)
{
  g_auto (Cast) cast = { g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref),
                         g_array_new (FALSE, FALSE, sizeof (double)) };
  VtExperiment asked = *experiment;
  guint n_candidates;
  VtPlan *plan;

  g_return_val_if_fail ((asked.kind == VT_EXPERIMENT_WHAT_IF) == (asked.branch != NULL), NULL);
  if (asked.branch != NULL)
    {
      const VtSetup *setup = vt_match_get_setup (asked.branch);

      asked.maps = &setup->space;
      asked.opponents = &setup->rules[vt_team_other (asked.team)];
      asked.n_maps = asked.n_opponents = 1;
      asked.settings = setup->settings;
    }
  if (!check_seeds (&asked, error) || !check_repeats (&asked, error)
      || !cast_candidates (&cast, &asked, error))
    return NULL;
  n_candidates = asked.kind == VT_EXPERIMENT_COMPARE ? 1 : cast.rules->len;
  add_rules (&cast, asked.opponents, asked.n_opponents);

  plan = vt_plan_new_outline (asked.kind, asked.n_maps, cast.rules->len, n_candidates, error);
  if (plan == NULL)
    return NULL;
  plan->settings = asked.settings;
  plan->engine_version = VT_ENGINE_VERSION;
  plan->seed = asked.seed;
  plan->pairs = asked.pairs;
  plan->until_decided = asked.until_decided && vt_plan_is_duel (plan);
  plan->shard = asked.shard;
  plan->n_shards = asked.n_shards;
  plan->branch = asked.branch ? vt_match_copy (asked.branch) : NULL;
  plan->team = asked.team;
  fill_inputs (plan, &cast, asked.maps);
  for (guint i = 0; asked.labels != NULL && i < asked.n_rules; i++)
    plan->players[i].label = g_strdup (asked.labels[i]);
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
  for (VtVenue *map = plan->maps; map < plan->maps + plan->n_maps; map++)
    {
      map->space = vt_setup_load_space (map->name, &plan->settings, cancellable, error);
      if (map->space == NULL
          || !check_unchanged (map->name, map->checksum, vt_space_get_checksum (map->space), error))
        return FALSE;
    }
  return TRUE;
}

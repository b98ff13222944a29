#include "search/vt-tune.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-text.h"
#include "rules/vt-rule-edits.h"
#include "search/vt-round-numbers.h"
#include "search/vt-surrogate.h"

/* The matches that share a seed and a side. A trial is two groups. */
#define GROUP 16
#define TRIAL (GROUP * VT_TRIAL_MATCHES)

/* The model is fitted this often; a round is played in batches of some trials. */
#define ROUNDS 32
#define MOST_ROUND_TRIALS 1024
#define BATCH_TRIALS 4

/* The least budget: this much, and so much more for each parameter. */
#define LEAST_MATCHES 100
#define LEAST_MATCHES_EACH 50

/* Steps across a range. Fine ones can be told apart only with many matches for each parameter. */
#define STEPS 20
#define FINE_STEPS 50
#define FINE_MATCHES_EACH 10000

/* A move of which the model is less sure than this, in standard deviations, is undone if that
 * changes nothing in a few trials. Those are kept back from the budget. */
#define SURE 4
#define PROBE_TRIALS 8
#define MOST_PROBE_SHARE 0.1

#define STATE_TYPE "(t@ad)"

/* The score that a value must gain to be preferred to the written one, by VtRoundness. */
static const double roundness_costs[] = { 0, 0.004, 0.006 };

typedef struct
{
  VtSearch *search;
  const VtTestBed *bed;
  VtRules *rules;
  GPtrArray *params; /* of VtParam */
  GPtrArray *levels; /* for each, an array of VtRoundNumber */
  guint start[VT_SURROGATE_MAX_PARAMS];
  VtSurrogate *surrogate;
} Tuner;

static void
clear_tuner (Tuner *tuner)
{
  g_clear_pointer (&tuner->params, g_ptr_array_unref);
  g_clear_pointer (&tuner->levels, g_ptr_array_unref);
  g_clear_pointer (&tuner->surrogate, vt_surrogate_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tuner, clear_tuner)

static gboolean
can_vary (const VtParam *param)
{
  return param->has_range && param->low < param->high;
}

GPtrArray *
vt_tune_list_params (const VtRules *rules, const char *const *vary, GError **error)
{
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  const char *file = vt_rules_get_name (rules);
  guint count;
  const VtParam *params = vt_rules_get_params (rules, &count);

  for (guint i = 0; vary != NULL && vary[i] != NULL; i++)
    {
      const VtParam *param = vt_rules_find_param (rules, vary[i], error);

      if (param != NULL && !can_vary (param))
        vt_error_at (error, VT_ERROR_INVALID, file, param->line, 0,
                     _("“%s” has no range to be tuned in; write one after its value, as in "
                       "“param caution = 30 in 0..100”"),
                        param->name);
      if (param == NULL || !can_vary (param))
        return NULL;
      g_ptr_array_add (named, (gpointer) param);
    }
  for (guint i = 0; i < count; i++)
    if (vary != NULL ? g_ptr_array_find (named, &params[i], NULL) : can_vary (&params[i]))
      g_ptr_array_add (chosen, (gpointer) &params[i]);

  if (chosen->len == 0)
    vt_error_at (error, VT_ERROR_INVALID, file, 0, 0,
                 _("There is no parameter with a range to tune. Write a line such as "
                   "“param caution = 30 in 0..100”, and use its name in a rule."));
  else if (chosen->len > VT_SURROGATE_MAX_PARAMS)
    vt_error_at (error, VT_ERROR_LIMIT, file, 0, 0,
                 _("Tuning is limited to %d parameters at once; choose some with --vary."),
                    VT_SURROGATE_MAX_PARAMS);
  else
    return g_steal_pointer (&chosen);
  return NULL;
}

static VtRoundNumber
get_level (const Tuner *tuner, guint param, guint level)
{
  return g_array_index ((GArray *) tuner->levels->pdata[param], VtRoundNumber, level);
}

static guint
count_levels (const Tuner *tuner, guint param)
{
  return ((GArray *) tuner->levels->pdata[param])->len;
}

static void
make_model (Tuner *tuner, guint64 budget)
{
  guint n_params = tuner->params->len, n_levels[VT_SURROGATE_MAX_PARAMS];
  guint steps = budget / n_params >= FINE_MATCHES_EACH ? FINE_STEPS : STEPS;

  tuner->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint i = 0; i < n_params; i++)
    {
      g_ptr_array_add (tuner->levels, vt_round_numbers_list (tuner->params->pdata[i], steps));
      n_levels[i] = count_levels (tuner, i);
      while (get_level (tuner, i, tuner->start[i]).roundness != VT_ROUNDNESS_WRITTEN)
        tuner->start[i]++;
    }
  tuner->surrogate = vt_surrogate_new (n_levels, tuner->start, n_params);
}

/* The file with the values of @point written into it. NULL if the language refuses them, as it does
 * a duration below zero. */
static VtRules *
write_point (const Tuner *tuner, const guint *point)
{
  VtRules *rules = vt_rules_ref (tuner->rules);

  for (guint i = 0; rules != NULL && i < tuner->params->len; i++)
    if (point[i] != tuner->start[i])
      {
        g_autoptr (VtRules) before = rules;
        const VtParam *param = tuner->params->pdata[i];

        rules =
            vt_rules_edit_param (before, param->name, get_level (tuner, i, point[i]).value, NULL);
      }
  return rules;
}

static gboolean
play_batch (Tuner *tuner, guint n_trials)
{
  gsize n_params = tuner->params->len, count = (gsize) n_trials * TRIAL;
  guint64 first = vt_search_take_trials (tuner->search, FALSE, n_trials);
  VtRandom random = vt_random_new (vt_search_get_seed (tuner->search), first);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
  g_autofree guint *points = g_new (guint, count * n_params);
  g_autofree VtJob *jobs = g_new0 (VtJob, count);
  g_autofree VtOutcome *outcomes = g_new (VtOutcome, count);

  for (gsize i = 0; i < count; i++)
    {
      VtTrial trial = vt_search_get_trial (tuner->search, tuner->bed, FALSE, first + i / TRIAL);
      guint *point = &points[i * n_params];
      VtRules *rules;

      if (i % GROUP == 0)
        vt_surrogate_propose (tuner->surrogate, &random, point, GROUP);
      rules = write_point (tuner, point);
      if (rules == NULL)
        {
          memcpy (point, tuner->start, n_params * sizeof *point);
          rules = vt_rules_ref (tuner->rules);
        }
      g_ptr_array_add (files, rules);
      jobs[i].setup = vt_test_bed_get_setup (tuner->bed, trial, rules, i % TRIAL / GROUP);
    }
  if (!vt_search_play (tuner->search, FALSE, jobs, count, outcomes, NULL))
    return FALSE;

  for (gsize group = 0; group < count; group += GROUP)
    {
      double scores[GROUP];

      for (guint i = 0; i < GROUP; i++)
        scores[i] = vt_outcome_get_points (&outcomes[group + i], group % TRIAL / GROUP) / 2.0;
      vt_surrogate_observe (tuner->surrogate, &points[group * n_params], scores, GROUP);
    }
  return TRUE;
}

static void
explore (Tuner *tuner, guint64 matches)
{
  guint64 trials = matches / TRIAL, done = 0;
  guint64 round_trials = CLAMP (trials / ROUNDS, 1, MOST_ROUND_TRIALS);
  g_autoptr (GVariant) state = vt_search_restore (tuner->search);
  g_autoptr (GVariant) learnt = NULL;

  if (state != NULL)
    {
      g_variant_get (state, STATE_TYPE, &done, &learnt);
      vt_surrogate_restore (tuner->surrogate, learnt);
    }
  for (gboolean goes_on = TRUE; goes_on && done < trials;)
    {
      guint64 end = MIN (done + round_trials, trials);

      for (; goes_on && done < end; done = MIN (done + BATCH_TRIALS, end))
        goes_on = play_batch (tuner, MIN (end - done, BATCH_TRIALS));
      vt_surrogate_fit (tuner->surrogate);
      vt_search_save (tuner->search,
                      g_variant_new (STATE_TYPE, done, vt_surrogate_save (tuner->surrogate)));
    }
}

static void
recommend (const Tuner *tuner, guint *point)
{
  g_autoptr (GPtrArray) costs = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < tuner->params->len; i++)
    {
      double *of_param = g_new (double, count_levels (tuner, i));

      for (guint level = 0; level < count_levels (tuner, i); level++)
        of_param[level] = roundness_costs[get_level (tuner, i, level).roundness];
      g_ptr_array_add (costs, of_param);
    }
  vt_surrogate_recommend (tuner->surrogate, (const double *const *) costs->pdata, point);
}

/* A hash of all that happens in one trial at @point. */
static gboolean
hash_trial (const Tuner *tuner, const guint *point, guint64 number, guint64 *hash)
{
  g_autoptr (VtRules) rules = write_point (tuner, point);
  VtTrial trial = vt_search_get_trial (tuner->search, tuner->bed, FALSE, number);
  VtJob jobs[VT_TRIAL_MATCHES] = { 0 };
  VtOutcome outcomes[VT_TRIAL_MATCHES];

  for (VtTeam side = 0; side < VT_N_TEAMS; side++)
    jobs[side].setup = vt_test_bed_get_setup (tuner->bed, trial, rules, side);
  if (rules == NULL
      || !vt_search_play (tuner->search, FALSE, jobs, VT_TRIAL_MATCHES, outcomes, NULL))
    return FALSE;
  *hash = vt_hash_mix (outcomes[0].hash, outcomes[1].hash);
  return TRUE;
}

static guint
count_probe_trials (const VtTestBed *bed)
{
  return MAX (PROBE_TRIALS, bed->maps->len * bed->opponents->len);
}

/* Noise can make any value look best, but it cannot make two matches the same. */
static void
undo_idle_moves (const Tuner *tuner, guint *point)
{
  guint n_trials = count_probe_trials (tuner->bed), n_known = 0;
  guint64 first = vt_search_take_trials (tuner->search, FALSE, n_trials);
  g_autofree guint64 *hashes = g_new (guint64, n_trials);

  for (guint i = 0; i < tuner->params->len; i++)
    {
      guint without[VT_SURROGATE_MAX_PARAMS], same = 0;
      guint64 hash;

      memcpy (without, point, tuner->params->len * sizeof *point);
      without[i] = tuner->start[i];
      if (without[i] == point[i]
          || vt_surrogate_get_certainty (tuner->surrogate, point, without) > SURE)
        continue;
      while (same < n_trials
             && (same < n_known || hash_trial (tuner, point, first + same, &hashes[same])))
        {
          n_known = MAX (n_known, same + 1);
          if (!hash_trial (tuner, without, first + same, &hash) || hash != hashes[same])
            break;
          same++;
        }
      if (same == n_trials)
        point[i] = tuner->start[i];
    }
}

VtRules *
vt_tune_find (VtSearch *search,
              const VtTestBed *bed,
              VtRules *rules,
              const char *const *vary,
              GError **error)
{
  g_auto (Tuner) tuner = { search, bed, rules, vt_tune_list_params (rules, vary, error) };
  guint64 budget = vt_search_get_progress (search).budget;
  guint point[VT_SURROGATE_MAX_PARAMS];

  if (tuner.params == NULL
      || !vt_search_check_budget (search, LEAST_MATCHES + LEAST_MATCHES_EACH * tuner.params->len,
                                  error))
    return NULL;

  guint64 probes = (guint64) (tuner.params->len + 1) * count_probe_trials (bed) * VT_TRIAL_MATCHES;
  make_model (&tuner, budget);
  explore (&tuner, budget - MIN (probes, (guint64) (MOST_PROBE_SHARE * budget)));
  recommend (&tuner, point);
  undo_idle_moves (&tuner, point);

  VtRules *tuned = write_point (&tuner, point);
  return tuned != NULL ? tuned : vt_rules_ref (rules);
}

VtGain *
vt_tune (VtSearch *search, VtTestBed *bed, VtRules *rules, const char *const *vary, GError **error)
{
  g_autoptr (VtRules) tuned = vt_tune_find (search, bed, rules, vary, error);

  return tuned != NULL ? vt_confirm_one (search, bed, (VtClaim){ tuned, rules }, error) : NULL;
}

static void
add_params (VtSearchReport *report, const VtGain *gain)
{
  guint count;
  const VtParam *before = vt_rules_get_params (gain->baseline, &count);
  const VtParam *after = vt_rules_get_params (vt_gain_get_best (gain), &count);
  VtReportTable *table = vt_report_table_new (report->tables, "params", _("Parameters"));
  JsonObject *values = vt_json_add_object (report->json, "params");
  JsonObject *old_values = vt_json_add_object (report->json, "params_before");

  vt_report_table_add_column (table, 'l', _("Name"));
  vt_report_table_add_column (table, 'r', _("Range"));
  vt_report_table_add_column (table, 'r', _("Before"));
  vt_report_table_add_column (table, 'r', _("After"));
  for (guint i = 0; i < count; i++)
    if (can_vary (&before[i]))
      {
        vt_json_set_number (values, after[i].name, after[i].value);
        vt_json_set_number (old_values, before[i].name, before[i].value);
        vt_report_table_add (table, before[i].name);
        vt_report_table_take (table, g_strdup_printf ("%s..%s", vt_number_text (before[i].low).text,
                                                      vt_number_text (before[i].high).text));
        vt_report_table_add (table, vt_number_text (before[i].value).text);
        vt_report_table_add (table, after[i].value != before[i].value
                                        ? vt_number_text (after[i].value).text
                                        : _("unchanged"));
      }
}

VtSearchReport *
vt_tune_report (VtSearch *search, const VtGain *gain)
{
  g_autofree char *label = vt_rule_source_dup_label (vt_rules_get_source (gain->baseline));
  g_autofree char *title = g_strdup_printf (_("Tuning of %s"), label);
  VtSearchReport *report = vt_search_report_new (search, gain->bed, "tune", title);

  add_params (report, gain);
  vt_search_report_add_gain (report, gain);
  return report;
}

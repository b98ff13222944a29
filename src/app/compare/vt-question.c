#include "app/compare/vt-question.h"

#include <glib/gi18n.h>

#include "app/model/vt-versions.h"
#include "base/vt-error.h"
#include "base/vt-file.h"

static GPtrArray *
new_rules_array (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) vt_rules_unref);
}

VtQuestion *
vt_question_new (const VtKind *kind, const VtSetup *setup, VtTeam team)
{
  VtQuestion *question = g_new0 (VtQuestion, 1);

  question->kind = kind;
  question->setup = vt_setup_copy (setup);
  question->team = team;
  question->rules = new_rules_array ();
  question->files = g_ptr_array_new_with_free_func (g_object_unref);
  return question;
}

void
vt_question_free (VtQuestion *question)
{
  vt_setup_clear (&question->setup);
  g_ptr_array_unref (question->rules);
  g_ptr_array_unref (question->files);
  g_clear_pointer (&question->recording, vt_recording_unref);
  g_free (question->vary);
  g_free (question);
}

/* Takes @rules. A field of files is to hold each only once. */
static void
add_rules (GPtrArray *all, VtRules *rules, gboolean only_once)
{
  if (only_once
      && g_ptr_array_find_with_equal_func (all, rules, (GEqualFunc) vt_versions_play_alike, NULL))
    vt_rules_unref (rules);
  else
    g_ptr_array_add (all, rules);
}

static gboolean
load_rules (const VtQuestion *question, GPtrArray *all, GError **error)
{
  gboolean is_field = question->kind->design == VT_DESIGN_ROUND_ROBIN;

  for (guint i = 0; i < question->rules->len; i++)
    add_rules (all, vt_rules_ref (question->rules->pdata[i]), is_field);
  for (guint i = 0; i < question->files->len; i++)
    {
      VtRules *rules = vt_rules_load (question->files->pdata[i], vt_game_vocabulary (), error);

      if (rules == NULL)
        return FALSE;
      add_rules (all, rules, is_field);
    }
  return TRUE;
}

static gboolean
load_opponents (const VtQuestion *question, GPtrArray *all, GError **error)
{
  g_auto (GStrv) names = vt_builtin_list (VT_BUILTIN_RULES);

  if (question->kind->design != VT_DESIGN_PAIRED || question->kind->branches)
    return TRUE;

  g_ptr_array_add (all, vt_rules_ref (question->setup.rules[vt_team_other (question->team)]));
  for (guint i = 0; question->all_opponents && names[i] != NULL; i++)
    {
      VtRules *rules = vt_setup_load_rules (names[i], error);

      if (rules == NULL)
        return FALSE;
      add_rules (all, rules, TRUE);
    }
  return TRUE;
}

static gboolean
load_maps (const VtQuestion *question, GPtrArray *all, GCancellable *cancellable, GError **error)
{
  const VtSetup *setup = &question->setup;
  g_auto (GStrv) names = vt_builtin_list (VT_BUILTIN_MAP);

  g_ptr_array_add (all, vt_space_ref (setup->space));
  for (guint i = 0; question->all_maps && names[i] != NULL; i++)
    if (!g_str_equal (names[i], vt_space_get_map (setup->space)->name))
      {
        VtSpace *space = vt_setup_load_space (names[i], &setup->settings, cancellable, error);

        if (space == NULL)
          return FALSE;
        g_ptr_array_add (all, space);
      }
  return TRUE;
}

/* The match at the playhead, about to go on with the @old rules. */
static VtMatch *
make_branch (const VtQuestion *question, VtRules *old, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtMatch) branch =
      vt_recording_branch (question->recording, question->tick, cancellable, error);

  if (branch == NULL)
    return NULL;
  if (vt_match_get_outcome (branch) != NULL)
    {
      vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0,
                   _("The match is over at the playhead. Rewind to the moment to go on from."));
      return NULL;
    }
  if (!vt_versions_play_alike (old, vt_match_get_setup (branch)->rules[question->team]))
    vt_match_replace_rules (branch, question->team, old);
  return g_steal_pointer (&branch);
}

VtPlan *
vt_question_plan (const VtQuestion *question, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) rules = new_rules_array ();
  g_autoptr (GPtrArray) opponents = new_rules_array ();
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_space_unref);
  g_autoptr (VtMatch) branch = NULL;
  VtExperiment experiment = vt_experiment_default (question->kind);

  if (!load_rules (question, rules, error) || !load_opponents (question, opponents, error)
      || !load_maps (question, maps, cancellable, error))
    return NULL;
  if (question->kind->branches)
    {
      branch = make_branch (question, rules->pdata[1], cancellable, error);
      if (branch == NULL)
        return NULL;
      g_ptr_array_set_size (rules, 1);
    }

  experiment.maps = (VtSpace *const *) maps->pdata;
  experiment.n_maps = maps->len;
  experiment.rules = (VtRules *const *) rules->pdata;
  experiment.n_rules = rules->len;
  experiment.opponents = (VtRules *const *) opponents->pdata;
  experiment.n_opponents = opponents->len;
  experiment.settings = question->setup.settings;
  experiment.seed = question->setup.seed;
  experiment.pairs = question->pairs;
  experiment.until_decided = question->until_decided;
  experiment.vary = question->vary;
  experiment.steps = question->steps;
  experiment.branch = branch;
  experiment.team = question->team;
  return vt_plan_new (&experiment, error);
}

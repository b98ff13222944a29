#include "app/charts/vt-survey.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "charts/vt-labels.h"
#include "experiment/vt-observation.h"
#include "experiment/vt-runner.h"
#include "kinds/vt-kinds.h"

struct _VtSurvey
{
  VtSetup setups[VT_MAX_PANES];
  guint n_panes;
  VtProfile profiles[VT_MAX_PANES][VT_N_TEAMS];
  GArray *players; /* of VtPooledPlayer, which point into the profiles and own their labels */
  char *coverage;
  VtMatchSet matches;
};

/* One pane's matches, by seed less one. */
typedef struct
{
  VtHeatmap *grid;
  VtObservation observations[VT_SURVEY_SEEDS];
} Batch;

VtSurvey *
vt_survey_ref (VtSurvey *survey)
{
  return g_atomic_rc_box_acquire (survey);
}

static void
clear_survey (gpointer data)
{
  VtSurvey *survey = data;

  for (guint pane = 0; pane < survey->n_panes; pane++)
    {
      vt_setup_clear (&survey->setups[pane]);
      for (VtTeam team = 0; team < VT_N_TEAMS; team++)
        vt_profile_clear (&survey->profiles[pane][team]);
    }
  for (guint i = 0; i < survey->players->len; i++)
    g_free ((char *) g_array_index (survey->players, VtPooledPlayer, i).label);
  g_array_unref (survey->players);
  g_free (survey->coverage);
  vt_match_set_clear (&survey->matches);
}

void
vt_survey_unref (VtSurvey *survey)
{
  g_atomic_rc_box_release_full (survey, clear_survey);
}

static void
observe (VtMatch *match, guint index, GCancellable *stop, gpointer data)
{
  Batch *batch = data;

  vt_observation_play (&batch->observations[index], match, index + 1, batch->grid, stop);
}

static void
play_pane (VtSurvey *survey, guint pane, VtRunner *runner, GCancellable *cancellable)
{
  const VtSetup *setup = &survey->setups[pane];
  g_autoptr (VtHeatmap) grid = vt_heatmap_new (vt_space_get_map (setup->space)->bounds);
  g_autofree Batch *batch = g_new0 (Batch, 1);
  VtJob jobs[VT_SURVEY_SEEDS];

  batch->grid = grid;
  for (guint i = 0; i < VT_SURVEY_SEEDS; i++)
    {
      jobs[i] = (VtJob){ *setup };
      jobs[i].setup.seed = i + 1;
    }
  vt_runner_play (runner, jobs, VT_SURVEY_SEEDS, NULL, &(VtRunnerHooks){ observe, NULL, batch },
                  cancellable);
  for (guint i = 0; i < VT_SURVEY_SEEDS; i++)
    {
      VtRow row = { .seed = i + 1,
                    .match = pane,
                    .map = pane,
                    .players = { VT_N_TEAMS * pane, VT_N_TEAMS * pane + 1 },
                    .outcome = batch->observations[i].outcome };

      g_array_append_val (survey->matches.rows, row);
      for (VtTeam team = 0; team < VT_N_TEAMS; team++)
        vt_profile_add (&survey->profiles[pane][team], &batch->observations[i].teams[team]);
      vt_observation_clear (&batch->observations[i]);
    }
}

static void
play_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  VtSurvey *survey = data;
  g_autoptr (VtRunner) runner = vt_runner_new (0);

  for (guint pane = 0; pane < survey->n_panes; pane++)
    {
      VtRules *const *rules = survey->setups[pane].rules;

      if (rules[VT_TEAM_RED] == NULL || rules[VT_TEAM_BLUE] == NULL)
        {
          g_task_return_new_error (task, VT_ERROR, VT_ERROR_VERSION, "%s",
                                   _("This version cannot play the rules of that replay"));
          return;
        }
      play_pane (survey, pane, runner, cancellable);
    }
  g_task_return_pointer (task, vt_survey_ref (survey), (GDestroyNotify) vt_survey_unref);
}

/* A map and two players for each pane. Only those are used, and not the plan's own matchups. */
static VtPlan *
make_plan (const VtSurvey *survey, VtPlayback *playback)
{
  guint n_players = VT_N_TEAMS * survey->n_panes;
  g_autoptr (VtPlan) plan =
      vt_plan_new_outline (&vt_kind_tournament, survey->n_panes, n_players, n_players, NULL);

  plan->engine_version = VT_ENGINE_VERSION;
  plan->settings = survey->setups[0].settings;
  for (guint pane = 0; pane < survey->n_panes; pane++)
    {
      const VtSetup *setup = &survey->setups[pane];
      g_autofree char *own = vt_settings_to_string (&setup->settings, TRUE);
      g_autofree char *shared = vt_settings_to_string (&plan->settings, TRUE);

      if (!g_str_equal (own, shared) || setup->rules[VT_TEAM_RED] == NULL
          || setup->rules[VT_TEAM_BLUE] == NULL)
        return NULL;
      plan->maps[pane] = (VtPlanMap){ .label = vt_file_stem (vt_space_get_map (setup->space)->name),
                                      .space = vt_space_ref (setup->space) };
      for (VtTeam team = 0; team < VT_N_TEAMS; team++)
        plan->players[VT_N_TEAMS * pane + team] = (VtPlayer){
          .label = vt_label_team_version (vt_playback_get_recording (playback, pane), team),
          .rules = vt_rules_ref (setup->rules[team]),
        };
    }
  return g_steal_pointer (&plan);
}

static void
add_player (VtSurvey *survey, const VtRecording *recording, guint pane, VtTeam team)
{
  g_autofree char *side = vt_label_side (recording, team);
  VtPooledPlayer player = {
    vt_label_lettered (pane, survey->n_panes, side),
    &survey->profiles[pane][team],
  };

  if (survey->matches.plan != NULL)
    player.query = (VtQuery){ .teams = 1u << team,
                              .rules = survey->setups[pane].rules[team],
                              .view = survey->n_panes > 1 ? pane + 1 : 0 };
  g_array_append_val (survey->players, player);
}

/* Names the map and the opponent, unless replays differ in them. */
static char *
describe_coverage (VtPlayback *playback, VtTeam team)
{
  const VtRecording *first = vt_playback_get_recording (playback, 0);
  guint n_panes = vt_playback_count_panes (playback);
  g_autofree char *map =
      vt_file_stem (vt_space_get_map (vt_recording_get_setup (first)->space)->name);
  g_autofree char *opponent = vt_label_team_version (first, !team);

  for (guint pane = 1; pane < n_panes; pane++)
    if (!vt_playback_shares_map (playback, pane)
        || !g_str_equal (
            vt_recording_get_rules_text (first, !team),
            vt_recording_get_rules_text (vt_playback_get_recording (playback, pane), !team)))
      return g_strdup_printf (_("Each view’s match on seeds 1 to %u"), VT_SURVEY_SEEDS);
  if (n_panes == 1)
    return g_strdup_printf (_("Seeds 1 to %u on %s"), VT_SURVEY_SEEDS, map);
  return g_strdup_printf (_("Seeds 1 to %u on %s, against %s"), VT_SURVEY_SEEDS, map, opponent);
}

void
vt_survey_play (gpointer object,
                VtPlayback *playback,
                VtTeam team,
                GCancellable *cancellable,
                GAsyncReadyCallback played)
{
  g_autoptr (GTask) task = g_task_new (object, cancellable, played, NULL);
  VtSurvey *survey = g_atomic_rc_box_new0 (VtSurvey);

  survey->n_panes = vt_playback_count_panes (playback);
  survey->players = g_array_new (FALSE, FALSE, sizeof (VtPooledPlayer));
  survey->coverage = describe_coverage (playback, team);
  for (guint pane = 0; pane < survey->n_panes; pane++)
    survey->setups[pane] =
        vt_setup_copy (vt_recording_get_setup (vt_playback_get_recording (playback, pane)));
  survey->matches.plan = make_plan (survey, playback);
  survey->matches.rows = g_array_new (FALSE, FALSE, sizeof (VtRow));
  for (guint pane = 0; pane < survey->n_panes; pane++)
    for (VtTeam side = 0; side < VT_N_TEAMS; side++)
      if (side == team || survey->n_panes == 1)
        add_player (survey, vt_playback_get_recording (playback, pane), pane, side);
  g_task_set_task_data (task, survey, (GDestroyNotify) vt_survey_unref);
  vt_task_run_in_thread (task, play_in_thread);
}

VtSurvey *
vt_survey_play_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

const char *
vt_survey_get_coverage (const VtSurvey *survey)
{
  return survey->coverage;
}

VtChart *
vt_survey_make_chart (const VtSurvey *survey, VtPooledForm form)
{
  return vt_pooled_states_chart_new (form,
                                     (const VtPooledPlayer *) (gconstpointer) survey->players->data,
                                     survey->players->len, survey->coverage);
}

const VtMatchSet *
vt_survey_get_matches (const VtSurvey *survey)
{
  return &survey->matches;
}

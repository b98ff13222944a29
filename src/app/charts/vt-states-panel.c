#include "app/charts/vt-states-panel.h"

#include <glib/gi18n.h>

#include "app/charts/vt-chart-view.h"
#include "app/charts/vt-export-dialog.h"
#include "app/charts/vt-survey.h"
#include "app/model/vt-signal.h"
#include "charts/vt-heatmap-chart.h"
#include "charts/vt-states-chart.h"
#include "charts/vt-timeline-chart.h"

G_STATIC_ASSERT (VT_MAX_PANES <= VT_MAX_CHARTED_MATCHES);

/* What the charts cover, in the order of the menu. */
typedef enum
{
  SCOPE_SO_FAR,
  SCOPE_MATCH,
  SCOPE_SEEDS,
  SCOPE_EXPERIMENT,
} Scope;

struct _VtStatesPanel
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtPlayback *playback;
  VtChartSource *source;
  VtSurvey *survey;        /* of the matches on screen, once it has been asked for and played */
  GCancellable *surveying; /* set from when it is asked for */

  VtChartView *view;
  GtkComboBoxText *scope;
  GtkLabel *coverage;
  GtkToggleButton *histograms, *timeline, *heatmap;
};

/* What the charts are made from: a survey, results, or else the recordings. */
typedef struct
{
  gboolean over_time;
  VtSurvey *survey;
  VtResults *results;
  VtRecording *recordings[VT_MAX_PANES];
  guint n_panes;
  guint pane; /* for the heatmap, which is of one match */
  guint tick;
  VtHeatFilter filter;
} Subject;

G_DEFINE_FINAL_TYPE (VtStatesPanel, vt_states_panel, GTK_TYPE_BOX)

static void
subject_clear (gpointer data)
{
  Subject *subject = data;

  g_clear_pointer (&subject->survey, vt_survey_unref);
  g_clear_pointer (&subject->results, vt_results_unref);
  for (guint pane = 0; pane < subject->n_panes; pane++)
    vt_recording_unref (subject->recordings[pane]);
}

static VtChart *
make_states (gconstpointer data)
{
  const Subject *subject = data;
  VtPooledForm form = subject->over_time ? VT_POOLED_OVER_TIME : VT_POOLED_SHARES;

  if (subject->survey != NULL)
    return vt_survey_make_chart (subject->survey, form);
  if (subject->results != NULL)
    return vt_results_states_chart_new (form, subject->results);
  return (subject->over_time ? vt_timeline_chart_new : vt_states_chart_new) (
      subject->recordings, subject->n_panes, subject->tick);
}

static VtChart *
make_heatmap (gconstpointer data)
{
  const Subject *subject = data;

  return vt_heatmap_chart_new (subject->recordings[subject->pane], &subject->filter);
}

static Scope
get_scope (VtStatesPanel *self)
{
  return gtk_combo_box_get_active (GTK_COMBO_BOX (self->scope));
}

/* Takes what @subject holds. Without one there is no chart. @coverage may be NULL too. */
static void
show (VtStatesPanel *self, Subject *subject, const char *coverage)
{
  gboolean heat = gtk_toggle_button_get_active (self->heatmap);

  g_clear_pointer (&self->source, vt_chart_source_unref);
  if (subject != NULL)
    {
      subject->over_time = gtk_toggle_button_get_active (self->timeline);
      self->source = vt_chart_source_new (heat                 ? "heatmap"
                                          : subject->over_time ? "timeline"
                                                               : "states",
                                          heat ? make_heatmap : make_states,
                                          g_memdup2 (subject, sizeof *subject), subject_clear);
    }
  vt_chart_view_set_finder (self->view, vt_workbench_get_finder (self->workbench),
                            get_scope (self) == SCOPE_EXPERIMENT ? VT_SCOPE_EXPERIMENT
                            : get_scope (self) == SCOPE_SEEDS    ? VT_SCOPE_SEEDS
                                                                 : VT_SCOPE_MATCH);
  vt_chart_view_set_source (self->view, self->source);
  gtk_widget_set_visible (GTK_WIDGET (self->coverage), coverage != NULL);
  if (coverage != NULL)
    gtk_label_set_text (self->coverage, coverage);
}

static void
show_matches (VtStatesPanel *self)
{
  Subject subject = {
    .n_panes = vt_playback_count_panes (self->playback),
    .tick = get_scope (self) == SCOPE_SO_FAR ? vt_playback_get_tick (self->playback) : G_MAXUINT,
    .filter = *vt_display_get_heat_filter (vt_workbench_get_display (self->workbench)),
  };

  if (subject.n_panes == 0 || get_scope (self) > SCOPE_MATCH)
    return;
  for (guint pane = 0; pane < subject.n_panes; pane++)
    subject.recordings[pane] = vt_recording_ref (vt_playback_get_recording (self->playback, pane));
  subject.pane = MIN (vt_selection_get_pane (vt_workbench_get_selection (self->workbench)),
                      subject.n_panes - 1);
  subject.filter.last_tick = MIN (subject.filter.last_tick, subject.tick);
  show (self, &subject, NULL);
}

static void
on_ticked (VtStatesPanel *self)
{
  if (get_scope (self) == SCOPE_SO_FAR)
    show_matches (self);
}

static void
show_experiment (VtStatesPanel *self)
{
  VtResults *results =
      vt_finder_get_experiment (vt_workbench_get_finder (self->workbench))->results;
  g_autofree char *coverage = NULL;

  if (get_scope (self) != SCOPE_EXPERIMENT)
    return;
  if (results == NULL)
    {
      show (self, NULL, _("Compare has no results yet. F5 starts it."));
      return;
    }
  coverage = vt_results_describe_coverage (results);
  show (self, &(Subject){ .results = vt_results_ref (results) }, coverage);
}

static void
show_survey (VtStatesPanel *self)
{
  show (self, &(Subject){ .survey = vt_survey_ref (self->survey) },
        vt_survey_get_coverage (self->survey));
}

static void
on_surveyed (GObject *object, GAsyncResult *result, gpointer unused)
{
  VtStatesPanel *self = VT_STATES_PANEL (object);
  g_autoptr (GError) error = NULL;
  VtSurvey *survey = vt_survey_play_finish (result, &error);

  if (survey != NULL)
    {
      self->survey = survey;
      if (vt_survey_get_matches (survey)->plan != NULL)
        vt_finder_set_seeds (vt_workbench_get_finder (self->workbench),
                             vt_survey_get_matches (survey));
      show_survey (self);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show (self, NULL, error->message);
}

static void
forget_survey (VtStatesPanel *self)
{
  g_cancellable_cancel (self->surveying);
  g_clear_object (&self->surveying);
  g_clear_pointer (&self->survey, vt_survey_unref);
}

/* The seeds are played only while the panel is in sight. */
static void
show_seeds (VtStatesPanel *self)
{
  if (get_scope (self) != SCOPE_SEEDS)
    forget_survey (self);
  else if (self->survey != NULL)
    show_survey (self);
  else if (self->surveying == NULL)
    {
      show (self, NULL, _("Playing the matches…"));
      if (!gtk_widget_get_mapped (GTK_WIDGET (self))
          || vt_playback_count_panes (self->playback) == 0)
        return;
      self->surveying = g_cancellable_new ();
      vt_survey_play (self, self->playback,
                      vt_inputs_get_other_team (vt_workbench_get_inputs (self->workbench)),
                      self->surveying, on_surveyed);
    }
}

static void
update (VtStatesPanel *self)
{
  gboolean pooled = get_scope (self) > SCOPE_MATCH;

  gtk_widget_set_sensitive (GTK_WIDGET (self->heatmap), !pooled);
  if (pooled && gtk_toggle_button_get_active (self->heatmap))
    gtk_toggle_button_set_active (self->histograms, TRUE);
  show_matches (self);
  show_seeds (self);
  show_experiment (self);
}

static void
on_recordings_changed (VtStatesPanel *self)
{
  forget_survey (self);
  show_seeds (self);
}

static void
export_chart (VtStatesPanel *self)
{
  if (self->source != NULL)
    vt_export_dialog_show (self->workbench, GTK_WIDGET (self), self->source);
}

static void
vt_states_panel_dispose (GObject *object)
{
  forget_survey (VT_STATES_PANEL (object));
  g_clear_pointer (&VT_STATES_PANEL (object)->source, vt_chart_source_unref);
  G_OBJECT_CLASS (vt_states_panel_parent_class)->dispose (object);
}

static void
vt_states_panel_class_init (VtStatesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_states_panel_dispose;

  g_type_ensure (VT_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/charts/states-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, view);
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, scope);
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, coverage);
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, histograms);
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, timeline);
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, heatmap);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
vt_states_panel_init (VtStatesPanel *self)
{
  g_autofree char *seeds = g_strdup_printf (_("These files on %u seeds"), VT_SURVEY_SEEDS);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_combo_box_text_append_text (self->scope, _("This seed, to the playhead"));
  gtk_combo_box_text_append_text (self->scope, _("This seed, to the end"));
  gtk_combo_box_text_append_text (self->scope, seeds);
  gtk_combo_box_text_append_text (self->scope, _("The experiment in Compare"));
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->scope), SCOPE_SO_FAR);
}

GtkWidget *
vt_states_panel_new (VtWorkbench *workbench)
{
  VtStatesPanel *self = g_object_new (VT_TYPE_STATES_PANEL, NULL);

  self->workbench = workbench;
  self->playback = vt_workbench_get_playback (workbench);
  VT_FOLLOW (self, self, "map", show_seeds);
  VT_FOLLOW (self, self->scope, "changed", update);
  VT_FOLLOW (self, self->playback, "notify::tick", on_ticked);
  VT_FOLLOW (self, self->playback, "notify::last-tick", show_matches);
  VT_FOLLOW (self, self->playback, "notify::recordings", on_recordings_changed);
  VT_FOLLOW (self, vt_workbench_get_selection (workbench), "notify::bots", show_matches);
  VT_FOLLOW (self, vt_workbench_get_display (workbench), "notify::heatmaps", show_matches);
  VT_FOLLOW (self, vt_workbench_get_finder (workbench), "notify::experiment", show_experiment);
  vt_workbench_add_action (workbench, "export-states", G_CALLBACK (export_chart), self);
  update (self);
  return GTK_WIDGET (self);
}

#include "app/charts/vt-states-panel.h"

#include "app/charts/vt-chart-view.h"
#include "app/charts/vt-export-dialog.h"
#include "app/model/vt-signal.h"
#include "charts/vt-heatmap-chart.h"
#include "charts/vt-states-chart.h"
#include "charts/vt-timeline-chart.h"

struct _VtStatesPanel
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtChartSource *source;

  VtChartView *view;
  GtkToggleButton *timeline;
  GtkToggleButton *heatmap;
};

/* What the charts are made from. */
typedef struct
{
  VtRecording *recordings[VT_MAX_PANES];
  guint pane; /* for the charts of one match */
  guint tick;
  VtHeatFilter filter;
} Moment;

G_DEFINE_FINAL_TYPE (VtStatesPanel, vt_states_panel, GTK_TYPE_BOX)

static void
moment_clear (gpointer data)
{
  Moment *moment = data;

  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    g_clear_pointer (&moment->recordings[pane], vt_recording_unref);
}

static VtChart *
make_states (gconstpointer data)
{
  const Moment *moment = data;

  return vt_states_chart_new (moment->recordings[0], moment->recordings[1], moment->tick);
}

static VtChart *
make_timeline (gconstpointer data)
{
  const Moment *moment = data;

  return vt_timeline_chart_new (moment->recordings[moment->pane], moment->tick);
}

static VtChart *
make_heatmap (gconstpointer data)
{
  const Moment *moment = data;

  return vt_heatmap_chart_new (moment->recordings[moment->pane], &moment->filter);
}

static void
update (VtStatesPanel *self)
{
  VtPlayback *playback = vt_workbench_get_playback (self->workbench);
  guint n_panes = vt_playback_count_panes (playback);
  Moment *moment;

  if (n_panes == 0)
    return;

  moment = g_new0 (Moment, 1);
  for (guint pane = 0; pane < n_panes; pane++)
    moment->recordings[pane] = vt_recording_ref (vt_playback_get_recording (playback, pane));
  moment->pane =
      MIN (vt_selection_get_pane (vt_workbench_get_selection (self->workbench)), n_panes - 1);
  moment->tick = vt_playback_get_tick (playback);
  moment->filter = *vt_display_get_heat_filter (vt_workbench_get_display (self->workbench));
  moment->filter.last_tick = MIN (moment->filter.last_tick, moment->tick);

  g_clear_pointer (&self->source, vt_chart_source_unref);
  if (gtk_toggle_button_get_active (self->timeline))
    self->source = vt_chart_source_new ("timeline", make_timeline, moment, moment_clear);
  else if (gtk_toggle_button_get_active (self->heatmap))
    self->source = vt_chart_source_new ("heatmap", make_heatmap, moment, moment_clear);
  else
    self->source = vt_chart_source_new ("states", make_states, moment, moment_clear);
  vt_chart_view_set_source (self->view, self->source);
}

static void
export_chart (VtStatesPanel *self)
{
  if (self->source != NULL)
    vt_export_dialog_show (self->workbench, GTK_WIDGET (self), self->source);
}

static void
vt_states_panel_finalize (GObject *object)
{
  g_clear_pointer (&VT_STATES_PANEL (object)->source, vt_chart_source_unref);
  G_OBJECT_CLASS (vt_states_panel_parent_class)->finalize (object);
}

static void
vt_states_panel_class_init (VtStatesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_states_panel_finalize;

  g_type_ensure (VT_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/charts/states-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, view);
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, timeline);
  gtk_widget_class_bind_template_child (widget_class, VtStatesPanel, heatmap);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
vt_states_panel_init (VtStatesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_states_panel_new (VtWorkbench *workbench)
{
  VtStatesPanel *self = g_object_new (VT_TYPE_STATES_PANEL, NULL);
  g_autoptr (GSimpleAction) action = g_simple_action_new ("export-states", NULL);

  self->workbench = workbench;
  VT_FOLLOW (self, vt_workbench_get_playback (workbench), "notify::tick", update);
  VT_FOLLOW (self, vt_workbench_get_selection (workbench), "notify::bots", update);
  VT_FOLLOW (self, vt_workbench_get_display (workbench), "notify::heatmaps", update);
  VT_FOLLOW (self, action, "activate", export_chart);
  g_action_map_add_action (vt_workbench_get_actions (workbench), G_ACTION (action));
  update (self);
  return GTK_WIDGET (self);
}

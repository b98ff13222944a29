#include "app/compare/vt-compare-panel.h"

#include <glib/gi18n.h>

#include "app/charts/vt-chart-view.h"
#include "app/charts/vt-export-dialog.h"
#include "app/compare/vt-flap-list.h"
#include "app/compare/vt-heat-page.h"
#include "app/compare/vt-match-list.h"
#include "app/compare/vt-question-form.h"
#include "app/compare/vt-run-history.h"
#include "app/compare/vt-run-text.h"
#include "app/model/vt-signal.h"
#include "charts/vt-results-chart.h"

struct _VtComparePanel
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtRun *run;       /* the one on show; NULL before the first */
  VtRun *automatic; /* the latest that an edit started; the next edit stops it */
  GSimpleAction *run_action, *stop_action, *export_action;

  GtkLabel *answer;
  GtkWidget *run_button;
  GtkWidget *stop_button;
  GtkProgressBar *progress;
  GtkWidget *switcher;
  GtkStack *pages;
  VtQuestionForm *form;
  GtkLabel *problem;
  GtkLabel *question;
  GtkLabel *sentence;
  VtChartView *view;
  VtHeatPage *heat;
  VtMatchList *matches;
  VtRunHistory *history;
};

typedef struct
{
  VtResults *results;
  gboolean heatmaps;
} Sheet;

G_DEFINE_FINAL_TYPE (VtComparePanel, vt_compare_panel, GTK_TYPE_BOX)

static VtChart *
make_sheet (gconstpointer data)
{
  const Sheet *sheet = data;

  return vt_results_chart_new (sheet->results, sheet->heatmaps);
}

static void
sheet_clear (gpointer sheet)
{
  vt_results_unref (((Sheet *) sheet)->results);
}

static VtChartSource *
new_source (VtResults *results, gboolean heatmaps)
{
  Sheet sheet = { vt_results_ref (results), heatmaps };

  return vt_chart_source_new (results->plan->kind->name, make_sheet,
                              g_memdup2 (&sheet, sizeof sheet), sheet_clear);
}

static void
show_answer (VtComparePanel *self)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self->answer));
  g_autofree char *sentence = vt_run_describe_findings (self->run);
  g_autofree char *answer = vt_run_describe_answer (self->run);
  g_autofree char *asked = vt_run_describe_question (self->run);
  g_autofree char *edit = vt_run_describe_edit (self->run);
  g_autofree char *question = g_strjoin ("\n", asked, edit, NULL);
  const VtResults *results = vt_run_get_results (self->run);
  const VtQuestion *ran = vt_run_get_question (self->run);
  const char *change = vt_inputs_describe_change (vt_workbench_get_inputs (self->workbench),
                                                  &ran->setup, ran->all_maps);

  if (results != NULL && results->plan->engine_version != VT_ENGINE_VERSION)
    change = _("Out of date: an earlier Vantage played it, whose matches differ. Run it again.");
  gtk_label_set_text (self->answer, change != NULL ? change : answer);
  if (self->run == self->automatic)
    vt_workbench_set_verdict (self->workbench, gtk_label_get_text (self->answer));
  gtk_widget_set_sensitive (GTK_WIDGET (self->sentence), change == NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->answer), sentence);
  gtk_style_context_remove_class (style, "dim-label");
  gtk_label_set_text (self->question, question);

  gtk_label_set_text (self->sentence, sentence);
}

static void
on_setup_changed (VtComparePanel *self)
{
  if (self->run != NULL)
    show_answer (self);
}

static void
update (VtComparePanel *self)
{
  VtResults *results = vt_run_get_results (self->run);
  gboolean running = vt_run_is_running (self->run);
  g_autoptr (VtChartSource) source = results != NULL ? new_source (results, FALSE) : NULL;
  guint64 done, total;

  vt_run_get_progress (self->run, &done, &total);
  gtk_progress_bar_set_fraction (self->progress, total > 0 ? (double) done / total : 0);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), running);
  gtk_widget_set_visible (self->run_button, !running);
  gtk_widget_set_visible (self->stop_button, running);
  g_simple_action_set_enabled (self->run_action, !running || self->run == self->automatic);
  g_simple_action_set_enabled (self->stop_action, running);
  g_simple_action_set_enabled (self->export_action, results != NULL);

  show_answer (self);
  vt_chart_view_set_source (self->view, source);
  vt_heat_page_show (self->heat, results);
  vt_match_list_show (self->matches, self->run);
}

static void
let_go_of_run (VtComparePanel *self)
{
  if (self->run != NULL)
    g_signal_handlers_disconnect_by_data (self->run, self);
  g_clear_object (&self->run);
}

static void
show_result (VtComparePanel *self)
{
  gtk_stack_set_visible_child_name (self->pages, "result");
}

static void
on_run_chosen (VtComparePanel *self, VtRun *run)
{
  if (self->run == NULL)
    show_result (self);
  let_go_of_run (self);
  self->run = g_object_ref (run);
  VT_FOLLOW (self, self->run, "changed", update);
  update (self);
}

/* Starts what the form says, or shows why not. */
static gboolean
start (VtComparePanel *self)
{
  g_autoptr (GError) error = NULL;
  VtQuestion *question = vt_question_form_ask (self->form, &error);

  gtk_widget_set_visible (GTK_WIDGET (self->problem), question == NULL);
  if (question == NULL)
    {
      gtk_label_set_text (self->problem, error->message);
      gtk_stack_set_visible_child_name (self->pages, "set-up");
      return FALSE;
    }

  if (self->automatic != NULL)
    vt_run_cancel (self->automatic);
  vt_run_history_start (self->history, question);
  gtk_widget_show (self->switcher);
  show_result (self);
  return TRUE;
}

static void
on_run (VtComparePanel *self)
{
  vt_workbench_show_panel (self->workbench, "compare");
  start (self);
}

static void
on_what_if (VtComparePanel *self)
{
  vt_playback_set_playing (vt_workbench_get_playback (self->workbench), FALSE);
  vt_question_form_choose (self->form, &vt_kind_what_if);
  on_run (self);
}

static void
on_rules_edited (VtComparePanel *self, guint slot)
{
  if (slot != VT_SLOT_OTHER && vt_question_form_follow_edit (self->form, slot) && start (self))
    {
      g_set_object (&self->automatic, self->run);
      update (self);
    }
}

static void
on_stop (VtComparePanel *self)
{
  vt_run_cancel (self->run);
}

static void
on_export (VtComparePanel *self)
{
  g_autoptr (VtChartSource) source =
      gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->heat)
          ? vt_chart_source_ref (vt_heat_page_get_source (self->heat))
          : new_source (vt_run_get_results (self->run), TRUE);

  vt_export_dialog_show (self->workbench, GTK_WIDGET (self), source);
}

static void
vt_compare_panel_dispose (GObject *object)
{
  VtComparePanel *self = VT_COMPARE_PANEL (object);

  let_go_of_run (self);
  g_clear_object (&self->automatic);
  G_OBJECT_CLASS (vt_compare_panel_parent_class)->dispose (object);
}

static void
vt_compare_panel_class_init (VtComparePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_compare_panel_dispose;

  g_type_ensure (VT_TYPE_CHART_VIEW);
  g_type_ensure (VT_TYPE_HEAT_PAGE);
  g_type_ensure (VT_TYPE_MATCH_LIST);
  g_type_ensure (VT_TYPE_QUESTION_FORM);
  g_type_ensure (VT_TYPE_RUN_HISTORY);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/compare/compare-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, answer);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, run_button);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, stop_button);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, progress);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, switcher);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, pages);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, form);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, problem);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, question);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, sentence);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, view);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, heat);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, matches);
  gtk_widget_class_bind_template_child (widget_class, VtComparePanel, history);
  gtk_widget_class_bind_template_callback (widget_class, on_run_chosen);
  gtk_widget_class_bind_template_callback (widget_class, show_result);
}

/* Themes make a switcher's text buttons too wide for a dock. */
static void
make_narrow (GtkWidget *button, gpointer data)
{
  gtk_style_context_remove_class (gtk_widget_get_style_context (button), "text-button");
  gtk_label_set_ellipsize (GTK_LABEL (gtk_bin_get_child (GTK_BIN (button))), PANGO_ELLIPSIZE_END);
}

static void
vt_compare_panel_init (VtComparePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_container_foreach (GTK_CONTAINER (self->switcher), make_narrow, NULL);
  VT_FOLLOW (self->problem, self->form, "kind-changed", gtk_widget_hide);
}

GtkWidget *
vt_compare_panel_new (VtWorkbench *workbench)
{
  VtComparePanel *self = g_object_new (VT_TYPE_COMPARE_PANEL, NULL);

  self->workbench = workbench;
  vt_question_form_attach (self->form, workbench);
  gtk_container_add (GTK_CONTAINER (gtk_widget_get_parent (GTK_WIDGET (self->sentence))),
                     vt_flap_list_new (workbench));
  vt_chart_view_set_finder (self->view, vt_workbench_get_finder (workbench), VT_SCOPE_EXPERIMENT);
  vt_heat_page_attach (self->heat, workbench);
  vt_match_list_attach (self->matches, workbench);
  vt_run_history_attach (self->history, workbench);
  gtk_widget_set_visible (self->switcher,
                          gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->history), 0) != NULL);
  self->run_action = vt_workbench_add_action (workbench, "compare", G_CALLBACK (on_run), self);
  self->stop_action =
      vt_workbench_add_action (workbench, "stop-comparing", G_CALLBACK (on_stop), self);
  self->export_action =
      vt_workbench_add_action (workbench, "export-results", G_CALLBACK (on_export), self);
  vt_workbench_add_action (workbench, "what-if", G_CALLBACK (on_what_if), self);
  g_simple_action_set_enabled (self->stop_action, FALSE);
  g_simple_action_set_enabled (self->export_action, FALSE);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "rules-edited", on_rules_edited);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::setup", on_setup_changed);
  return GTK_WIDGET (self);
}

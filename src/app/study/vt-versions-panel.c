#include "app/study/vt-versions-panel.h"

#include <glib/gi18n.h>

#include "app/charts/vt-chart-view.h"
#include "app/charts/vt-export-dialog.h"
#include "app/model/vt-signal.h"
#include "app/study/vt-benchmark-dialog.h"
#include "app/study/vt-diff-view.h"
#include "app/study/vt-score-chart.h"
#include "app/study/vt-version-list.h"
#include "app/widgets/vt-combo.h"
#include "app/widgets/vt-saving.h"
#include "base/vt-file.h"

struct _VtVersionsPanel
{
  GtkStack parent_instance;

  VtWorkbench *workbench;
  VtOpenStudy *study;
  VtScoreboard *scoreboard;
  char *wanted;      /* the URI of the file to list */
  char *file;        /* of the one that is listed, or NULL */
  GArray *versions;  /* its VtVersion */
  VtRules *restored; /* while it is asked what to do with unsaved text */
  gboolean updating;

  GtkComboBoxText *files;
  VtVersionList *list;
  GtkWidget *buttons;
  GtkToggleButton *baseline;
  GtkLabel *between;
  VtDiffView *difference;
  GtkLabel *benchmark;
  GtkWidget *export_button;
  GtkWidget *chart;
};

G_DEFINE_FINAL_TYPE (VtVersionsPanel, vt_versions_panel, GTK_TYPE_STACK)

static char *
describe_file (const char *uri)
{
  g_autoptr (GFile) file = vt_stored_file_new (uri);

  return file != NULL ? vt_file_describe (file) : g_strdup (uri);
}

/* NULL, after a message, if it cannot be read. */
static VtRules *
read_version (VtVersionsPanel *self, guint number)
{
  g_autoptr (GError) error = NULL;
  VtRules *rules =
      vt_history_read (vt_open_study_get_study (self->study), self->file, number, &error);

  if (rules == NULL)
    vt_workbench_report (self->workbench, error);
  return rules;
}

static const VtVersion *
get_selected (VtVersionsPanel *self)
{
  const VtVersion *newest, *oldest;

  return vt_version_list_get_selected (self->list, &newest, &oldest) && newest == oldest ? newest
                                                                                         : NULL;
}

static void
show_difference (VtVersionsPanel *self, guint from, guint to)
{
  g_autoptr (VtRules) after = read_version (self, to);
  g_autoptr (VtRules) before = read_version (self, MAX (from, 1));
  g_autofree char *title = from > 0 ? g_strdup_printf (_("From v%u to v%u"), from, to)
                                    : g_strdup (_("The first version"));

  gtk_label_set_text (self->between, title);
  if (before != NULL && after != NULL)
    vt_diff_view_show (self->difference, vt_rules_get_text (before), vt_rules_get_text (after));
}

static void
on_selection_changed (VtVersionsPanel *self)
{
  const VtVersion *newest, *oldest;

  if (self->updating || !vt_version_list_get_selected (self->list, &newest, &oldest))
    return;
  self->updating = TRUE;
  gtk_toggle_button_set_active (self->baseline, newest == oldest && newest->is_baseline);
  self->updating = FALSE;
  gtk_widget_set_sensitive (self->buttons, newest == oldest);
  show_difference (self, newest == oldest ? newest->number - 1 : oldest->number, newest->number);
}

static VtChartSource *
new_chart (VtVersionsPanel *self)
{
  g_autofree char *name = describe_file (self->file);
  g_autofree char *stem = vt_file_stem (name);

  return vt_score_chart_new (self->scoreboard, stem, self->versions);
}

static void
show_scores (VtVersionsPanel *self)
{
  const VtBenchmark *benchmark = vt_scoreboard_get_benchmark (self->scoreboard);
  guint playing = vt_scoreboard_get_playing (self->scoreboard);
  g_autoptr (VtChartSource) chart = new_chart (self);
  g_autofree char *against = benchmark != NULL ? vt_benchmark_describe (benchmark) : NULL;
  g_autofree char *progress = playing > 0 ? g_strdup_printf (_("Playing v%u…"), playing) : NULL;
  g_autofree char *text = g_strjoin (". ", against, progress, NULL);

  gtk_label_set_text (
      self->benchmark,
      benchmark != NULL
          ? text
          : _("Choose opponents and maps once, and every version is scored against them."));
  gtk_widget_set_visible (self->export_button, chart != NULL);
  gtk_widget_set_visible (self->chart, chart != NULL);
  vt_chart_view_set_source (VT_CHART_VIEW (self->chart), chart);
  vt_version_list_show_scores (self->list, self->scoreboard);
}

static void
list_files (VtVersionsPanel *self, const char *const *uris)
{
  gtk_combo_box_text_remove_all (self->files);
  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *name = describe_file (uris[i]);

      gtk_combo_box_text_append (self->files, uris[i], name);
    }
  if (self->wanted == NULL
      || !gtk_combo_box_set_active_id (GTK_COMBO_BOX (self->files), self->wanted))
    gtk_combo_box_set_active (GTK_COMBO_BOX (self->files), 0);
}

static void
list_versions (VtVersionsPanel *self)
{
  const char *file = gtk_combo_box_get_active_id (GTK_COMBO_BOX (self->files));
  gboolean is_same_file = g_strcmp0 (file, self->file) == 0;
  g_autoptr (GError) error = NULL;
  GArray *versions = vt_history_list (vt_open_study_get_study (self->study), file, &error);

  if (versions == NULL)
    {
      vt_workbench_report (self->workbench, error);
      return;
    }
  g_free (self->file);
  self->file = g_strdup (file);
  g_clear_pointer (&self->versions, g_array_unref);
  self->versions = versions;
  self->updating = TRUE;
  vt_version_list_show (self->list, versions, is_same_file);
  self->updating = FALSE;
  vt_scoreboard_follow (self->scoreboard, self->file, versions);
  on_selection_changed (self);
  show_scores (self);
}

/* Nothing is read or played while the panel is out of sight. */
static void
refresh (VtVersionsPanel *self)
{
  g_auto (GStrv) uris = NULL;
  gboolean any;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  uris = vt_history_list_files (vt_open_study_get_study (self->study), NULL);
  any = uris != NULL && uris[0] != NULL;
  gtk_stack_set_visible_child_name (GTK_STACK (self), any ? "versions" : "empty");
  if (!any)
    return;
  self->updating = TRUE;
  list_files (self, (const char *const *) uris);
  self->updating = FALSE;
  list_versions (self);
}

static void
rest (VtVersionsPanel *self)
{
  vt_scoreboard_follow (self->scoreboard, NULL, NULL);
}

static void
want (VtVersionsPanel *self, const char *uri)
{
  g_free (self->wanted);
  self->wanted = g_strdup (uri);
}

static void
on_file_chosen (VtVersionsPanel *self)
{
  if (self->updating || gtk_combo_box_get_active (GTK_COMBO_BOX (self->files)) < 0)
    return;
  want (self, gtk_combo_box_get_active_id (GTK_COMBO_BOX (self->files)));
  list_versions (self);
}

static const char *
get_identity (VtInputs *inputs, VtSlot slot)
{
  VtRules *rules = vt_inputs_get_rules (inputs, slot);
  const VtRuleSource *source = rules != NULL ? vt_rules_get_source (rules) : NULL;

  return source != NULL && vt_rule_source_get_origin (source) == VT_RULE_ORIGIN_FILE
             ? vt_rule_source_get_identity (source)
             : NULL;
}

static void
on_rules_edited (VtVersionsPanel *self, guint slot, VtInputs *inputs)
{
  if (g_strcmp0 (self->wanted, get_identity (inputs, slot)) == 0)
    return;
  want (self, get_identity (inputs, slot));
  refresh (self);
}

/* Until a file is chosen or edited, it is the first of the user's that plays. */
static void
on_setup_changed (VtVersionsPanel *self, GParamSpec *spec, VtInputs *inputs)
{
  for (VtSlot slot = 0; slot < VT_N_SLOTS && self->wanted == NULL; slot++)
    on_rules_edited (self, slot, inputs);
}

static void
on_note_edited (VtVersionsPanel *self, guint number, const char *note)
{
  g_autoptr (GError) error = NULL;

  if (!vt_open_study_set_note (self->study, self->file, number, note, &error))
    vt_workbench_report (self->workbench, error);
}

static void
edit_note (VtVersionsPanel *self)
{
  vt_version_list_edit_note (self->list);
}

static void
on_baseline_toggled (VtVersionsPanel *self)
{
  const VtVersion *version = self->updating ? NULL : get_selected (self);
  g_autoptr (GError) error = NULL;

  if (version != NULL
      && !vt_open_study_set_baseline (
          self->study, self->file,
          gtk_toggle_button_get_active (self->baseline) ? version->number : 0, &error))
    vt_workbench_report (self->workbench, error);
}

static VtRuleDocument *
open_document (VtVersionsPanel *self, const VtRules *rules)
{
  return vt_documents_open_rules (vt_workbench_get_documents (self->workbench),
                                  vt_rule_source_get_file (vt_rules_get_source (rules)), NULL);
}

/* Saving makes it the newest version, so nothing is lost by restoring. */
static void
finish_restoring (gpointer panel)
{
  VtVersionsPanel *self = panel;
  g_autoptr (VtRules) rules = g_steal_pointer (&self->restored);
  const VtRuleSource *source = vt_rules_get_source (rules);
  VtRuleDocument *document = open_document (self, rules);
  g_autofree char *note =
      g_strdup_printf (_("Restored from v%u"), vt_rule_source_get_version (source));
  guint count = self->versions->len;

  vt_rule_document_replace_text (document, vt_rules_get_text (rules));
  vt_save_document (self->workbench, document, FALSE);
  if (self->versions->len > count)
    on_note_edited (self, self->versions->len, note);
  if (!vt_rule_document_is_dirty (document))
    vt_workbench_notice (self->workbench, "%s", note);
}

/* A version whose file has gone opens as a copy, to be saved anywhere. */
static void
restore (VtVersionsPanel *self)
{
  const VtVersion *version = get_selected (self);
  VtRuleDocument *document;

  g_clear_pointer (&self->restored, vt_rules_unref);
  self->restored = version != NULL ? read_version (self, version->number) : NULL;
  if (self->restored == NULL)
    return;
  document = open_document (self, self->restored);
  if (document == NULL)
    vt_workbench_edit (
        self->workbench,
        vt_documents_open_copy (vt_workbench_get_documents (self->workbench), self->restored));
  else if (vt_rule_document_is_dirty (document))
    vt_save_or_discard (self->workbench, document, finish_restoring, self);
  else
    finish_restoring (self);
}

/* In place of the team that plays this file, or else of red. */
static void
watch_beside (VtVersionsPanel *self)
{
  VtInputs *inputs = vt_workbench_get_inputs (self->workbench);
  const VtVersion *version = get_selected (self);
  g_autoptr (VtRules) rules = version != NULL ? read_version (self, version->number) : NULL;
  gboolean is_blue = g_strcmp0 (get_identity (inputs, VT_SLOT_RED), self->file) != 0
                     && g_strcmp0 (get_identity (inputs, VT_SLOT_BLUE), self->file) == 0;

  if (rules == NULL)
    return;
  vt_inputs_set_other_team (inputs, is_blue ? VT_TEAM_BLUE : VT_TEAM_RED);
  vt_inputs_set_contender (inputs, VT_MAX_PANES - 1, rules);
  vt_workbench_show_view (self->workbench);
}

static void
choose_benchmark (VtVersionsPanel *self)
{
  vt_benchmark_dialog_show (self->workbench, self->scoreboard, self->file);
}

static void
export_chart (VtVersionsPanel *self)
{
  g_autoptr (VtChartSource) chart = new_chart (self);

  vt_export_dialog_show (self->workbench, GTK_WIDGET (self), chart);
}

static void
vt_versions_panel_dispose (GObject *object)
{
  VtVersionsPanel *self = VT_VERSIONS_PANEL (object);

  self->updating = TRUE;
  rest (self);
  G_OBJECT_CLASS (vt_versions_panel_parent_class)->dispose (object);
}

static void
vt_versions_panel_finalize (GObject *object)
{
  VtVersionsPanel *self = VT_VERSIONS_PANEL (object);

  g_object_unref (self->scoreboard);
  g_clear_pointer (&self->versions, g_array_unref);
  g_clear_pointer (&self->restored, vt_rules_unref);
  g_free (self->wanted);
  g_free (self->file);
  G_OBJECT_CLASS (vt_versions_panel_parent_class)->finalize (object);
}

static void
vt_versions_panel_class_init (VtVersionsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_versions_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = vt_versions_panel_finalize;

  g_type_ensure (VT_TYPE_CHART_VIEW);
  g_type_ensure (VT_TYPE_DIFF_VIEW);
  g_type_ensure (VT_TYPE_VERSION_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/study/versions-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, files);
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, baseline);
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, between);
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, difference);
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, benchmark);
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, export_button);
  gtk_widget_class_bind_template_child (widget_class, VtVersionsPanel, chart);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, rest);
  gtk_widget_class_bind_template_callback (widget_class, on_file_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_note_edited);
  gtk_widget_class_bind_template_callback (widget_class, edit_note);
  gtk_widget_class_bind_template_callback (widget_class, on_baseline_toggled);
  gtk_widget_class_bind_template_callback (widget_class, restore);
  gtk_widget_class_bind_template_callback (widget_class, watch_beside);
  gtk_widget_class_bind_template_callback (widget_class, choose_benchmark);
  gtk_widget_class_bind_template_callback (widget_class, export_chart);
}

static void
vt_versions_panel_init (VtVersionsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  vt_combo_ellipsize (self->files, PANGO_ELLIPSIZE_START);
}

GtkWidget *
vt_versions_panel_new (VtWorkbench *workbench)
{
  VtVersionsPanel *self = g_object_new (VT_TYPE_VERSIONS_PANEL, NULL);

  self->workbench = workbench;
  self->study = vt_workbench_get_study (workbench);
  self->scoreboard = vt_scoreboard_new (self->study);
  VT_FOLLOW (self, self->study, "versions-changed", refresh);
  VT_FOLLOW (self, self->scoreboard, "changed", show_scores);
  VT_FOLLOW (workbench, self->scoreboard, "failed", vt_workbench_report);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "rules-edited", on_rules_edited);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::setup", on_setup_changed);
  return GTK_WIDGET (self);
}

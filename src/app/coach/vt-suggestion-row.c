#include "app/coach/vt-suggestion-row.h"

#include <glib/gi18n.h>

#include "app/coach/vt-edit-merge.h"
#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "report/vt-report-format.h"
#include "rules/vt-token.h"
#include "search/vt-search-report.h"
#include "study/vt-diff.h"

struct _VtSuggestionRow
{
  GtkListBoxRow parent_instance;

  VtWorkbench *workbench;
  VtRuleDocument *document;
  VtGain *gain;
  const VtRules *awaited; /* in the second view, until Watch has gone to where the matches part */

  GtkLabel *points, *scores, *effect, *note;
  GtkContainer *lines;
  GtkWidget *watch_button, *apply_button;
};

G_DEFINE_FINAL_TYPE (VtSuggestionRow, vt_suggestion_row, GTK_TYPE_LIST_BOX_ROW)

static gboolean
is_changed (const GArray *diff, guint index, VtDiffKind kind)
{
  return index < diff->len && g_array_index (diff, VtDiffLine, index).kind == kind;
}

static void
add_line (VtSuggestionRow *self, const VtDiffLine *line)
{
  static const char *const signs[] = {
    [VT_DIFF_KEPT] = "  ", [VT_DIFF_REMOVED] = "− ", [VT_DIFF_ADDED] = "+ "
  };
  static const char *const classes[] = {
    [VT_DIFF_KEPT] = "dim-label", [VT_DIFF_REMOVED] = "removed", [VT_DIFF_ADDED] = "added"
  };
  g_autofree char *statement = vt_statement_quote (line->text);
  g_autofree char *text = g_strconcat (signs[line->kind], statement, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "visible", TRUE, "xalign", 0.0, "wrap",
                    line->kind != VT_DIFF_KEPT, "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize",
                    line->kind == VT_DIFF_KEPT ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), classes[line->kind]);
  if (*statement != '\0')
    gtk_container_add (self->lines, label);
  else
    g_object_unref (g_object_ref_sink (label));
}

/* A line that is added, and replaces none, is shown with the one below it. */
static void
show_difference (VtSuggestionRow *self)
{
  g_auto (GStrv) before = vt_diff_split (vt_rules_get_text (self->gain->baseline));
  g_auto (GStrv) after = vt_diff_split (vt_rules_get_text (self->gain->rules));
  g_autoptr (GArray) diff =
      vt_diff_lines ((const char *const *) before, (const char *const *) after);

  for (guint i = 0; i < diff->len; i++)
    if (!is_changed (diff, i, VT_DIFF_KEPT)
        || (is_changed (diff, i - 1, VT_DIFF_ADDED)
            && (i < 2 || is_changed (diff, i - 2, VT_DIFF_KEPT))))
      add_line (self, &g_array_index (diff, VtDiffLine, i));
}

/* The document's text as it is now, in @current, and with the edit. */
static VtRules *
merge (VtSuggestionRow *self, VtRules **current, GError **error)
{
  *current = vt_rule_document_parse (self->document, NULL);
  if (*current != NULL)
    return vt_edit_merge (self->gain->baseline, self->gain->rules, *current, error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _("This can be applied once the text has no errors."));
  return NULL;
}

static void
update (VtSuggestionRow *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VtRules) current = NULL;
  g_autoptr (VtRules) merged = merge (self, &current, &error);
  gboolean is_applied = vt_versions_play_alike (merged, current);
  const char *note = error != NULL ? error->message : NULL;

  if (merged != NULL && !is_applied && !vt_versions_play_alike (current, self->gain->baseline))
    note = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self)) > 0
        ? _("Measured with the suggestions above, and no other change.")
        : _("Measured before your latest changes, which Apply keeps.");
  gtk_label_set_text (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
  gtk_button_set_label (GTK_BUTTON (self->apply_button), is_applied ? _("Applied") : _("Apply"));
  gtk_widget_set_sensitive (self->apply_button, merged != NULL && !is_applied);
}

/* The first line, from 0, in which two texts differ. */
static int
find_first_change (const char *before, const char *after)
{
  int line = 0;

  for (; *before != '\0' && *before == *after; before++, after++)
    line += *before == '\n';
  return line;
}

static void
apply (VtSuggestionRow *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  g_autoptr (VtRules) current = NULL;
  g_autoptr (VtRules) merged = merge (self, &current, NULL);
  GtkTextIter cursor;

  if (merged != NULL)
    {
      vt_rule_document_replace_text (self->document, vt_rules_get_text (merged));
      gtk_text_buffer_get_iter_at_line (
          buffer, &cursor,
          find_first_change (vt_rules_get_text (current), vt_rules_get_text (merged)));
      gtk_text_buffer_place_cursor (buffer, &cursor);
      vt_workbench_edit (self->workbench, self->document);
    }
  update (self);
}

static void
go_to_parting (VtSuggestionRow *self)
{
  VtPlayback *playback = vt_workbench_get_playback (self->workbench);
  VtRecording *second = vt_playback_get_recording (playback, 1);
  const VtSetup *setup = second != NULL ? vt_recording_get_setup (second) : NULL;
  guint count;

  if (self->awaited == NULL || setup == NULL || setup->seed != self->gain->example.seed
      || !vt_versions_play_alike (setup->rules[self->gain->example_side], self->awaited)
      || vt_playback_list_partings (playback, &count) == NULL)
    return;
  self->awaited = NULL;
  vt_playback_pause_at (playback, 0);
  g_action_group_activate_action (G_ACTION_GROUP (vt_workbench_get_actions (self->workbench)),
                                  "go-to-divergence", NULL);
}

/* Once the file holds the edit, that plays in the first view, and so outlasts the second. */
static void
watch (VtSuggestionRow *self)
{
  const VtGain *gain = self->gain;
  VtRules *saved = vt_rule_document_get_rules (self->document);
  gboolean is_saved = vt_versions_play_alike (saved, gain->rules);
  VtSetup setup = vt_test_bed_get_setup (gain->bed, gain->example,
                                         is_saved ? saved : gain->baseline, gain->example_side);

  /* Under a name of its own, the two views can be told apart. */
  g_autoptr (VtRuleSource) source = vt_rule_source_new (
      VT_RULE_ORIGIN_UNSAVED, _("suggestion"), vt_rules_get_text (gain->rules), -1);
  g_autoptr (VtRules) edited = vt_rules_new (source, vt_game_vocabulary (), NULL);

  self->awaited = is_saved ? gain->baseline : gain->rules;
  vt_inputs_open_match (vt_workbench_get_inputs (self->workbench), &setup,
                        is_saved ? gain->baseline : edited, gain->example_side);
  vt_workbench_show_view (self->workbench);
  go_to_parting (self);
}

static void
vt_suggestion_row_finalize (GObject *object)
{
  vt_gain_unref (VT_SUGGESTION_ROW (object)->gain);
  G_OBJECT_CLASS (vt_suggestion_row_parent_class)->finalize (object);
}

static void
vt_suggestion_row_class_init (VtSuggestionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_suggestion_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/coach/suggestion-row.ui");
  gtk_widget_class_bind_template_child (widget_class, VtSuggestionRow, points);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestionRow, scores);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestionRow, effect);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestionRow, note);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestionRow, lines);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestionRow, watch_button);
  gtk_widget_class_bind_template_child (widget_class, VtSuggestionRow, apply_button);
  gtk_widget_class_bind_template_callback (widget_class, watch);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
vt_suggestion_row_init (VtSuggestionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_gain (VtSuggestionRow *self, const char *effect)
{
  const VtGain *gain = self->gain;
  g_autofree char *value = vt_report_format_value (gain->difference.value, VT_UNIT_DIFFERENCE);
  g_autofree char *interval = vt_report_format_interval (gain->difference, VT_UNIT_DIFFERENCE);
  g_autofree char *before = vt_report_format_value (gain->baseline_score.value, VT_UNIT_SCORE);
  g_autofree char *after = vt_report_format_value (gain->score.value, VT_UNIT_SCORE);
  g_autofree char *points = g_strdup_printf (_("%s points"), value);
  g_autofree char *scores = g_strdup_printf (_("Score %s → %s. The gain’s 95%% interval is %s."),
                                                before, after, interval);
  g_autofree char *maps = vt_gain_describe_maps (gain);
  g_autofree char *remarks = g_strjoin (" ", effect != NULL ? effect : "", maps, NULL);

  gtk_label_set_text (self->points, points);
  gtk_label_set_text (self->scores, scores);
  gtk_label_set_text (self->effect, g_strstrip (remarks));
  gtk_widget_set_visible (GTK_WIDGET (self->effect), *remarks != '\0');
  gtk_widget_set_sensitive (self->watch_button, gain->has_example);
}

GtkWidget *
vt_suggestion_row_new (VtWorkbench *workbench,
                       VtRuleDocument *document,
                       VtGain *gain,
                       const char *effect)
{
  VtSuggestionRow *self = g_object_new (VT_TYPE_SUGGESTION_ROW, NULL);

  self->workbench = workbench;
  self->document = document;
  self->gain = vt_gain_ref (gain);
  show_gain (self, effect);
  show_difference (self);
  VT_FOLLOW (self, document, "notify::diagnostics", update);
  g_signal_connect_object (vt_workbench_get_playback (workbench), "notify::last-tick",
                           G_CALLBACK (go_to_parting), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}

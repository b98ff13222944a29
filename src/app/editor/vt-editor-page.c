#include "app/editor/vt-editor-page.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-versions.h"
#include "app/model/vt-wording.h"
#include "app/widgets/vt-saving.h"
#include "base/vt-file.h"
#include "charts/vt-labels.h"

#define TAB_WIDTH 20 /* characters; a longer title may be shortened to this */

struct _VtEditorPage
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtRuleDocument *document; /* the view's */
  VtRuleView *view;

  GtkWidget *tab, *tab_label, *close_button;
  GtkWidget *conflict_bar, *scroller;
  GtkWidget *status_bar, *problem_button, *problem_icon, *status_label, *fix_button, *play_button;
};

G_DEFINE_FINAL_TYPE (VtEditorPage, vt_editor_page, GTK_TYPE_BOX)

VtSlot
vt_editor_page_get_slot (VtEditorPage *self)
{
  VtSlot slot = 0;

  while (slot < VT_N_SLOTS
         && vt_inputs_get_document (vt_workbench_get_inputs (self->workbench), slot)
                != self->document)
    slot++;
  return slot;
}

/* Who plays these rules, as "Red: ", or nothing. */
static char *
describe_role (VtEditorPage *self, VtSlot slot)
{
  if (slot == VT_N_SLOTS)
    return g_strdup ("");
  if (slot >= VT_SLOT_OTHER)
    return g_strdup_printf (_("View %s: "), vt_word_pane (VT_PANE_OF_SLOT (slot)));
  if (slot == VT_SLOT_RED
      && vt_inputs_get_document (vt_workbench_get_inputs (self->workbench), VT_SLOT_BLUE)
             == self->document)
    return g_strdup (_("Both: "));
  return g_strconcat (vt_label_team ((VtTeam) slot), ": ", NULL);
}

static void
update_tab (VtEditorPage *self)
{
  const char *name = vt_rule_document_get_name (self->document);
  VtRules *rules = vt_rule_document_get_rules (self->document);
  VtSlot slot = vt_editor_page_get_slot (self);
  gboolean has_label = rules != NULL && g_str_equal (vt_rules_get_name (rules), name);
  g_autofree char *label = has_label ? vt_label_version (rules) : vt_file_stem (name);
  g_autofree char *role = describe_role (self, slot);
  g_autofree char *title =
      g_strconcat (vt_rule_document_is_dirty (self->document) ? "• " : "", role, label, NULL);

  g_object_set (self->tab_label, "label", title, "tooltip-text", name, "width-chars",
                (int) MIN (g_utf8_strlen (title, -1) + 2, TAB_WIDTH), NULL);
  gtk_widget_set_visible (self->close_button, slot == VT_N_SLOTS);
}

/* The problem in the cursor's line, or else the first; may be NULL. */
static const VtDiagnostic *
get_problem (VtEditorPage *self)
{
  const GPtrArray *diagnostics = vt_rule_document_get_diagnostics (self->document);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  for (guint i = 0; i < diagnostics->len; i++)
    {
      const VtDiagnostic *diagnostic = g_ptr_array_index (diagnostics, i);
      if ((int) diagnostic->line == gtk_text_iter_get_line (&cursor) + 1)
        return diagnostic;
    }
  return diagnostics->len > 0 ? g_ptr_array_index (diagnostics, 0) : NULL;
}

/* Whether @slot plays a version or variant in place of the saved text, as out of an experiment. */
static gboolean
has_stand_in (VtEditorPage *self, VtSlot slot)
{
  VtInputs *inputs = vt_workbench_get_inputs (self->workbench);

  return vt_inputs_get_document (inputs, slot) == self->document
         && !vt_versions_play_alike (vt_inputs_get_rules (inputs, slot),
                                     vt_rule_document_get_rules (self->document));
}

/* The first such rules; NULL also while the text itself could not be played. */
static VtRules *
find_stand_in (VtEditorPage *self)
{
  VtInputs *inputs = vt_workbench_get_inputs (self->workbench);

  if (vt_inputs_is_busy (inputs) || vt_rule_document_is_dirty (self->document)
      || vt_rule_document_get_rules (self->document) == NULL
      || vt_rule_document_get_error (self->document) != NULL)
    return NULL;
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (has_stand_in (self, slot))
      return vt_inputs_get_rules (inputs, slot);
  return NULL;
}

static void
play_text (VtEditorPage *self)
{
  for (VtSlot slot = 0; slot < VT_N_SLOTS; slot++)
    if (has_stand_in (self, slot))
      vt_inputs_set_document (vt_workbench_get_inputs (self->workbench), slot, self->document);
}

static char *
describe_status (VtEditorPage *self, const VtDiagnostic *problem)
{
  guint count = vt_rule_document_get_diagnostics (self->document)->len;
  VtRules *stand_in = find_stand_in (self);

  if (stand_in != NULL)
    {
      g_autofree char *label = vt_label_version (stand_in);

      return g_strdup_printf (_("The match and its figures are those of %s, not of this text."),
                                 label);
    }
  if (problem == NULL && !vt_rule_document_is_dirty (self->document))
    return NULL;
  if (problem == NULL)
    return g_strdup (vt_rule_document_get_file (self->document) != NULL
                     ? _("No errors. Save to play the match again.")
                     : _("No errors. This is a copy; save it as a file to play it."));
  if (problem->line == 0)
    return g_strdup (problem->message);
  if (count == 1)
    return g_strdup_printf (_("Line %u: %s"), problem->line, problem->message);
  return g_strdup_printf (
      ngettext ("Line %u: %s (%u more problem)", "Line %u: %s (%u more problems)", count - 1),
      problem->line, problem->message, count - 1);
}

static void
update_status (VtEditorPage *self)
{
  gboolean is_replaced = find_stand_in (self) != NULL;
  const VtDiagnostic *problem = is_replaced ? NULL : get_problem (self);
  g_autofree char *status = describe_status (self, problem);

  gtk_widget_set_visible (self->status_bar, status != NULL);
  gtk_label_set_text (GTK_LABEL (self->status_label), status != NULL ? status : "");
  gtk_widget_set_visible (self->problem_button, problem != NULL);
  gtk_widget_set_visible (self->fix_button, problem != NULL && problem->replacement != NULL);
  gtk_widget_set_visible (self->play_button, is_replaced);
  if (problem != NULL)
    g_object_set (self->problem_icon, "icon-name",
                  problem->is_error ? "dialog-error" : "dialog-warning", NULL);
  update_tab (self);
}

static void
go_to_problem (VtEditorPage *self)
{
  const VtDiagnostic *problem = get_problem (self);
  GtkTextIter start, end;

  if (problem == NULL)
    return;
  vt_rule_document_locate (self->document, problem, &start, &end);
  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self->document), &start);
  vt_rule_view_show_cursor (self->view);
}

static void
fix_problem (VtEditorPage *self)
{
  const VtDiagnostic *problem;
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  GtkTextIter start, end;

  /* The button may be that of text which has been typed on since. */
  vt_rule_document_check (self->document);
  problem = get_problem (self);
  if (problem == NULL || problem->replacement == NULL)
    return;
  vt_rule_document_locate (self->document, problem, &start, &end);

  /* A word needs the spaces that a sign did without. */
  gboolean needs_space = g_ascii_isalpha (*problem->replacement)
                         && !g_unichar_isalnum (gtk_text_iter_get_char (&start))
                         && gtk_text_iter_get_char (&end) != ' ';
  g_autofree char *text = g_strdup_printf (needs_space ? " %s " : "%s", problem->replacement);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
  gtk_text_buffer_end_user_action (buffer);
  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self->document), &start);
  vt_rule_view_show_cursor (self->view);
}

static void
on_conflict_response (VtEditorPage *self, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    vt_rule_document_revert (self->document);
  else
    vt_rule_document_keep_text (self->document);
}

static void
close_document (gpointer page)
{
  if (vt_editor_page_get_slot (page) == VT_N_SLOTS)
    g_object_set (VT_EDITOR_PAGE (page)->document, "open", FALSE, NULL);
}

static void
request_close (VtEditorPage *self)
{
  if (vt_rule_document_is_dirty (self->document))
    vt_save_or_discard (self->workbench, self->document, close_document, self);
  else
    close_document (self);
}

static void
vt_editor_page_class_init (VtEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/editor/editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, tab);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, tab_label);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, close_button);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, conflict_bar);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, status_bar);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, problem_button);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, problem_icon);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, fix_button);
  gtk_widget_class_bind_template_child (widget_class, VtEditorPage, play_button);
  gtk_widget_class_bind_template_callback (widget_class, play_text);
  gtk_widget_class_bind_template_callback (widget_class, go_to_problem);
  gtk_widget_class_bind_template_callback (widget_class, fix_problem);
  gtk_widget_class_bind_template_callback (widget_class, on_conflict_response);
  gtk_widget_class_bind_template_callback (widget_class, request_close);
}

static void
vt_editor_page_init (VtEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

VtEditorPage *
vt_editor_page_new (VtWorkbench *workbench, VtRuleDocument *document)
{
  VtEditorPage *self = g_object_new (VT_TYPE_EDITOR_PAGE, NULL);

  self->workbench = workbench;
  self->document = document;
  self->view = vt_rule_view_new (document, vt_workbench_get_inputs (workbench),
                                 vt_workbench_get_finder (workbench));
  gtk_container_add (GTK_CONTAINER (self->scroller), GTK_WIDGET (self->view));
  VT_FOLLOW (self, document, "notify::diagnostics", update_status);
  VT_FOLLOW (self, document, "notify::cursor-position", update_status);
  VT_FOLLOW (self, document, "notify::dirty", update_status);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::setup", update_tab);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "notify::busy", update_status);
  g_object_bind_property (document, "conflict", self->conflict_bar, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (document, "open", self, "visible", G_BINDING_SYNC_CREATE);
  update_status (self);
  return self;
}

VtRuleDocument *
vt_editor_page_get_document (VtEditorPage *self)
{
  return self->document;
}

VtRuleView *
vt_editor_page_get_view (VtEditorPage *self)
{
  return self->view;
}

GtkWidget *
vt_editor_page_get_tab (VtEditorPage *self)
{
  return self->tab;
}

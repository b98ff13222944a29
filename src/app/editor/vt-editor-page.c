#include "app/editor/vt-editor-page.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/widgets/vt-chooser.h"
#include "app/widgets/vt-unsaved.h"
#include "base/vt-file.h"

#define TAB_WIDTH 16 /* characters; a longer title may be shortened to this */

struct _VtEditorPage
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtRuleDocument *document; /* the view's */
  VtRuleView *view;
  char *role;

  GtkWidget *tab, *tab_label, *close_button;
  GtkWidget *conflict_bar, *scroller;
  GtkWidget *status_bar, *problem_button, *problem_icon, *status_label, *fix_button;
};

enum
{
  SAVED,
  CLOSE_REQUESTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (VtEditorPage, vt_editor_page, GTK_TYPE_BOX)

static gboolean
is_modified (VtEditorPage *self)
{
  return gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self->document));
}

static void
update_tab (VtEditorPage *self)
{
  const char *name = vt_rule_document_get_name (self->document);
  g_autofree char *stem = vt_file_stem (name);
  g_autofree char *title =
      g_strconcat (is_modified (self) ? "• " : "", self->role != NULL ? self->role : "",
                   self->role != NULL ? ": " : "", stem, NULL);

  g_object_set (self->tab_label, "label", title, "tooltip-text", name, "width-chars",
                (int) MIN (g_utf8_strlen (title, -1) + 2, TAB_WIDTH), NULL);
  gtk_widget_set_visible (self->close_button, self->role == NULL);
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

static char *
describe_status (VtEditorPage *self, const VtDiagnostic *problem)
{
  guint count = vt_rule_document_get_diagnostics (self->document)->len;

  if (problem == NULL && !is_modified (self))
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
  const VtDiagnostic *problem = get_problem (self);
  g_autofree char *status = describe_status (self, problem);

  gtk_widget_set_visible (self->status_bar, status != NULL);
  gtk_label_set_text (GTK_LABEL (self->status_label), status != NULL ? status : "");
  gtk_widget_set_visible (self->problem_button, problem != NULL);
  gtk_widget_set_visible (self->fix_button, problem != NULL && problem->replacement != NULL);
  if (problem != NULL)
    g_object_set (self->problem_icon, "icon-name",
                  problem->is_error ? "dialog-error" : "dialog-warning", NULL);
  update_tab (self);
}

void
vt_editor_page_go_to_problem (VtEditorPage *self)
{
  const VtDiagnostic *problem = get_problem (self);
  GtkTextIter start, end;

  if (problem == NULL)
    return;
  vt_rule_document_locate (self->document, problem, &start, &end);
  vt_rule_view_go_to (self->view, &start);
}

static void
fix_problem (VtEditorPage *self)
{
  const VtDiagnostic *problem = get_problem (self);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  GtkTextIter start, end;

  if (!vt_rule_document_is_checked (self->document))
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
  vt_rule_view_go_to (self->view, &start);
}

static void
update_conflict_bar (VtEditorPage *self)
{
  gtk_widget_set_visible (self->conflict_bar, vt_rule_document_has_conflict (self->document));
}

static void
on_conflict_response (VtEditorPage *self, int response)
{
  vt_rule_document_resolve_conflict (self->document, response == GTK_RESPONSE_ACCEPT);
}

static void
request_close (VtEditorPage *self)
{
  g_signal_emit (self, signals[CLOSE_REQUESTED], 0);
}

static void
vt_editor_page_finalize (GObject *object)
{
  g_free (VT_EDITOR_PAGE (object)->role);
  G_OBJECT_CLASS (vt_editor_page_parent_class)->finalize (object);
}

static void
vt_editor_page_class_init (VtEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_editor_page_finalize;
  signals[SAVED] = VT_SIGNAL_NEW (klass, "saved", 0);
  signals[CLOSE_REQUESTED] = VT_SIGNAL_NEW (klass, "close-requested", 0);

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
  gtk_widget_class_bind_template_callback (widget_class, vt_editor_page_go_to_problem);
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
  self->view = vt_rule_view_new (document, vt_workbench_get_inputs (workbench));
  gtk_container_add (GTK_CONTAINER (self->scroller), GTK_WIDGET (self->view));
  VT_FOLLOW (self, document, "checked", update_status);
  VT_FOLLOW (self, document, "notify::cursor-position", update_status);
  VT_FOLLOW (self, document, "modified-changed", update_tab);
  VT_FOLLOW (self, document, "conflict-changed", update_conflict_bar);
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

void
vt_editor_page_set_role (VtEditorPage *self, const char *role)
{
  g_free (self->role);
  self->role = g_strdup (role);
  update_tab (self);
}

static GFile *
choose_file (VtEditorPage *self)
{
  g_autofree char *stem = vt_file_stem (vt_rule_document_get_name (self->document));
  /* Translators: the name suggested for a copy of a rule file; keep ".rules". */
  g_autofree char *name = g_strdup_printf (_("my-%s.rules"), stem);

  return vt_choose_file_blocking (GTK_WIDGET (self), _("Save Rules"), name);
}

gboolean
vt_editor_page_save (VtEditorPage *self, gboolean ask)
{
  GFile *own = vt_rule_document_get_file (self->document);
  g_autoptr (GFile) file = own != NULL && !ask ? g_object_ref (own) : choose_file (self);
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return FALSE;
  if (!vt_rule_document_save (self->document, file, &error))
    {
      vt_workbench_report (self->workbench, error);
      return FALSE;
    }
  g_signal_emit (self, signals[SAVED], 0);
  return TRUE;
}

gboolean
vt_editor_page_may_close (VtEditorPage *self)
{
  if (!is_modified (self))
    return TRUE;

  const char *name = vt_rule_document_get_name (self->document);
  g_autofree char *question = g_strdup_printf (_("Save the changes to “%s”?"), name);
  VtUnsavedAnswer answer = vt_unsaved_ask (vt_workbench_get_window (self->workbench), question);

  return answer == VT_UNSAVED_DISCARD
         || (answer == VT_UNSAVED_SAVE && vt_editor_page_save (self, FALSE));
}

#include "app/window/vt-message-bar.h"

#include "app/model/vt-signal.h"

struct _VtMessageBar
{
  GtkInfoBar parent_instance;

  GtkLabel *label;
  GtkWidget *edit_button;

  VtWorkbench *workbench;
};

G_DEFINE_FINAL_TYPE (VtMessageBar, vt_message_bar, GTK_TYPE_INFO_BAR)

static void
on_message (VtMessageBar *self)
{
  g_autoptr (GRegex) excerpts = g_regex_new ("\n    .*", 0, 0, NULL);
  g_autofree char *text = NULL;
  g_autofree char *valid = NULL;
  g_autofree char *brief = NULL;
  guint type;

  g_object_get (self->workbench, "message", &text, "message-type", &type, NULL);
  valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  /* The editor shows the lines that a rule file's errors quote. */
  brief = g_regex_replace_literal (excerpts, valid, -1, 0, "", 0, NULL);
  gtk_label_set_text (self->label, brief);
  gtk_info_bar_set_message_type (GTK_INFO_BAR (self), type);
  gtk_widget_set_visible (self->edit_button,
                          vt_workbench_get_faulty_document (self->workbench) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

static void
on_edit (VtMessageBar *self)
{
  VtRuleDocument *document = vt_workbench_get_faulty_document (self->workbench);
  const GPtrArray *problems;
  GtkTextIter start, end;

  if (document == NULL)
    return;
  problems = vt_rule_document_get_diagnostics (document);
  if (problems->len > 0)
    {
      vt_rule_document_locate (document, problems->pdata[0], &start, &end);
      gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (document), &start);
    }
  vt_workbench_edit (self->workbench, document);
}

static void
vt_message_bar_class_init (VtMessageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/window/message-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, VtMessageBar, label);
  gtk_widget_class_bind_template_child (widget_class, VtMessageBar, edit_button);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}

static void
vt_message_bar_init (VtMessageBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_message_bar_new (VtWorkbench *workbench)
{
  VtMessageBar *self = g_object_new (VT_TYPE_MESSAGE_BAR, NULL);

  self->workbench = workbench;
  VT_FOLLOW (self, workbench, "notify::message", on_message);
  on_message (self);
  return GTK_WIDGET (self);
}

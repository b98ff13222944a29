#include "app/window/vt-message-bar.h"

#include "app/model/vt-signal.h"

struct _VtMessageBar
{
  GtkInfoBar parent_instance;

  GtkLabel *label;
  GtkWidget *edit_button;

  VtWorkbench *workbench;
  GFile *refused_rules;
  gboolean is_about_load; /* the message goes when the inputs next load cleanly */
};

G_DEFINE_FINAL_TYPE (VtMessageBar, vt_message_bar, GTK_TYPE_INFO_BAR)

static void
on_message (VtMessageBar *self, guint type, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GRegex) excerpts = g_regex_new ("\n    .*", 0, 0, NULL);

  /* The editor shows the lines that a rule file's errors quote. */
  g_autofree char *brief = g_regex_replace_literal (excerpts, valid, -1, 0, "", 0, NULL);

  self->is_about_load = FALSE;
  gtk_label_set_text (self->label, brief);
  gtk_info_bar_set_message_type (GTK_INFO_BAR (self), type);
  gtk_widget_hide (self->edit_button);
  gtk_widget_show (GTK_WIDGET (self));
}

static void
on_loaded (VtMessageBar *self, const char *errors, const char *warnings, GFile *refused_rules)
{
  if (errors != NULL)
    on_message (self, GTK_MESSAGE_ERROR, errors);
  else if (warnings != NULL)
    on_message (self, GTK_MESSAGE_WARNING, warnings);
  else if (self->is_about_load)
    gtk_widget_hide (GTK_WIDGET (self));
  self->is_about_load = errors != NULL || warnings != NULL;
  g_set_object (&self->refused_rules, refused_rules);
  gtk_widget_set_visible (self->edit_button,
                          refused_rules != NULL && g_file_query_exists (refused_rules, NULL));
}

static void
on_edit (VtMessageBar *self)
{
  vt_workbench_edit_file (self->workbench, self->refused_rules);
}

static void
vt_message_bar_finalize (GObject *object)
{
  g_clear_object (&VT_MESSAGE_BAR (object)->refused_rules);
  G_OBJECT_CLASS (vt_message_bar_parent_class)->finalize (object);
}

static void
vt_message_bar_class_init (VtMessageBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_message_bar_finalize;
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
  VT_FOLLOW (self, workbench, "message", on_message);
  VT_FOLLOW (self, vt_workbench_get_inputs (workbench), "loaded", on_loaded);
  return GTK_WIDGET (self);
}

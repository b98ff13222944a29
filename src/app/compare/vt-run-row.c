#include "app/compare/vt-run-row.h"

#include "app/compare/vt-run-text.h"
#include "app/model/vt-signal.h"

struct _VtRunRow
{
  GtkListBoxRow parent_instance;

  VtRun *run;

  GtkLabel *answer;
  GtkLabel *time;
  GtkLabel *question;
  GtkLabel *edit;
};

G_DEFINE_FINAL_TYPE (VtRunRow, vt_run_row, GTK_TYPE_LIST_BOX_ROW)

static void
update (VtRunRow *self)
{
  g_autofree char *answer = vt_run_describe_answer (self->run);

  gtk_label_set_text (self->answer, answer);
}

static void
vt_run_row_dispose (GObject *object)
{
  VtRunRow *self = VT_RUN_ROW (object);

  if (self->run != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->run, self);
      vt_run_cancel (self->run);
    }
  g_clear_object (&self->run);
  G_OBJECT_CLASS (vt_run_row_parent_class)->dispose (object);
}

static void
vt_run_row_class_init (VtRunRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_run_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/compare/run-row.ui");
  gtk_widget_class_bind_template_child (widget_class, VtRunRow, answer);
  gtk_widget_class_bind_template_child (widget_class, VtRunRow, time);
  gtk_widget_class_bind_template_child (widget_class, VtRunRow, question);
  gtk_widget_class_bind_template_child (widget_class, VtRunRow, edit);
}

static void
vt_run_row_init (VtRunRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_run_row_new (VtRun *run)
{
  VtRunRow *self = g_object_new (VT_TYPE_RUN_ROW, NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%R");
  g_autofree char *question = vt_run_describe_question (run);
  g_autofree char *edit = vt_run_describe_edit (run);

  self->run = g_object_ref (run);
  gtk_label_set_text (self->time, time);
  gtk_label_set_text (self->question, question);
  gtk_label_set_text (self->edit, edit != NULL ? edit : "");
  gtk_widget_set_visible (GTK_WIDGET (self->edit), edit != NULL);
  VT_FOLLOW (self, run, "changed", update);
  update (self);
  return GTK_WIDGET (self);
}

VtRun *
vt_run_row_get_run (VtRunRow *self)
{
  return self->run;
}

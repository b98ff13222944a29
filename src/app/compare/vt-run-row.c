#include "app/compare/vt-run-row.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"

struct _VtRunRow
{
  GtkListBoxRow parent_instance;

  VtEntry *entry;
  VtRun *run;
  gboolean is_deleted;

  GtkLabel *answer;
  GtkLabel *time;
  GtkLabel *question;
  GtkLabel *edit;
  GtkWidget *delete_button, *delete_icon;
};

G_DEFINE_FINAL_TYPE (VtRunRow, vt_run_row, GTK_TYPE_LIST_BOX_ROW)

static void
show_heading (VtRunRow *self)
{
  const char *deed = self->is_deleted ? _("Undo Deletion") : _("Delete Experiment");

  gtk_label_set_text (self->answer, self->is_deleted ? _("Deleted") : self->entry->answer);
  gtk_label_set_text (self->question, self->entry->title);
  gtk_label_set_text (self->edit, self->entry->detail);
  gtk_widget_set_visible (GTK_WIDGET (self->edit), *self->entry->detail != '\0');
  gtk_widget_set_sensitive (GTK_WIDGET (self->answer), !self->is_deleted);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), !self->is_deleted);
  gtk_list_box_row_set_selectable (GTK_LIST_BOX_ROW (self), !self->is_deleted);

  g_object_set (self->delete_icon, "icon-name",
                self->is_deleted ? "edit-undo-symbolic" : "user-trash-symbolic", NULL);
  gtk_widget_set_tooltip_text (self->delete_button, deed);
  atk_object_set_name (gtk_widget_get_accessible (self->delete_button), deed);
  gtk_widget_set_sensitive (self->delete_button,
                            self->run == NULL || !vt_run_is_running (self->run));
}

static void
toggle_deleted (VtRunRow *self)
{
  self->is_deleted = !self->is_deleted;
  show_heading (self);
}

static void
update (VtRunRow *self)
{
  vt_run_entry_describe (self->entry, self->run);
  show_heading (self);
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
  g_clear_pointer (&self->entry, vt_entry_unref);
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
  gtk_widget_class_bind_template_child (widget_class, VtRunRow, delete_button);
  gtk_widget_class_bind_template_child (widget_class, VtRunRow, delete_icon);
  gtk_widget_class_bind_template_callback (widget_class, toggle_deleted);
}

static void
vt_run_row_init (VtRunRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

VtRunRow *
vt_run_row_new (VtEntry *entry)
{
  VtRunRow *self = g_object_new (VT_TYPE_RUN_ROW, NULL);
  g_autofree char *time = vt_word_date (entry->time);

  self->entry = vt_entry_ref (entry);
  gtk_label_set_text (self->time, time);
  show_heading (self);
  return self;
}

VtEntry *
vt_run_row_get_entry (VtRunRow *self)
{
  return self->entry;
}

gboolean
vt_run_row_is_deleted (VtRunRow *self)
{
  return self->is_deleted;
}

void
vt_run_row_set_run (VtRunRow *self, VtRun *run)
{
  g_set_object (&self->run, run);
  if (run != NULL && vt_run_is_running (run))
    {
      VT_FOLLOW (self, run, "changed", update);
      update (self);
    }
}

VtRun *
vt_run_row_get_run (VtRunRow *self)
{
  return self->run;
}

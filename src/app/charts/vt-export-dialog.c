#include "app/charts/vt-export-dialog.h"

#include <glib/gi18n.h>

#include "app/charts/vt-chart-view.h"
#include "app/model/vt-preferences.h"
#include "app/widgets/vt-chooser.h"
#include "app/widgets/vt-export.h"
#include "base/vt-error.h"
#include "base/vt-task.h"
#include "charts/vt-chart-export.h"

struct _VtExportDialog
{
  GtkDialog parent_instance;

  VtWorkbench *workbench;
  VtChartSource *source;
  GSettings *settings;
  GCancellable *closed;

  VtChartView *preview;
  GtkComboBox *format;
  GtkWidget *picture_options;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkToggleButton *fit_height;
  GtkToggleButton *dark;
  GtkLabel *problem;
};

typedef struct
{
  VtChartSource *source;
  VtChartPage page;
  GFile *file; /* NULL for the clipboard, which gets one of the following */
  gboolean as_text;
  GString *text;
  GdkPixbuf *image;
} Job;

G_DEFINE_FINAL_TYPE (VtExportDialog, vt_export_dialog, GTK_TYPE_DIALOG)

static void
job_free (gpointer data)
{
  Job *job = data;

  vt_chart_source_unref (job->source);
  g_clear_object (&job->file);
  g_clear_object (&job->image);
  if (job->text != NULL)
    g_string_free (job->text, TRUE);
  g_free (job);
}

static VtChartPage
get_page (VtExportDialog *self)
{
  return (VtChartPage){
    gtk_toggle_button_get_active (self->dark) ? VT_THEME_DARK : VT_THEME_LIGHT,
    gtk_spin_button_get_value_as_int (self->width),
    gtk_toggle_button_get_active (self->fit_height)
        ? 0
        : gtk_spin_button_get_value_as_int (self->height),
  };
}

static gboolean
wants_data (VtExportDialog *self)
{
  return g_strcmp0 (gtk_combo_box_get_active_id (self->format), "csv") == 0;
}

static void
on_option_changed (VtExportDialog *self)
{
  gtk_widget_set_sensitive (self->picture_options, !wants_data (self));
  vt_chart_view_set_page (self->preview, get_page (self));
}

static GdkPixbuf *
make_pixbuf (const VtChart *chart, VtChartPage page)
{
  guint height = page.height > 0 ? page.height : vt_chart_suggest_height (chart, page.width);
  cairo_surface_t *image = vt_chart_to_image (chart, page.theme, page.width, height);
  GdkPixbuf *pixbuf = gdk_pixbuf_get_from_surface (image, 0, 0, page.width, height);

  cairo_surface_destroy (image);
  return pixbuf;
}

static void
export_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const VtChart *chart = vt_chart_source_get_chart (job->source);
  GError *error = NULL;

  if (chart == NULL)
    vt_error_at (&error, VT_ERROR_FAILED, NULL, 0, 0, _("There is nothing to export yet"));
  else if (job->file != NULL)
    vt_chart_export (chart, job->file, job->page.theme, job->page.width, job->page.height, &error);
  else if (job->as_text)
    job->text = vt_chart_to_csv (chart);
  else
    job->image = make_pixbuf (chart, job->page);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
show_problem (VtExportDialog *self, const GError *error)
{
  gtk_label_set_text (self->problem, error->message);
  gtk_widget_show (GTK_WIDGET (self->problem));
}

static void
on_exported (GObject *object, GAsyncResult *result, gpointer export)
{
  VtExportDialog *self = VT_EXPORT_DIALOG (object);
  const Job *job = g_task_get_task_data (G_TASK (result));
  GtkClipboard *clipboard = gtk_clipboard_get (GDK_SELECTION_CLIPBOARD);
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error)
      && g_cancellable_is_cancelled (self->closed))
    vt_workbench_report (self->workbench, error);
  if (export != NULL)
    vt_export_finish (export, error == NULL);
  if (g_cancellable_is_cancelled (self->closed))
    return;
  gtk_widget_set_sensitive (GTK_WIDGET (self), TRUE);
  if (error != NULL)
    {
      show_problem (self, error);
      return;
    }

  if (job->text != NULL)
    gtk_clipboard_set_text (clipboard, job->text->str, job->text->len);
  if (job->image != NULL)
    gtk_clipboard_set_image (clipboard, job->image);
  if (job->file == NULL)
    vt_workbench_notice (self->workbench, _("Copied to the clipboard"));
  gtk_widget_destroy (GTK_WIDGET (self));
}

static void
start_job (VtExportDialog *self, GFile *file, VtExport *export)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_exported, export);
  Job *job = g_new (Job, 1);

  *job = (Job){ vt_chart_source_ref (self->source), get_page (self),
                file != NULL ? g_object_ref (file) : NULL, wants_data (self) };
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  g_task_set_task_data (task, job, job_free);
  vt_task_run_in_thread (task, export_in_thread);
}

static void
save_as (gpointer dialog, GFile *file)
{
  VtExportDialog *self = dialog;
  g_autoptr (GError) error = NULL;
  VtExport *export = file != NULL ? vt_export_begin (self->workbench, file, &error) : NULL;

  if (export != NULL)
    start_job (self, file, export);
  if (error != NULL)
    show_problem (self, error);
}

static void
save (VtExportDialog *self)
{
  const char *extension = gtk_combo_box_get_active_id (self->format);
  g_autofree char *name =
      g_strconcat (vt_chart_source_get_name (self->source), ".", extension, NULL);

  vt_choose_file_to_save (GTK_WIDGET (self), _("Save Chart"), name, save_as, self);
}

static void
vt_export_dialog_response (GtkDialog *dialog, int response)
{
  VtExportDialog *self = VT_EXPORT_DIALOG (dialog);

  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->height);
  if (response == GTK_RESPONSE_ACCEPT)
    save (self);
  else if (response == GTK_RESPONSE_APPLY)
    start_job (self, NULL, NULL);
  else
    gtk_widget_destroy (GTK_WIDGET (self));
}

static void
vt_export_dialog_dispose (GObject *object)
{
  g_cancellable_cancel (VT_EXPORT_DIALOG (object)->closed);
  G_OBJECT_CLASS (vt_export_dialog_parent_class)->dispose (object);
}

static void
vt_export_dialog_finalize (GObject *object)
{
  VtExportDialog *self = VT_EXPORT_DIALOG (object);

  g_clear_pointer (&self->source, vt_chart_source_unref);
  g_object_unref (self->settings);
  g_object_unref (self->closed);
  G_OBJECT_CLASS (vt_export_dialog_parent_class)->finalize (object);
}

static void
vt_export_dialog_class_init (VtExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_export_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = vt_export_dialog_finalize;
  GTK_DIALOG_CLASS (klass)->response = vt_export_dialog_response;

  g_type_ensure (VT_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/charts/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VtExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, VtExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, VtExportDialog, picture_options);
  gtk_widget_class_bind_template_child (widget_class, VtExportDialog, width);
  gtk_widget_class_bind_template_child (widget_class, VtExportDialog, height);
  gtk_widget_class_bind_template_child (widget_class, VtExportDialog, fit_height);
  gtk_widget_class_bind_template_child (widget_class, VtExportDialog, dark);
  gtk_widget_class_bind_template_child (widget_class, VtExportDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
}

static void
vt_export_dialog_init (VtExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->closed = g_cancellable_new ();
  self->settings = vt_preferences_new ("charts");

  gtk_spin_button_set_range (self->width, VT_CHART_MIN_SIZE, VT_CHART_MAX_SIZE);
  gtk_spin_button_set_range (self->height, VT_CHART_MIN_SIZE, VT_CHART_MAX_SIZE);
  gtk_spin_button_set_increments (self->width, 100, 500);
  gtk_spin_button_set_increments (self->height, 100, 500);
  g_settings_bind (self->settings, "export-format", self->format, "active-id", 0);
  g_settings_bind (self->settings, "export-width", self->width, "value", 0);
  g_settings_bind (self->settings, "export-height", self->height, "value",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (self->settings, "export-fit-height", self->fit_height, "active", 0);
  g_settings_bind (self->settings, "export-dark", self->dark, "active", 0);
  g_object_bind_property (self->fit_height, "active", self->height, "sensitive",
                          G_BINDING_INVERT_BOOLEAN | G_BINDING_SYNC_CREATE);
  on_option_changed (self);
}

void
vt_export_dialog_show (VtWorkbench *workbench, GtkWidget *widget, VtChartSource *source)
{
  VtExportDialog *self = g_object_new (VT_TYPE_EXPORT_DIALOG, "use-header-bar", TRUE,
                                       "transient-for", gtk_widget_get_toplevel (widget), NULL);

  self->workbench = workbench;
  self->source = vt_chart_source_ref (source);
  vt_chart_view_set_source (self->preview, source);
  gtk_window_present (GTK_WINDOW (self));
}

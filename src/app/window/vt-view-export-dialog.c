#include "app/window/vt-view-export-dialog.h"

#include <glib/gi18n.h>

#include "app/model/vt-preferences.h"
#include "app/model/vt-wording.h"
#include "app/widgets/vt-chooser.h"
#include "app/widgets/vt-export.h"
#include "render/vt-renderer.h"

/* In pixels. */
#define LEAST_SIZE 100
#define GAP 4

struct _VtViewExportDialog
{
  GtkDialog parent_instance;

  GtkComboBoxText *which; /* all, and then each pane */
  GtkSpinButton *width, *height;

  VtWorkbench *workbench;
  VtView *const *views;
};

G_DEFINE_FINAL_TYPE (VtViewExportDialog, vt_view_export_dialog, GTK_TYPE_DIALOG)

/* Where the cell @index of @count starts along @length; the one after the last is a gap beyond. */
static int
find_edge (int length, guint count, guint index)
{
  return (length + GAP) * (int) index / (int) count;
}

static GdkPixbuf *
capture_views (VtView *const *views, guint count, int width, int height, GError **error)
{
  g_autoptr (GdkPixbuf) whole = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  guint columns = vt_count_views_across (count, width, height),
        rows = (count + columns - 1) / columns;

  gdk_pixbuf_fill (whole, 0xffffffff);
  for (guint i = 0; i < count; i++)
    {
      int x = find_edge (width, columns, i % columns), y = find_edge (height, rows, i / columns);
      int across = find_edge (width, columns, i % columns + 1) - GAP - x;
      int down = find_edge (height, rows, i / columns + 1) - GAP - y;
      g_autoptr (GdkPixbuf) part = vt_view_capture (views[i], across, down, error);

      if (part == NULL)
        return NULL;
      gdk_pixbuf_copy_area (part, 0, 0, across, down, whole, x, y);
    }
  return g_steal_pointer (&whole);
}

static void
save_as (gpointer dialog, GFile *file)
{
  VtViewExportDialog *self = dialog;
  guint n_panes = vt_playback_count_panes (vt_workbench_get_playback (self->workbench));
  g_autoptr (GdkPixbuf) picture = NULL;
  g_autoptr (GError) error = NULL;
  VtExport *export;
  int chosen;

  if (file == NULL)
    return;
  chosen = gtk_combo_box_get_active (GTK_COMBO_BOX (self->which));
  picture = capture_views (self->views + MAX (chosen - 1, 0), chosen > 0 ? 1 : n_panes,
                           gtk_spin_button_get_value_as_int (self->width),
                           gtk_spin_button_get_value_as_int (self->height), &error);
  if (picture != NULL && (export = vt_export_begin (self->workbench, file, &error)) != NULL)
    vt_export_finish (export, vt_picture_save_png (picture, file, &error));
  if (error != NULL)
    vt_workbench_report (self->workbench, error);
  gtk_widget_destroy (GTK_WIDGET (self));
}

static void
vt_view_export_dialog_response (GtkDialog *dialog, int response)
{
  VtViewExportDialog *self = VT_VIEW_EXPORT_DIALOG (dialog);

  gtk_spin_button_update (self->width);
  gtk_spin_button_update (self->height);
  if (response == GTK_RESPONSE_ACCEPT)
    vt_choose_file_to_save (GTK_WIDGET (self), _("Save View"), "view.png", save_as, self);
  else
    gtk_widget_destroy (GTK_WIDGET (self));
}

static void
vt_view_export_dialog_class_init (VtViewExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_DIALOG_CLASS (klass)->response = vt_view_export_dialog_response;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/vantage/Vantage/ui/window/view-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VtViewExportDialog, which);
  gtk_widget_class_bind_template_child (widget_class, VtViewExportDialog, width);
  gtk_widget_class_bind_template_child (widget_class, VtViewExportDialog, height);
}

static void
bind_size (GtkSpinButton *field, GSettings *settings, const char *key)
{
  gtk_spin_button_set_range (field, LEAST_SIZE, VT_MAX_PICTURE_SIZE);
  gtk_spin_button_set_increments (field, 100, 500);
  g_settings_bind (settings, key, field, "value", G_SETTINGS_BIND_DEFAULT);
}

static void
vt_view_export_dialog_init (VtViewExportDialog *self)
{
  g_autoptr (GSettings) settings = vt_preferences_new ("charts");

  gtk_widget_init_template (GTK_WIDGET (self));
  bind_size (self->width, settings, "view-width");
  bind_size (self->height, settings, "view-height");
}

void
vt_view_export_dialog_show (VtWorkbench *workbench, VtView *const *views)
{
  VtPlayback *playback = vt_workbench_get_playback (workbench);
  guint n_panes = vt_playback_count_panes (playback);
  VtViewExportDialog *self;

  if (n_panes == 0)
    return;
  self = g_object_new (VT_TYPE_VIEW_EXPORT_DIALOG, "use-header-bar", TRUE, "transient-for",
                       gtk_widget_get_toplevel (GTK_WIDGET (views[0])), NULL);
  self->workbench = workbench;
  self->views = views;
  vt_playback_set_playing (playback, FALSE);

  gtk_combo_box_text_append_text (self->which, _("All views"));
  for (guint pane = 0; pane < n_panes; pane++)
    {
      g_autofree char *match = vt_word_match (vt_playback_get_recording (playback, pane));
      g_autofree char *text = g_strdup_printf ("%s: %s", vt_word_pane (pane), match);

      gtk_combo_box_text_append_text (self->which, text);
    }
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->which), 0);
  gtk_widget_set_visible (GTK_WIDGET (self->which), n_panes > 1);
  gtk_window_present (GTK_WINDOW (self));
}

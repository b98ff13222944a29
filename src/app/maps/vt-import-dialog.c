#include "app/maps/vt-import-dialog.h"

#include <glib/gi18n.h>

#include "app/maps/vt-import-preview.h"
#include "app/model/vt-signal.h"
#include "app/widgets/vt-chooser.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "map/tiled/vt-tiled-reader.h"
#include "map/vt-key-file.h"
#include "map/vt-map-limits.h"
#include "map/vt-map-scale.h"

struct _VtImportDialog
{
  GtkDialog parent_instance;

  GtkContainer *previews, *layers;
  GtkWidget *picture_options, *layer_options, *propose, *spinner;
  GtkSpinButton *scale;
  GtkAdjustment *threshold;
  GtkToggleButton *invert, *indoors;
  GtkLabel *size, *remarks;

  VtWorkbench *workbench;
  VtImportPreview *preview;
  GFile *file;
  GCancellable *cancellable;
  VtImport import; /* what the user has said so far */
  VtMap *map;      /* NULL while it cannot be read so */
  double proposal;
  gboolean reading, outdated;
  gboolean showing; /* the fields are being filled in, and not changed by the user */
};

typedef struct
{
  GFile *file;
  VtImport import;
  VtMap *map;
  GError *error;
  GStrv layers;
  double proposal;
} Reading;

G_DEFINE_FINAL_TYPE (VtImportDialog, vt_import_dialog, GTK_TYPE_DIALOG)

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_object_unref (reading->file);
  vt_import_clear (&reading->import);
  g_clear_pointer (&reading->map, vt_map_unref);
  g_clear_error (&reading->error);
  g_strfreev (reading->layers);
  g_free (reading);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;

  reading->layers = vt_map_list_layers (reading->file, cancellable, NULL);
  reading->map = vt_map_import (reading->file, &reading->import, cancellable, &reading->error);
  if (reading->map != NULL)
    reading->proposal = vt_map_propose_scale (reading->map);
  g_task_return_boolean (task, TRUE);
}

static void
show_size (VtImportDialog *self)
{
  double scale = gtk_spin_button_get_value (self->scale);
  g_autofree char *text = NULL;

  if (self->map != NULL)
    {
      VtPoint size = vt_point_scale (vt_bounds_size (self->map->bounds), scale / self->map->scale);

      text = g_strdup_printf (_("%.0f × %.0f m"), size.x, size.y);
    }
  gtk_label_set_text (self->size, text);
  gtk_widget_set_sensitive (self->propose, self->map != NULL && scale != self->proposal);
  vt_import_preview_show (self->preview, self->map, scale);
}

static void on_layer_toggled (VtImportDialog *self);

static void
add_layers (VtImportDialog *self, GStrv names)
{
  const char *const *blocking = self->map ? (const char *const *) self->map->import.layers : NULL;

  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *button = gtk_check_button_new_with_label (*name);
      gboolean blocks = FALSE;

      for (guint i = 0; blocking != NULL && blocking[i] != NULL; i++)
        blocks |= vt_tiled_layers_are_same (blocking[i], *name);
      g_object_set (button, "visible", TRUE, "active", blocks, NULL);
      gtk_label_set_ellipsize (GTK_LABEL (gtk_bin_get_child (GTK_BIN (button))),
                               PANGO_ELLIPSIZE_END);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_layer_toggled), self);
      gtk_container_add (self->layers, button);
      gtk_widget_show (self->layer_options);
    }
}

static void
show_reading (VtImportDialog *self, Reading *reading)
{
  const VtMap *map = reading->map;
  g_autofree char *remarks =
      map != NULL ? g_strjoinv ("\n", map->warnings) : g_strdup (reading->error->message);

  g_clear_pointer (&self->map, vt_map_unref);
  self->map = g_steal_pointer (&reading->map);
  self->proposal = reading->proposal;
  self->showing = TRUE;
  if (reading->layers != NULL && !gtk_widget_get_visible (self->layer_options))
    add_layers (self, reading->layers);
  if (map != NULL && self->import.scale == 0)
    gtk_spin_button_set_value (self->scale, self->proposal);
  if (map != NULL && map->format == VT_FORMAT_PICTURE)
    {
      gtk_adjustment_set_value (self->threshold, map->import.threshold);
      gtk_toggle_button_set_active (self->invert, map->import.invert == VT_ANSWER_YES);
      gtk_toggle_button_set_active (self->indoors, map->import.indoors == VT_ANSWER_YES);
      gtk_widget_show (self->picture_options);
    }
  self->showing = FALSE;
  gtk_label_set_text (self->remarks, remarks);
  show_size (self);
}

static void read_again (VtImportDialog *self);

static void
set_reading (VtImportDialog *self, gboolean reading)
{
  self->reading = reading;
  g_object_set (self->spinner, "active", reading, NULL);
  gtk_dialog_set_response_sensitive (GTK_DIALOG (self), GTK_RESPONSE_OK,
                                     !reading && self->map != NULL);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer dialog)
{
  VtImportDialog *self = dialog;

  if (!g_task_propagate_boolean (G_TASK (result), NULL)) /* the dialog is gone */
    return;
  if (!self->outdated)
    show_reading (self, g_task_get_task_data (G_TASK (result)));
  set_reading (self, FALSE);
  if (self->outdated)
    read_again (self);
}

/* One reading runs at a time, however fast the options change. */
static void
read_again (VtImportDialog *self)
{
  g_autoptr (GTask) task = NULL;
  Reading *reading;

  self->outdated = self->reading;
  if (self->reading)
    return;
  set_reading (self, TRUE);
  reading = g_new (Reading, 1);
  *reading = (Reading){ g_object_ref (self->file), self->import };
  reading->import.layers = g_strdupv (self->import.layers);
  task = g_task_new (NULL, self->cancellable, on_read, self);
  g_task_set_task_data (task, reading, reading_free);
  vt_task_run_in_thread (task, read_in_thread);
}

static void
on_layer_toggled (VtImportDialog *self)
{
  g_autoptr (GList) buttons = gtk_container_get_children (self->layers);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (GList *button = buttons; button != NULL; button = button->next)
    if (gtk_toggle_button_get_active (button->data))
      g_strv_builder_add (names, gtk_button_get_label (button->data));
  g_strfreev (self->import.layers);
  self->import.layers = g_strv_builder_end (names);
  read_again (self);
}

static void
take_picture_options (VtImportDialog *self)
{
  self->import.threshold = round (gtk_adjustment_get_value (self->threshold));
  self->import.invert = gtk_toggle_button_get_active (self->invert) ? VT_ANSWER_YES : VT_ANSWER_NO;
  self->import.indoors =
      gtk_toggle_button_get_active (self->indoors) ? VT_ANSWER_YES : VT_ANSWER_NO;
}

static void
on_picture_option_changed (VtImportDialog *self)
{
  if (self->showing)
    return;
  take_picture_options (self);
  read_again (self);
}

/* Until the user gives a scale, it follows the proposal. */
static void
on_scale_changed (VtImportDialog *self)
{
  if (self->showing)
    return;
  self->import.scale = gtk_spin_button_get_value (self->scale);
  show_size (self);
}

static void
on_propose (VtImportDialog *self)
{
  gtk_spin_button_set_value (self->scale, self->proposal);
  self->import.scale = 0;
}

/* Guesses are written down with the rest, so that the map stays as the preview showed it. */
static void
save (VtImportDialog *self)
{
  g_autoptr (GError) error = NULL;

  gtk_spin_button_update (self->scale);
  self->import.scale = gtk_spin_button_get_value (self->scale);
  if (self->map->format == VT_FORMAT_PICTURE)
    take_picture_options (self);
  if (vt_key_file_save_import (self->file, &self->import, &error))
    vt_inputs_set_map_file (vt_workbench_get_inputs (self->workbench), self->file);
  else
    vt_workbench_report (self->workbench, error);
}

static void
vt_import_dialog_response (GtkDialog *dialog, int response)
{
  if (response == GTK_RESPONSE_OK)
    save (VT_IMPORT_DIALOG (dialog));
  gtk_widget_destroy (GTK_WIDGET (dialog));
}

static void
vt_import_dialog_dispose (GObject *object)
{
  VtImportDialog *self = VT_IMPORT_DIALOG (object);

  self->showing = TRUE;
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->file);
  g_clear_pointer (&self->map, vt_map_unref);
  vt_import_clear (&self->import);
  G_OBJECT_CLASS (vt_import_dialog_parent_class)->dispose (object);
}

static void
vt_import_dialog_class_init (VtImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_import_dialog_dispose;
  GTK_DIALOG_CLASS (klass)->response = vt_import_dialog_response;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/maps/vt-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, previews);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, layers);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, picture_options);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, layer_options);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, propose);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, threshold);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, invert);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, indoors);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, size);
  gtk_widget_class_bind_template_child (widget_class, VtImportDialog, remarks);
  gtk_widget_class_bind_template_callback (widget_class, on_picture_option_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_scale_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_propose);
}

static void
vt_import_dialog_init (VtImportDialog *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->scale, VT_MAP_MIN_SCALE, VT_MAP_MAX_SCALE);
  gtk_spin_button_set_increments (self->scale, 0.05, 0.5);
  self->cancellable = g_cancellable_new ();
}

static void
show_dialog (VtWorkbench *workbench, GFile *file)
{
  GtkWidget *parent = GTK_WIDGET (vt_get_active_window ());
  VtImportDialog *self =
      g_object_new (VT_TYPE_IMPORT_DIALOG, "use-header-bar", TRUE, "transient-for", parent, NULL);
  const VtSetup *setup = vt_inputs_get_setup (vt_workbench_get_inputs (workbench));
  g_autoptr (GFile) key_file = vt_key_file_locate (file);
  g_autoptr (VtKeyFile) keys = vt_key_file_load (key_file, NULL, NULL);
  g_autofree char *name = vt_file_describe (file);

  self->workbench = workbench;
  self->file = g_object_ref (file);
  self->preview = vt_import_preview_new (setup->settings.radius);
  gtk_container_add (self->previews, GTK_WIDGET (self->preview));
  g_object_set (gtk_dialog_get_header_bar (GTK_DIALOG (self)), "subtitle", name, NULL);
  if (keys != NULL)
    vt_key_file_get_import (keys, &self->import, NULL);
  gtk_spin_button_set_value (self->scale, self->import.scale != 0 ? self->import.scale : 1);
  self->showing = FALSE;
  read_again (self);
  /* A map on the command line may be read before the window is up, which would then cover this. */
  if (gtk_widget_get_mapped (parent))
    gtk_widget_show (GTK_WIDGET (self));
  else
    g_signal_connect_object (parent, "map", G_CALLBACK (gtk_widget_show), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* The file that was last chosen, whether it loaded or not, if it is one to import; or NULL. */
static GFile *
find_import (VtWorkbench *workbench)
{
  GFile *file = vt_inputs_get_chosen_map_file (vt_workbench_get_inputs (workbench));
  const char *path = file != NULL ? g_file_peek_path (file) : NULL;

  return path != NULL && vt_file_kind_of (path) == VT_FILES_MAP
                 && !vt_file_has_extension (path, ".dia") && g_file_query_exists (file, NULL)
             ? file
             : NULL;
}

static void
import_map (GSimpleAction *action, GVariant *unused, gpointer workbench)
{
  if (find_import (workbench) != NULL)
    show_dialog (workbench, find_import (workbench));
}

/* Offers the dialog once for each file. */
static void
on_loaded (VtWorkbench *workbench)
{
  GAction *action = g_action_map_lookup_action (vt_workbench_get_actions (workbench), "import-map");
  GHashTable *offered = g_object_get_data (G_OBJECT (action), "vt-offered");
  GFile *file = find_import (workbench);
  g_autoptr (GFile) key_file = file != NULL ? vt_key_file_locate (file) : NULL;

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), file != NULL);
  if (file != NULL && g_hash_table_add (offered, g_file_get_uri (file))
      && !g_file_query_exists (key_file, NULL))
    show_dialog (workbench, file);
}

void
vt_import_action_add (VtWorkbench *workbench)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("import-map", NULL);

  g_object_set_data_full (G_OBJECT (action), "vt-offered",
                          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                          (GDestroyNotify) g_hash_table_unref);
  g_signal_connect (action, "activate", G_CALLBACK (import_map), workbench);
  g_action_map_add_action (vt_workbench_get_actions (workbench), G_ACTION (action));
  VT_FOLLOW (workbench, vt_workbench_get_inputs (workbench), "notify::errors", on_loaded);
}

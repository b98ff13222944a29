#include "app/maps/vt-maze-dialog.h"

#include <glib/gi18n.h>

#include "app/model/vt-preferences.h"
#include "app/model/vt-scratch.h"
#include "app/widgets/vt-chooser.h"
#include "app/widgets/vt-theme.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "charts/vt-floor-plan.h"
#include "map/vt-maze.h"

#define MAX_SEED 999999

typedef enum
{
  FIELD_COLUMNS,
  FIELD_ROWS,
  FIELD_CORRIDOR,
  FIELD_OPENINGS,
  FIELD_WINDOWS,
  FIELD_SEED,
  N_FIELDS,
} Field;

/* The name is that of the spin button and of the preference. Shares are in per cent. */
static const struct
{
  const char *name;
  double low, high, step;
} fields[N_FIELDS] = {
  [FIELD_COLUMNS] = { "columns", VT_MAZE_MIN_CELLS, VT_MAZE_MAX_CELLS, 1 },
  [FIELD_ROWS] = { "rows", VT_MAZE_MIN_CELLS, VT_MAZE_MAX_CELLS, 1 },
  [FIELD_CORRIDOR] = { "corridor", VT_MAZE_MIN_CORRIDOR, VT_MAZE_MAX_CORRIDOR, 0.5 },
  [FIELD_OPENINGS] = { "openings", 0, 100, 5 },
  [FIELD_WINDOWS] = { "windows", 0, 100, 5 },
  [FIELD_SEED] = { "seed", 0, MAX_SEED, 1 },
};

struct _VtMazeDialog
{
  GtkDialog parent_instance;

  GtkWidget *preview;
  GtkLabel *size_label;
  GtkSpinButton *buttons[N_FIELDS];

  VtWorkbench *workbench;
  GCancellable *cancellable;
  VtMap *map;
  gboolean generating, outdated;
};

G_DEFINE_FINAL_TYPE (VtMazeDialog, vt_maze_dialog, GTK_TYPE_DIALOG)

static VtMazeOptions
get_options (VtMazeDialog *self)
{
  return (VtMazeOptions){
    .columns = gtk_spin_button_get_value_as_int (self->buttons[FIELD_COLUMNS]),
    .rows = gtk_spin_button_get_value_as_int (self->buttons[FIELD_ROWS]),
    .seed = gtk_spin_button_get_value_as_int (self->buttons[FIELD_SEED]),
    .corridor = gtk_spin_button_get_value (self->buttons[FIELD_CORRIDOR]),
    .openings = gtk_spin_button_get_value (self->buttons[FIELD_OPENINGS]) / 100,
    .windows = gtk_spin_button_get_value (self->buttons[FIELD_WINDOWS]) / 100,
  };
}

static void
generate_in_thread (GTask *task, gpointer source, gpointer options, GCancellable *cancellable)
{
  g_autofree char *text = vt_maze_generate (options);
  g_autoptr (GBytes) drawing = g_bytes_new_static (text, strlen (text));

  g_task_return_pointer (task, vt_map_parse ("maze", drawing, NULL), (GDestroyNotify) vt_map_unref);
}

static void update_preview (VtMazeDialog *self);

static void
on_generated (GObject *source, GAsyncResult *result, gpointer user_data)
{
  VtMazeDialog *self = user_data;
  VtMap *map = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autofree char *text = NULL;

  if (map == NULL) /* the dialog is gone */
    return;
  g_clear_pointer (&self->map, vt_map_unref);
  self->map = map;
  text = g_strdup_printf (_("%.0f × %.0f m"), map->bounds.max.x, map->bounds.max.y);
  gtk_label_set_text (self->size_label, text);
  gtk_widget_queue_draw (self->preview);
  self->generating = FALSE;
  if (self->outdated)
    update_preview (self);
}

/* One maze is generated at a time, however fast the options change. */
static void
update_preview (VtMazeDialog *self)
{
  VtMazeOptions options = get_options (self);
  g_autoptr (GTask) task = NULL;

  self->outdated = self->generating;
  if (self->generating)
    return;
  self->generating = TRUE;
  task = g_task_new (NULL, self->cancellable, on_generated, self);
  g_task_set_task_data (task, g_memdup2 (&options, sizeof options), g_free);
  vt_task_run_in_thread (task, generate_in_thread);
}

static gboolean
on_draw (VtMazeDialog *self, cairo_t *cr, GtkWidget *preview)
{
  VtBox room = { 8, 8, gtk_widget_get_allocated_width (preview) - 16,
                 gtk_widget_get_allocated_height (preview) - 16 };
  VtTheme theme = vt_widget_get_theme (preview);
  VtFloorPlan plan;

  if (self->map == NULL)
    return GDK_EVENT_PROPAGATE;
  plan = vt_floor_plan_fit (self->map->bounds, room);
  vt_floor_plan_draw (&plan, cr, self->map, theme);
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    vt_floor_plan_draw_marker (&plan, cr, marker, self->map->markers[marker], 14, theme);
  return GDK_EVENT_PROPAGATE;
}

static void
on_shuffle (VtMazeDialog *self)
{
  gtk_spin_button_set_value (self->buttons[FIELD_SEED], g_random_int_range (1, MAX_SEED));
}

static void
play_as (gpointer dialog, GFile *file)
{
  VtMazeDialog *self = dialog;
  VtMazeOptions options = get_options (self);
  g_autofree char *drawing = vt_maze_generate (&options);
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;
  if (!vt_file_write (file, drawing, strlen (drawing), &error))
    {
      vt_workbench_report (self->workbench, error);
      return;
    }
  vt_inputs_set_map_file (vt_workbench_get_inputs (self->workbench), file);
  vt_playback_seek (vt_workbench_get_playback (self->workbench), 0);
  vt_playback_set_playing (vt_workbench_get_playback (self->workbench), TRUE);
  vt_workbench_notice (self->workbench, _("Generated a maze of %u × %u cells"), options.columns,
                                           options.rows);
  gtk_widget_destroy (dialog);
}

static void
play (VtMazeDialog *self, gboolean ask_where)
{
  VtMazeOptions options = get_options (self);
  g_autofree char *name =
      g_strdup_printf ("maze-%ux%u-%u.dia", options.columns, options.rows, (guint) options.seed);

  if (ask_where)
    vt_choose_file_to_save (GTK_WIDGET (self), _("Save Maze"), name, play_as, self);
  else
    {
      g_autofree char *drawing = vt_maze_generate (&options);
      g_autoptr (GFile) file = vt_scratch_add (name, drawing);

      play_as (self, file);
    }
}

static void
vt_maze_dialog_response (GtkDialog *dialog, int response)
{
  VtMazeDialog *self = VT_MAZE_DIALOG (dialog);
  gboolean plays = response == GTK_RESPONSE_OK || response == GTK_RESPONSE_ACCEPT;

  for (Field field = 0; plays && field < N_FIELDS; field++)
    gtk_spin_button_update (self->buttons[field]);
  if (plays)
    play (self, response == GTK_RESPONSE_ACCEPT);
  else
    gtk_widget_destroy (GTK_WIDGET (self));
}

static void
vt_maze_dialog_dispose (GObject *object)
{
  VtMazeDialog *self = VT_MAZE_DIALOG (object);

  /* No further preview may start while the fields are destroyed. */
  self->generating = TRUE;
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->map, vt_map_unref);
  G_OBJECT_CLASS (vt_maze_dialog_parent_class)->dispose (object);
}

static void
vt_maze_dialog_class_init (VtMazeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_maze_dialog_dispose;
  GTK_DIALOG_CLASS (klass)->response = vt_maze_dialog_response;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/maps/vt-maze-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VtMazeDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, VtMazeDialog, size_label);
  for (Field field = 0; field < N_FIELDS; field++)
    gtk_widget_class_bind_template_child_full (widget_class, fields[field].name, FALSE,
                                               G_STRUCT_OFFSET (VtMazeDialog, buttons)
                                                   + field * sizeof (GtkSpinButton *));
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_shuffle);
}

static void
vt_maze_dialog_init (VtMazeDialog *self)
{
  g_autoptr (GSettings) preferences = vt_preferences_new ("maze");

  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
  for (Field field = 0; field < N_FIELDS; field++)
    {
      GtkSpinButton *button = self->buttons[field];

      gtk_spin_button_set_range (button, fields[field].low, fields[field].high);
      gtk_spin_button_set_increments (button, fields[field].step, 5 * fields[field].step);
      g_settings_bind (preferences, fields[field].name, button, "value", G_SETTINGS_BIND_DEFAULT);
      g_signal_connect_swapped (button, "value-changed", G_CALLBACK (update_preview), self);
    }
  update_preview (self);
}

GtkWidget *
vt_maze_dialog_new (VtWorkbench *workbench)
{
  VtMazeDialog *self = g_object_new (VT_TYPE_MAZE_DIALOG, "use-header-bar", TRUE, "transient-for",
                                     vt_get_active_window (), NULL);

  self->workbench = workbench;
  return GTK_WIDGET (self);
}

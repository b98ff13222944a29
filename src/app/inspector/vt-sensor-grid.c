#include "app/inspector/vt-sensor-grid.h"

#include <glib/gi18n.h>

#include "rules/vt-explanation.h"
#include "sim/vt-words.h"

struct _VtSensorGrid
{
  GtkGrid parent_instance;

  GtkLabel **values; /* for each sensor; NULL for one that needs a target */
};

G_DEFINE_FINAL_TYPE (VtSensorGrid, vt_sensor_grid, GTK_TYPE_GRID)

static void
vt_sensor_grid_finalize (GObject *object)
{
  g_free (VT_SENSOR_GRID (object)->values);
  G_OBJECT_CLASS (vt_sensor_grid_parent_class)->finalize (object);
}

static void
vt_sensor_grid_class_init (VtSensorGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_sensor_grid_finalize;
}

static void
vt_sensor_grid_init (VtSensorGrid *self)
{
  const VtVocabulary *vocabulary = vt_game_vocabulary ();
  int count = 0, place = 0;

  for (guint i = 0; i < vocabulary->n_sensors; i++)
    count += vocabulary->sensors[i].min_targets == 0;

  int n_rows = count / 2 + count % 2;
  self->values = g_new0 (GtkLabel *, vocabulary->n_sensors);
  for (guint i = 0; n_rows > 0 && i < vocabulary->n_sensors; i++)
    {
      const VtSensorWord *sensor = &vocabulary->sensors[i];
      if (sensor->min_targets > 0)
        continue;

      int column = 2 * (place / n_rows), row = place % n_rows;
      GtkWidget *name =
          g_object_new (GTK_TYPE_LABEL, "label", sensor->name, "tooltip-text",
                        _(sensor->help), "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                           PANGO_ELLIPSIZE_END, "margin-start", 7 * column, "visible", TRUE, NULL);
      gtk_style_context_add_class (gtk_widget_get_style_context (name), GTK_STYLE_CLASS_DIM_LABEL);
      self->values[i] =
          g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 9, "visible", TRUE, NULL);
      gtk_label_set_mnemonic_widget (GTK_LABEL (name), GTK_WIDGET (self->values[i]));
      gtk_grid_attach (GTK_GRID (self), name, column, row, 1, 1);
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->values[i]), column + 1, row, 1, 1);
      place++;
    }
}

void
vt_sensor_grid_show (VtSensorGrid *self, const double *values)
{
  const VtVocabulary *vocabulary = vt_game_vocabulary ();

  for (guint i = 0; i < vocabulary->n_sensors; i++)
    {
      g_autofree char *text =
          vt_value_describe (vocabulary->sensors[i].type, values[i], vocabulary);

      if (self->values[i] != NULL && !g_str_equal (text, gtk_label_get_text (self->values[i])))
        gtk_label_set_text (self->values[i], text);
    }
}

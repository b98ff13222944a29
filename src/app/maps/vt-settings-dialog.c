#include "app/maps/vt-settings-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/vt-chooser.h"

/* Each has a label, a field and a unit. */
#define N_COLUMNS 2

struct _VtSettingsDialog
{
  GtkDialog parent_instance;

  GtkGrid *grid;

  VtWorkbench *workbench;
  GPtrArray *fields; /* GtkSpinButton, in the order of the table */
};

G_DEFINE_FINAL_TYPE (VtSettingsDialog, vt_settings_dialog, GTK_TYPE_DIALOG)

static void
show_settings (VtSettingsDialog *self, const VtSettings *settings)
{
  guint count;
  const VtSetting *table = vt_settings_list (&count);

  for (guint i = 0; i < count; i++)
    if (gtk_widget_get_sensitive (self->fields->pdata[i]))
      gtk_spin_button_set_value (self->fields->pdata[i], vt_settings_get (settings, &table[i]));
}

static void
on_reset (VtSettingsDialog *self)
{
  VtSettings defaults = vt_settings_default ();

  show_settings (self, &defaults);
}

static gboolean
read_settings (VtSettingsDialog *self, VtSettings *settings, GError **error)
{
  guint count;
  const VtSetting *table = vt_settings_list (&count);

  for (guint i = 0; i < count; i++)
    {
      gtk_spin_button_update (self->fields->pdata[i]);
      /* Rounding takes out what stepping adds, as in 0.30000000000000004. */
      if (!vt_settings_set (settings, table[i].name,
                            round (gtk_spin_button_get_value (self->fields->pdata[i]) * 1e6) / 1e6,
                            error))
        return FALSE;
    }
  return TRUE;
}

static void
vt_settings_dialog_response (GtkDialog *dialog, int response)
{
  VtSettingsDialog *self = VT_SETTINGS_DIALOG (dialog);
  VtSettings settings = vt_settings_default ();
  g_autoptr (GError) error = NULL;

  if (response == GTK_RESPONSE_APPLY && read_settings (self, &settings, &error))
    vt_inputs_set_settings (vt_workbench_get_inputs (self->workbench), &settings);
  if (error != NULL)
    vt_workbench_report (self->workbench, error);
  else
    gtk_widget_destroy (GTK_WIDGET (self));
}

/* Shows as many decimals as the value has, and in bold if it is not the default. */
static gboolean
on_output (GtkSpinButton *field, const VtSetting *setting)
{
  double value = gtk_spin_button_get_value (field);
  g_autofree char *text = g_strdup_printf ("%.9g", round (value * 1e6) / 1e6);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (fabs (value - setting->initial) > 1e-9)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  gtk_entry_set_attributes (GTK_ENTRY (field), attributes);
  gtk_entry_set_text (GTK_ENTRY (field), text);
  return TRUE;
}

static void
add_row (VtSettingsDialog *self, const VtSetting *setting, int column, int row)
{
  double step = setting->whole || setting->initial >= 10 ? 1 : setting->initial >= 1 ? 0.1 : 0.05;
  g_autofree char *help =
      g_strdup_printf (_("%s\nThe default is %g. On the command line: --set %s=…"),
                          _(setting->help), setting->initial, setting->name);
  GtkWidget *field =
      g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment",
                    gtk_adjustment_new (0, setting->low, setting->high, step, 10 * step, 0),
                    "digits", setting->whole ? 0 : 6, "width-chars", 5, "max-width-chars", 5,
                    "activates-default", TRUE, "tooltip-text", help, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label",
                    _(setting->label), "xalign", 1.0, "mnemonic-widget", field, "tooltip-text",
                       help, "margin-start", column > 0 ? 18 : 0, NULL);
  GtkWidget *unit = gtk_label_new (setting->unit != NULL ? _(setting->unit) : NULL);

  atk_object_set_name (gtk_widget_get_accessible (field), _(setting->label));
  gtk_label_set_xalign (GTK_LABEL (unit), 0);
  gtk_style_context_add_class (gtk_widget_get_style_context (unit), GTK_STYLE_CLASS_DIM_LABEL);
  g_signal_connect (field, "output", G_CALLBACK (on_output), (gpointer) setting);
  gtk_grid_attach (self->grid, label, 3 * column, row, 1, 1);
  gtk_grid_attach (self->grid, field, 3 * column + 1, row, 1, 1);
  gtk_grid_attach (self->grid, unit, 3 * column + 2, row, 1, 1);
  g_ptr_array_add (self->fields, field);
}

static void
vt_settings_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (VT_SETTINGS_DIALOG (object)->fields);
  G_OBJECT_CLASS (vt_settings_dialog_parent_class)->finalize (object);
}

static void
vt_settings_dialog_class_init (VtSettingsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_settings_dialog_finalize;
  GTK_DIALOG_CLASS (klass)->response = vt_settings_dialog_response;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/vantage/Vantage/ui/maps/vt-settings-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VtSettingsDialog, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
vt_settings_dialog_init (VtSettingsDialog *self)
{
  guint count;
  const VtSetting *table = vt_settings_list (&count);
  guint rows = (count + N_COLUMNS - 1) / N_COLUMNS;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->fields = g_ptr_array_new ();
  for (guint i = 0; i < count; i++)
    add_row (self, &table[i], i / rows, i % rows);
  gtk_widget_show_all (GTK_WIDGET (self->grid));
}

GtkWidget *
vt_settings_dialog_new (VtWorkbench *workbench)
{
  VtSettingsDialog *self = g_object_new (VT_TYPE_SETTINGS_DIALOG, "use-header-bar", TRUE,
                                         "transient-for", vt_get_active_window (), NULL);
  const VtSetup *setup = vt_inputs_get_setup (vt_workbench_get_inputs (workbench));
  VtSettings settings = setup != NULL ? setup->settings : vt_settings_default ();
  guint count;
  const VtSetting *table = vt_settings_list (&count);

  self->workbench = workbench;
  show_settings (self, &settings);

  /* A replay's map has no file to read again at another scale. */
  for (guint i = 0; i < count; i++)
    if (g_str_equal (table[i].name, "scale"))
      gtk_widget_set_sensitive (self->fields->pdata[i],
                                vt_inputs_get_map_file (vt_workbench_get_inputs (workbench))
                                    != NULL);
  return GTK_WIDGET (self);
}

#include "app/maps/vt-settings-dialog.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/widgets/vt-chooser.h"

/* Each has a label, a field and a unit. */
#define N_COLUMNS 2

/* In the order of the menu. */
enum
{
  GAME_STANDARD,
  GAME_CLASSIC,
  GAME_OTHER,
};

struct _VtSettingsDialog
{
  GtkDialog parent_instance;

  GtkGrid *grid;
  GtkComboBoxText *game;

  VtWorkbench *workbench;
  GPtrArray *fields; /* spin buttons and check buttons, in the order of the table */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (VtSettingsDialog, vt_settings_dialog, GTK_TYPE_DIALOG)

static double
get_value (GtkWidget *field)
{
  if (GTK_IS_CHECK_BUTTON (field))
    return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (field));

  /* Rounding takes out what stepping adds, as in 0.30000000000000004. */
  return round (gtk_spin_button_get_value (GTK_SPIN_BUTTON (field)) * 1e6) / 1e6;
}

static void
set_value (GtkWidget *field, double value)
{
  if (GTK_IS_CHECK_BUTTON (field))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (field), value != 0);
  else
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (field), value);
}

static void
show_settings (VtSettingsDialog *self, const VtSettings *settings)
{
  guint count;
  const VtSetting *table = vt_settings_list (&count);

  for (guint i = 0; i < count; i++)
    if (gtk_widget_get_sensitive (self->fields->pdata[i]))
      set_value (self->fields->pdata[i], vt_settings_get (settings, &table[i]));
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
      if (GTK_IS_SPIN_BUTTON (self->fields->pdata[i]))
        gtk_spin_button_update (self->fields->pdata[i]);
      if (!vt_settings_set (settings, table[i].name, get_value (self->fields->pdata[i]), error))
        return FALSE;
    }
  return TRUE;
}

/* @settings with those three changed that make it the @game. */
static VtSettings
make_game (VtSettings settings, int game)
{
  VtSettings standard = vt_settings_default ();

  settings.respawn_time = game == GAME_CLASSIC ? 0 : standard.respawn_time;
  settings.captures = game == GAME_CLASSIC ? 1 : standard.captures;
  settings.hidden_flag = game == GAME_CLASSIC ? 0 : standard.hidden_flag;
  return settings;
}

static void
on_field_changed (VtSettingsDialog *self)
{
  VtSettings settings = vt_settings_default ();
  int game = 0;

  if (self->updating)
    return;
  self->updating = TRUE;
  read_settings (self, &settings, NULL);
  for (; game < GAME_OTHER; game++)
    {
      VtSettings made = make_game (settings, game);

      if (made.respawn_time == settings.respawn_time && made.captures == settings.captures
          && made.hidden_flag == settings.hidden_flag)
        break;
    }
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->game), game);
  self->updating = FALSE;
}

static void
on_game_chosen (VtSettingsDialog *self)
{
  int game = gtk_combo_box_get_active (GTK_COMBO_BOX (self->game));
  VtSettings settings = vt_settings_default ();

  if (self->updating || game == GAME_OTHER)
    return;
  self->updating = TRUE;
  if (read_settings (self, &settings, NULL))
    {
      settings = make_game (settings, game);
      show_settings (self, &settings);
    }
  self->updating = FALSE;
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

static GtkWidget *
field_new (VtSettingsDialog *self, const VtSetting *setting)
{
  double step = setting->whole || setting->initial >= 10 ? 1 : setting->initial >= 1 ? 0.1 : 0.05;
  GtkWidget *field;

  if (setting->whole && setting->low == 0 && setting->high == 1)
    {
      field = gtk_check_button_new ();
      VT_FOLLOW (self, field, "toggled", on_field_changed);
      return field;
    }
  field = g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment",
                        gtk_adjustment_new (0, setting->low, setting->high, step, 10 * step, 0),
                        "digits", setting->whole ? 0 : 6, "width-chars", 5, "max-width-chars", 5,
                        "activates-default", TRUE, NULL);
  g_signal_connect (field, "output", G_CALLBACK (on_output), (gpointer) setting);
  VT_FOLLOW (self, field, "value-changed", on_field_changed);
  return field;
}

static void
add_row (VtSettingsDialog *self, const VtSetting *setting, int column, int row)
{
  g_autofree char *help =
      g_strdup_printf (_("%s\nThe default is %g. On the command line: --set %s=…"),
                          _(setting->help), setting->initial, setting->name);
  GtkWidget *field = field_new (self, setting);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label",
                    _(setting->label), "xalign", 1.0, "mnemonic-widget", field, "tooltip-text",
                       help, "margin-start", column > 0 ? 18 : 0, NULL);
  GtkWidget *unit = gtk_label_new (setting->unit != NULL ? _(setting->unit) : NULL);

  atk_object_set_name (gtk_widget_get_accessible (field), _(setting->label));
  gtk_label_set_xalign (GTK_LABEL (unit), 0);
  gtk_style_context_add_class (gtk_widget_get_style_context (unit), GTK_STYLE_CLASS_DIM_LABEL);
  gtk_widget_set_tooltip_text (field, help);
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
  gtk_widget_class_bind_template_child (widget_class, VtSettingsDialog, game);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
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
  self->updating = TRUE;
  show_settings (self, &settings);
  self->updating = FALSE;
  on_field_changed (self);

  /* A replay's map has no file to read again at another scale. */
  for (guint i = 0; i < count; i++)
    if (g_str_equal (table[i].name, "scale"))
      gtk_widget_set_sensitive (self->fields->pdata[i],
                                vt_inputs_get_map_file (vt_workbench_get_inputs (workbench))
                                    != NULL);
  return GTK_WIDGET (self);
}

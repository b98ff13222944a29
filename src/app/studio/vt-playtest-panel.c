#include "app/studio/vt-playtest-panel.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/studio/vt-balance-bar.h"
#include "app/studio/vt-field-painter.h"
#include "app/widgets/vt-combo.h"
#include "kinds/vt-kind-parts.h"

/* Of the verdict's table, those that fit: what, before and after. The rest are in tooltips. */
#define N_COLUMNS 3

struct _VtPlaytestPanel
{
  GtkBox parent_instance;

  GtkComboBoxText *overlay;
  GtkComboBox *players, *baseline;
  GtkWidget *spinner;
  GtkLabel *headline, *verdict, *basis;
  GtkGrid *table, *remarks;

  VtInputs *inputs;
  VtPlaytester *playtester;
  VtFieldPainter *painter;
};

G_DEFINE_FINAL_TYPE (VtPlaytestPanel, vt_playtest_panel, GTK_TYPE_BOX)

static GtkWidget *
add_cell (VtPlaytestPanel *self, const char *text, guint column, guint row, gboolean is_bold)
{
  g_autofree char *markup = g_markup_printf_escaped (is_bold ? "<b>%s</b>" : "%s", text);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "use-markup", TRUE, "label", markup, "xalign",
                    column > 0 ? 1.0 : 0.0, "hexpand", column == 0, "ellipsize",
                    column > 0 ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);

  gtk_grid_attach (self->table, label, column, row, 1, 1);
  return label;
}

/* A change that is clear is in bold. */
static void
show_changes (VtPlaytestPanel *self, const VtMapVerdict *verdict)
{
  const VtReportTable *table = verdict->tables->pdata[0];

  for (guint row = 0; row < table->rows->len; row++)
    for (guint column = 0; column < N_COLUMNS; column++)
      {
        GStrv cells = table->rows->pdata[row];
        g_autofree char *change = g_strdup_printf (_("Change: %s (95%% interval %s)"),
                                                      cells[N_COLUMNS], cells[N_COLUMNS + 1]);
        GtkWidget *cell = add_cell (
            self, cells[column], column, row,
            row > 0 && vt_verdict_of (verdict->shifts[row - 1].change, 0) != VT_VERDICT_UNDECIDED);

        if (row > 0)
          gtk_widget_set_tooltip_text (cell, change);
        else
          gtk_style_context_add_class (gtk_widget_get_style_context (cell), "dim-label");
      }
}

/* The same rows, where there is no earlier map. */
static void
show_levels (VtPlaytestPanel *self, const VtPlaytest *playtest)
{
  g_autoptr (VtMapVerdict) unchanged = vt_map_verdict_new (playtest, playtest);
  const VtReportTable *table = unchanged->tables->pdata[0];

  for (guint row = 1; row < table->rows->len; row++)
    for (guint column = 0; column < 2; column++)
      add_cell (self, ((GStrv) table->rows->pdata[row])[column], column, row, FALSE);
}

static GtkWidget *
new_paragraph (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "label", text, "xalign", 0.0, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "selectable", TRUE, "can-focus", FALSE,
                       NULL);
}

static void
show_reasons (VtPlaytestPanel *self, const VtResults *results)
{
  g_autoptr (GPtrArray) reasons = vt_map_reasons_list (results, 0);

  gtk_grid_attach (self->remarks, new_paragraph (results->verdict == VT_VERDICT_A ? _("Why red is ahead:") : _("Why blue is ahead:")),
                                                 0, 1, 2, 1);
  for (int i = 0; i < (int) reasons->len; i++)
    {
      GtkWidget *reason = new_paragraph (reasons->pdata[i]);

      gtk_widget_set_hexpand (reason, TRUE);
      gtk_grid_attach (
          self->remarks,
          g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "label", "•", "yalign", 0.0, NULL), 0,
          2 + i, 1, 1);
      gtk_grid_attach (self->remarks, reason, 1, 2 + i, 1, 1);
    }
}

static void
show_remarks (VtPlaytestPanel *self, const VtResults *results)
{
  g_autofree char *caution = vt_map_reasons_caution (results);

  if (caution != NULL)
    gtk_grid_attach (self->remarks, new_paragraph (caution), 0, 0, 2, 1);
  if (results->verdict != VT_VERDICT_UNDECIDED)
    show_reasons (self, results);
}

static const char *
choose_headline (const VtResults *results)
{
  g_autofree char *caution = vt_map_reasons_caution (results);

  if (results->verdict == VT_VERDICT_A)
    return _("Red has the advantage");
  if (results->verdict == VT_VERDICT_B)
    return _("Blue has the advantage");
  return caution != NULL ? _("These files cannot judge the map")
                         : _("Neither side has a clear advantage");
}

static void
show_headline (VtPlaytestPanel *self, const VtResults *results, const VtMapVerdict *verdict)
{
  g_autofree char *interval = vt_report_format_interval (results->headline, VT_UNIT_SCORE);
  g_autofree char *basis =
      g_strdup_printf (_("In %.0f matches, red’s score has a 95%% interval of %s."),
                          (double) results->matches, interval);

  gtk_label_set_text (self->headline, choose_headline (results));
  gtk_label_set_text (self->basis, basis);
  if (verdict != NULL)
    gtk_label_set_text (self->verdict, verdict->gist);
}

static void
refresh (VtPlaytestPanel *self)
{
  VtOpenMap *map = vt_inputs_get_drawn_map (self->inputs);
  gboolean has_fault = map != NULL && vt_open_map_get_fault (map) != NULL;
  const VtPlaytest *playtest = has_fault ? NULL : vt_playtester_get_playtest (self->playtester);
  const VtMapVerdict *verdict = has_fault ? NULL : vt_playtester_get_verdict (self->playtester);

  gtk_container_foreach (GTK_CONTAINER (self->table), (GtkCallback) (GCallback) gtk_widget_destroy,
                         NULL);
  gtk_container_foreach (GTK_CONTAINER (self->remarks),
                         (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->headline), playtest != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->table), playtest != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), verdict != NULL);
  if (playtest == NULL)
    {
      gtk_label_set_text (self->basis, has_fault ? _("The map cannot be played as it is.")
                                                 : _("Playing the map…"));
      return;
    }
  show_headline (self, playtest->results, verdict);
  show_remarks (self, playtest->results);
  if (verdict != NULL)
    show_changes (self, verdict);
  else
    show_levels (self, playtest);
}

/* Nothing is played, and no field is shown, while the panel is out of sight. */
static void
apply_choices (VtPlaytestPanel *self)
{
  gboolean is_shown = gtk_widget_get_mapped (GTK_WIDGET (self));
  int overlay = gtk_combo_box_get_active (GTK_COMBO_BOX (self->overlay));

  if (self->playtester == NULL)
    return;
  g_object_set (self->playtester, "active", is_shown, "all-files",
                gtk_combo_box_get_active (self->players) > 0, "against-saved",
                gtk_combo_box_get_active (self->baseline) > 0, NULL);
  vt_field_painter_set_kind (self->painter, is_shown && overlay > 0 ? overlay - 1 : VT_N_FIELDS);
}

static void
vt_playtest_panel_dispose (GObject *object)
{
  VtPlaytestPanel *self = VT_PLAYTEST_PANEL (object);

  /* Workers hold references to these two; disposing cancels them. */
  if (self->playtester != NULL)
    {
      g_object_run_dispose (G_OBJECT (self->painter));
      g_object_run_dispose (G_OBJECT (self->playtester));
    }
  g_clear_object (&self->painter);
  g_clear_object (&self->playtester);
  G_OBJECT_CLASS (vt_playtest_panel_parent_class)->dispose (object);
}

static void
vt_playtest_panel_class_init (VtPlaytestPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_playtest_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/studio/playtest-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, overlay);
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, players);
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, baseline);
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, spinner);
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, basis);
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, remarks);
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, table);
  gtk_widget_class_bind_template_callback (widget_class, apply_choices);
}

static void
vt_playtest_panel_init (VtPlaytestPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (VtFieldKind kind = 0; kind < VT_N_FIELDS; kind++)
    gtk_combo_box_text_append_text (self->overlay, _(vt_field_get_info (kind)->label));
  for (guint i = 0; i < 3; i++)
    {
      gpointer boxes[] = { self->overlay, self->players, self->baseline };

      vt_combo_ellipsize (boxes[i], PANGO_ELLIPSIZE_END);
      gtk_combo_box_set_active (boxes[i], 0);
    }
  g_signal_connect_after (self, "map", G_CALLBACK (apply_choices), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (apply_choices), NULL);
}

GtkWidget *
vt_playtest_panel_new (VtWorkbench *workbench)
{
  VtPlaytestPanel *self = g_object_new (VT_TYPE_PLAYTEST_PANEL, NULL);

  self->inputs = vt_workbench_get_inputs (workbench);
  self->playtester = vt_playtester_new (workbench);
  self->painter = vt_field_painter_new (workbench, self->playtester);
  gtk_container_add (GTK_CONTAINER (self), vt_balance_bar_new (workbench, self->playtester));
  g_object_bind_property (self->playtester, "busy", self->spinner, "active", G_BINDING_DEFAULT);
  VT_FOLLOW (self, self->playtester, "notify::playtest", refresh);
  VT_FOLLOW (self, self->inputs, "notify::errors", refresh);
  refresh (self);
  return GTK_WIDGET (self);
}

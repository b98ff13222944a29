#include "app/studio/vt-playtest-panel.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/studio/vt-balance-bar.h"
#include "app/studio/vt-field-painter.h"
#include "app/widgets/vt-combo.h"

/* Of the verdict's table, those that fit: what, before and after. The rest are in tooltips. */
#define N_COLUMNS 3

/* Of two files, one that scores more than this wins from either side. */
#define ONE_SIDED 0.85

struct _VtPlaytestPanel
{
  GtkBox parent_instance;

  GtkComboBoxText *overlay;
  GtkComboBox *players, *baseline;
  GtkWidget *spinner;
  GtkLabel *verdict, *report;
  GtkGrid *table;

  VtPlaytester *playtester;
  VtFieldPainter *painter;
};

G_DEFINE_FINAL_TYPE (VtPlaytestPanel, vt_playtest_panel, GTK_TYPE_BOX)

static void
add_cell (VtPlaytestPanel *self, GStrv cells, guint column, guint row, gboolean is_clear)
{
  g_autofree char *markup = g_markup_printf_escaped (is_clear ? "<b>%s</b>" : "%s", cells[column]);
  g_autofree char *change =
      g_strdup_printf (_("Change: %s (95%% interval %s)"), cells[N_COLUMNS], cells[N_COLUMNS + 1]);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "use-markup", TRUE, "label", markup, "xalign",
                    column > 0 ? 1.0 : 0.0, "hexpand", column == 0, "ellipsize",
                    column > 0 ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, "tooltip-text",
                    row > 0 ? change : NULL, NULL);

  if (row == 0)
    gtk_style_context_add_class (gtk_widget_get_style_context (label), "dim-label");
  gtk_grid_attach (self->table, label, column, row, 1, 1);
}

/* A change that is clear is in bold. */
static void
fill_table (VtPlaytestPanel *self, const VtMapVerdict *verdict)
{
  const VtReportTable *table = verdict->tables->pdata[0];

  for (guint row = 0; row < table->rows->len; row++)
    for (guint column = 0; column < N_COLUMNS; column++)
      add_cell (self, table->rows->pdata[row], column, row,
                row > 0
                    && vt_verdict_of (verdict->shifts[row - 1].change, 0) != VT_VERDICT_UNDECIDED);
}

/* In a narrow panel, a paragraph of figures is easier to read as a list. */
static char *
list_sentences (const char *paragraph)
{
  g_auto (GStrv) sentences = g_strsplit (paragraph, ". ", -1);

  return g_strjoinv (".\n• ", sentences);
}

static char *
describe (const VtResults *results)
{
  g_autofree char *report = list_sentences (results->sentence);
  g_autofree char *caution = NULL;

  if (results->plan->n_players != 2
      || results->overall.standings[results->best].score.value <= ONE_SIDED)
    return g_steal_pointer (&report);
  caution = g_strdup_printf (_("%s wins from either side, which would hide an uneven map. Let all "
                               "strategies play to judge it."),
                                vt_results_label (results, results->best));
  return g_strjoin ("\n\n", caution, report, NULL);
}

static void
refresh (VtPlaytestPanel *self)
{
  const VtPlaytest *playtest = vt_playtester_get_playtest (self->playtester);
  const VtMapVerdict *verdict = vt_playtester_get_verdict (self->playtester);
  g_autofree char *changes = list_sentences (verdict != NULL ? verdict->sentence : "");
  g_autofree char *report = playtest != NULL ? describe (playtest->results) : NULL;

  gtk_container_foreach (GTK_CONTAINER (self->table), (GtkCallback) (GCallback) gtk_widget_destroy,
                         NULL);
  if (verdict != NULL)
    fill_table (self, verdict);
  gtk_widget_set_visible (GTK_WIDGET (self->table), verdict != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), verdict != NULL);
  gtk_label_set_text (self->verdict, changes);
  gtk_label_set_text (self->report, report != NULL ? report : _("Playing the map…"));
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
  gtk_widget_class_bind_template_child (widget_class, VtPlaytestPanel, report);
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

  self->playtester = vt_playtester_new (workbench);
  self->painter = vt_field_painter_new (workbench, self->playtester);
  gtk_container_add (GTK_CONTAINER (self), vt_balance_bar_new (workbench, self->playtester));
  g_object_bind_property (self->playtester, "busy", self->spinner, "active", G_BINDING_DEFAULT);
  VT_FOLLOW (self, self->playtester, "notify::playtest", refresh);
  refresh (self);
  return GTK_WIDGET (self);
}

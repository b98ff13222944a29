#include "app/compare/vt-match-list.h"

#include <glib/gi18n.h>

#include "app/compare/vt-match-columns.h"
#include "app/compare/vt-results-saving.h"
#include "app/widgets/vt-table.h"

struct _VtMatchList
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtMatchSet set;
  VtMatchFilter *filter; /* NULL without results */

  GtkEntry *filter_entry;
  VtTable *table;
  GtkWidget *watch;
  GtkContainer *highlights;
  GtkLabel *count;
  GtkWidget *beside;
};

G_DEFINE_FINAL_TYPE (VtMatchList, vt_match_list, GTK_TYPE_BOX)

static const VtRow *
get_row (VtMatchList *self, guint item)
{
  return &g_array_index (self->set.rows, VtRow, item);
}

static guint
count_rows (VtMatchList *self)
{
  return self->set.results != NULL ? self->set.rows->len : 0;
}

static guint64
get_key (gpointer self, guint item, guint column)
{
  return vt_match_column_get_key (column, get_row (self, item));
}

static char *
get_text (gpointer self, guint item, guint column)
{
  return vt_match_column_describe (column, VT_MATCH_LIST (self)->set.results->plan,
                                   get_key (self, item, column));
}

static gboolean
is_wanted (gpointer self, guint item)
{
  return vt_match_filter_passes (VT_MATCH_LIST (self)->filter, get_row (self, item));
}

static void
show_count (VtMatchList *self)
{
  guint shown = vt_table_count_shown (self->table), count = count_rows (self);
  g_autofree char *text =
      shown == count
          ? g_strdup_printf (ngettext ("%u match", "%u matches", count), count)
          : g_strdup_printf (ngettext ("%u of %u match", "%u of %u matches", count), shown, count);

  gtk_label_set_text (self->count, text);
}

static void
refilter (VtMatchList *self)
{
  g_clear_pointer (&self->filter, vt_match_filter_free);
  if (self->set.results != NULL)
    self->filter =
        vt_match_filter_new (self->set.results->plan, gtk_entry_get_text (self->filter_entry));
  vt_table_reset (self->table, count_rows (self));
}

/* Whether B plays the very matches that A plays, so that the two can be watched side by side. */
static gboolean
has_rival (const VtKind *kind)
{
  return kind->design == VT_DESIGN_PAIRED && kind->n_files == 2 && !kind->branches;
}

/* With @beside, the other of the two files plays the same match in the second pane. File A always
 * takes the first, so that it stays the one that is edited. */
static void
open_match (VtMatchList *self, VtRow row, gboolean beside)
{
  const VtPlan *plan = self->set.results->plan;

  vt_workbench_show_view (self->workbench);
  if (has_rival (plan->kind) && (beside || row.players[row.side] == 1))
    {
      row.players[row.side] = 0;

      VtSetup setup = vt_plan_get_setup (plan, &row);
      vt_inputs_open_match (vt_workbench_get_inputs (self->workbench), &setup,
                            plan->players[1].rules, row.side);
    }
  else if (!vt_finder_open (vt_workbench_get_finder (self->workbench), &self->set, &row, VT_NO_BOT,
                            plan->branch != NULL ? vt_match_get_tick (plan->branch) : 0))
    vt_workbench_notice (self->workbench, _("The match that this what-if went on from is gone"));
}

static void
on_item_activated (VtMatchList *self, guint item)
{
  open_match (self, *get_row (self, item), FALSE);
}

static void
on_beside_clicked (VtMatchList *self)
{
  guint item;

  if (vt_table_get_selected (self->table, &item))
    open_match (self, *get_row (self, item), TRUE);
}

static void
on_selection_changed (VtMatchList *self, GtkTreeSelection *selection)
{
  gtk_widget_set_sensitive (self->beside, gtk_tree_selection_count_selected_rows (selection) > 0);
}

static void
on_highlight_clicked (GtkButton *button, VtMatchList *self)
{
  const VtHighlight *highlight = g_object_get_data (G_OBJECT (button), "highlight");

  open_match (self, highlight->row, !g_str_has_prefix (highlight->name, "typical"));
}

static void
show_highlights (VtMatchList *self, const VtResults *results, gboolean running)
{
  gboolean any = results != NULL && results->n_highlights > 0 && !running;

  gtk_container_foreach (self->highlights, (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
  gtk_widget_set_sensitive (self->watch, any);
  for (guint i = 0; any && i < results->n_highlights; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_MODEL_BUTTON, "text", results->highlights[i].title,
                                        "visible", TRUE, NULL);

      g_object_set_data (G_OBJECT (button), "highlight", &results->highlights[i]);
      g_signal_connect (button, "clicked", G_CALLBACK (on_highlight_clicked), self);
      gtk_container_add (self->highlights, button);
    }
}

static void
show_columns (VtMatchList *self, const VtPlan *plan)
{
  gtk_widget_set_visible (self->beside, has_rival (plan->kind));
  vt_table_show_column (self->table, VT_MATCH_MAP, plan->n_maps > 1);
  vt_table_show_column (self->table, VT_MATCH_OPPONENT,
                        plan->n_players > plan->n_candidates + 1 || vt_plan_is_round_robin (plan));
}

void
vt_match_list_show (VtMatchList *self, VtRun *run)
{
  VtResults *results = vt_run_get_results (run);
  VtMatchSet set = { results != NULL ? results->plan : NULL, results,
                     (GArray *) vt_run_get_rows (run), vt_run_get_question (run)->recording };
  g_auto (VtMatchSet) old = self->set;

  self->set = vt_match_set_copy (&set);
  if (set.results != NULL)
    show_columns (self, set.results->plan);
  if (set.results == NULL || old.results == NULL || set.rows != old.rows)
    refilter (self);
  else
    vt_table_grow (self->table, set.rows->len);
  show_highlights (self, set.results, vt_run_is_running (run));
  vt_finder_set_experiment (vt_workbench_get_finder (self->workbench), &set);
}

static void
vt_match_list_finalize (GObject *object)
{
  VtMatchList *self = VT_MATCH_LIST (object);

  g_clear_pointer (&self->filter, vt_match_filter_free);
  vt_match_set_clear (&self->set);
  G_OBJECT_CLASS (vt_match_list_parent_class)->finalize (object);
}

static void
vt_match_list_class_init (VtMatchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vt_match_list_finalize;

  g_type_ensure (VT_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/compare/match-list.ui");
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, filter_entry);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, table);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, watch);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, highlights);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, count);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, beside);
  gtk_widget_class_bind_template_callback (widget_class, refilter);
  gtk_widget_class_bind_template_callback (widget_class, show_count);
  gtk_widget_class_bind_template_callback (widget_class, on_item_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_beside_clicked);
}

static void
vt_match_list_init (VtMatchList *self)
{
  static const VtTableSource source = { get_key, get_text, is_wanted };

  gtk_widget_init_template (GTK_WIDGET (self));
  vt_table_set_source (self->table, &source, self);
  for (VtMatchColumn column = 0; column < VT_N_MATCH_COLUMNS; column++)
    vt_table_add_column (self->table, vt_match_column_get_title (column), column == VT_MATCH_SEED);
}

void
vt_match_list_attach (VtMatchList *self, VtWorkbench *workbench)
{
  self->workbench = workbench;
  vt_results_saving_add_actions (workbench);
}

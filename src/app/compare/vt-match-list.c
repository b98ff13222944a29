#include "app/compare/vt-match-list.h"

#include <glib/gi18n.h>

#include "app/widgets/vt-chooser.h"
#include "base/vt-file.h"
#include "base/vt-task.h"
#include "charts/vt-labels.h"
#include "experiment/vt-results-file.h"

/* Rows are added in chunks, on a timer: a playing window may never be idle. */
#define CHUNK 250
#define CHUNK_INTERVAL 25 /* milliseconds */

typedef enum
{
  COLUMN_SEED,
  COLUMN_RESULT,
  COLUMN_FILE,
  COLUMN_SIDE,
  COLUMN_REASON,
  COLUMN_TIME,
  COLUMN_OPPONENT,
  COLUMN_MAP,
  N_COLUMNS,
} Column;

typedef enum
{
  RESULT_LOST,
  RESULT_DRAWN,
  RESULT_WON,
} Result;

/* The store holds, for each column, a number that orders the rows and gives the cell's text; and
 * last the index of the run's row. */
struct _VtMatchList
{
  GtkBox parent_instance;

  VtWorkbench *workbench;
  VtRun *run;
  GtkListStore *store;
  guint listed;
  guint fill_timeout;

  GtkTreeView *view;
  GtkWidget *watch;
  GtkContainer *highlights;
  GtkLabel *count;
  GtkWidget *beside;
  GtkWidget *save;
};

typedef struct
{
  VtPlan *plan;
  GArray *rows;
  GFile *file;
} Saving;

G_DEFINE_FINAL_TYPE (VtMatchList, vt_match_list, GTK_TYPE_BOX)

static const VtPlan *
get_plan (VtMatchList *self)
{
  return vt_run_get_results (self->run)->plan;
}

static char *
describe_cell (const VtPlan *plan, Column column, guint64 value)
{
  const char *results[] = { C_ ("match", "Lost"), C_ ("match", "Drawn"), C_ ("match", "Won") };
  const char *reasons[] = { _("capture"), _("elimination"), _("timeout") };

  switch (column)
    {
    case COLUMN_SEED:
      return g_strdup_printf ("%" G_GUINT64_FORMAT, value);
    case COLUMN_RESULT:
      return g_strdup (results[value]);
    case COLUMN_SIDE:
      return g_strdup (vt_label_team (value));
    case COLUMN_REASON:
      return g_strdup (reasons[value]);
    case COLUMN_TIME:
      return g_strdup_printf (_("%.0f s"), vt_seconds (value));
    case COLUMN_MAP:
      return g_strdup (plan->maps[value].label);
    default:
      return g_strdup (plan->players[value].label);
    }
}

static void
fill_cell (GtkTreeViewColumn *view_column,
           GtkCellRenderer *cell,
           GtkTreeModel *model,
           GtkTreeIter *iter,
           gpointer self)
{
  Column column = gtk_tree_view_column_get_sort_column_id (view_column);
  g_autofree char *text = NULL;
  guint64 value;

  gtk_tree_model_get (model, iter, column, &value, -1);
  text = describe_cell (get_plan (self), column, value);
  g_object_set (cell, "text", text, NULL);
}

static void
add_row (VtMatchList *self, guint index)
{
  const VtRow *row = &g_array_index (vt_run_get_rows (self->run), VtRow, index);
  VtWinner winner = row->outcome.winner;
  guint64 result = winner == VT_WINNER_DRAW         ? RESULT_DRAWN
                   : winner == (VtWinner) row->side ? RESULT_WON
                                                    : RESULT_LOST;

  gtk_list_store_insert_with_values (
      self->store, NULL, -1, COLUMN_SEED, row->seed, COLUMN_RESULT, result, COLUMN_FILE,
      (guint64) row->players[row->side], COLUMN_SIDE, (guint64) row->side, COLUMN_REASON,
      (guint64) row->outcome.reason, COLUMN_TIME, (guint64) row->outcome.ticks, COLUMN_OPPONENT,
      (guint64) row->players[vt_team_other (row->side)], COLUMN_MAP, (guint64) row->map, N_COLUMNS,
      (guint64) index, -1);
}

static gboolean
fill (gpointer data)
{
  VtMatchList *self = data;
  guint count = vt_run_get_rows (self->run)->len;

  for (guint i = 0; i < CHUNK && self->listed < count; i++)
    add_row (self, self->listed++);
  if (self->listed < count)
    return G_SOURCE_CONTINUE;
  self->fill_timeout = 0;
  return G_SOURCE_REMOVE;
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
  const VtPlan *plan = get_plan (self);
  VtRules *other = NULL;
  VtSetup setup;

  if (plan->kind->branches)
    {
      vt_workbench_notice (self->workbench, _("The matches of a what-if cannot be watched"));
      return;
    }
  if (has_rival (plan->kind) && (beside || row.players[row.side] == 1))
    {
      row.players[row.side] = 0;
      other = plan->players[1].rules;
    }
  setup = vt_plan_get_setup (plan, &row);
  vt_workbench_show_view (self->workbench);
  vt_inputs_open_match (vt_workbench_get_inputs (self->workbench), &setup, other, row.side);
}

static void
open_selected (VtMatchList *self, gboolean beside)
{
  GtkTreeModel *model;
  GtkTreeIter iter;
  guint64 index;

  if (!gtk_tree_selection_get_selected (gtk_tree_view_get_selection (self->view), &model, &iter))
    return;
  gtk_tree_model_get (model, &iter, N_COLUMNS, &index, -1);
  open_match (self, g_array_index (vt_run_get_rows (self->run), VtRow, index), beside);
}

static void
on_row_activated (VtMatchList *self)
{
  open_selected (self, FALSE);
}

static void
on_beside_clicked (VtMatchList *self)
{
  open_selected (self, TRUE);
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
saving_free (gpointer data)
{
  Saving *saving = data;

  vt_plan_unref (saving->plan);
  g_array_unref (saving->rows);
  g_object_unref (saving->file);
  g_free (saving);
}

static void
save_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  GError *error = NULL;

  if (vt_results_file_save (saving->plan, saving->rows, saving->file, &error))
    g_task_return_pointer (task, vt_file_describe (saving->file), g_free);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *workbench, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_task_propagate_pointer (G_TASK (result), &error);

  if (name != NULL)
    vt_workbench_notice (VT_WORKBENCH (workbench), _("Saved %s"), name);
  else
    vt_workbench_report (VT_WORKBENCH (workbench), error);
  g_application_release (g_application_get_default ());
}

static void
save_as (gpointer list, GFile *file)
{
  VtMatchList *self = list;
  g_autoptr (VtRun) run = g_object_steal_data (list, "vt-run-to-save");
  g_autoptr (GTask) task = NULL;
  Saving saving;

  if (file == NULL)
    return;
  saving = (Saving){ vt_plan_ref (vt_run_get_results (run)->plan),
                     g_array_copy ((GArray *) vt_run_get_rows (run)), g_object_ref (file) };
  g_application_hold (g_application_get_default ());
  task = g_task_new (self->workbench, NULL, on_saved, NULL);
  g_task_set_task_data (task, g_memdup2 (&saving, sizeof saving), saving_free);
  vt_task_run_in_thread (task, save_in_thread);
}

/* An edit may start another run while the chooser is open. */
static void
on_save_clicked (VtMatchList *self)
{
  g_object_set_data_full (G_OBJECT (self), "vt-run-to-save", g_object_ref (self->run),
                          g_object_unref);
  vt_choose_file_to_save (GTK_WIDGET (self), _("Save Matches"), "matches.csv", save_as, self);
}

static void
show_highlights (VtMatchList *self, const VtResults *results)
{
  gboolean any = results != NULL && results->n_highlights > 0 && !vt_run_is_running (self->run)
                 && !results->plan->kind->branches;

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
start_afresh (VtMatchList *self, VtRun *run)
{
  GType types[N_COLUMNS + 1];

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    types[i] = G_TYPE_UINT64;
  g_clear_object (&self->store);
  self->store = gtk_list_store_newv (G_N_ELEMENTS (types), types);
  gtk_tree_view_set_model (self->view, GTK_TREE_MODEL (self->store));
  g_set_object (&self->run, run);
  self->listed = 0;
}

void
vt_match_list_show (VtMatchList *self, VtRun *run)
{
  const VtResults *results = vt_run_get_results (run);
  const VtQuestion *question = vt_run_get_question (run);
  guint count = vt_run_get_rows (run)->len;
  g_autofree char *text = NULL;

  if (run != self->run)
    start_afresh (self, run);
  if (self->fill_timeout == 0)
    self->fill_timeout = g_timeout_add (CHUNK_INTERVAL, fill, self);

  text = g_strdup_printf (ngettext ("%u match", "%u matches", count), count);
  gtk_label_set_text (self->count, text);
  show_highlights (self, results);
  gtk_widget_set_visible (self->beside, has_rival (question->kind));
  gtk_widget_set_sensitive (self->save, count > 0 && !question->kind->branches);
  gtk_tree_view_column_set_visible (gtk_tree_view_get_column (self->view, COLUMN_MAP),
                                    question->all_maps);
  gtk_tree_view_column_set_visible (gtk_tree_view_get_column (self->view, COLUMN_OPPONENT),
                                    question->all_opponents
                                        || question->kind->design == VT_DESIGN_ROUND_ROBIN);
}

static void
vt_match_list_dispose (GObject *object)
{
  VtMatchList *self = VT_MATCH_LIST (object);

  g_clear_handle_id (&self->fill_timeout, g_source_remove);
  if (self->store != NULL)
    gtk_tree_view_set_model (self->view, NULL);
  g_clear_object (&self->store);
  g_clear_object (&self->run);
  G_OBJECT_CLASS (vt_match_list_parent_class)->dispose (object);
}

static void
vt_match_list_class_init (VtMatchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_match_list_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/compare/match-list.ui");
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, view);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, watch);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, highlights);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, count);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, beside);
  gtk_widget_class_bind_template_child (widget_class, VtMatchList, save);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_beside_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
}

static void
vt_match_list_init (VtMatchList *self)
{
  const char *titles[N_COLUMNS] = {
    _("Seed"), _("Result"),   _("File"), _("Side"), C_ ("way of ending", "By"),
                                               _("Time"), _("Opponent"), _("Map") };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      GtkCellRenderer *cell = gtk_cell_renderer_text_new ();

      if (column == COLUMN_SEED || column == COLUMN_TIME)
        gtk_cell_renderer_set_alignment (cell, 1, 0.5f);
      gtk_cell_renderer_set_padding (cell, 3, 1);
      gtk_tree_view_insert_column_with_data_func (self->view, -1, titles[column], cell, fill_cell,
                                                  self, NULL);
      gtk_tree_view_column_set_sort_column_id (gtk_tree_view_get_column (self->view, column),
                                               column);
    }
}

void
vt_match_list_attach (VtMatchList *self, VtWorkbench *workbench)
{
  self->workbench = workbench;
}

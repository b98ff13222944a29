#include "app/study/vt-version-list.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "report/vt-report-format.h"

typedef enum
{
  COLUMN_NUMBER,
  COLUMN_TIME,
  COLUMN_SCORE,
  COLUMN_NOTE,
  N_COLUMNS,
} Column;

struct _VtVersionList
{
  GtkTreeView parent_instance;

  GArray *versions;
  GtkListStore *store; /* the text of each column */
};

static guint note_edited_signal;

G_DEFINE_FINAL_TYPE (VtVersionList, vt_version_list, GTK_TYPE_TREE_VIEW)

static const VtVersion *
get_version (VtVersionList *self, guint row)
{
  return &g_array_index (self->versions, VtVersion, self->versions->len - 1 - row);
}

static GtkTreeIter
get_iter (VtVersionList *self, guint row)
{
  GtkTreeIter iter;

  gtk_tree_model_iter_nth_child (GTK_TREE_MODEL (self->store), &iter, NULL, (int) row);
  return iter;
}

/* A row that is set ends the typing of its note, so only what differs is. */
static void
set_cell (VtVersionList *self, guint row, Column column, const char *text)
{
  GtkTreeIter iter = get_iter (self, row);
  g_autofree char *shown = NULL;

  gtk_tree_model_get (GTK_TREE_MODEL (self->store), &iter, column, &shown, -1);
  if (g_strcmp0 (shown, text) != 0)
    gtk_list_store_set (self->store, &iter, column, text, -1);
}

void
vt_version_list_show (VtVersionList *self, GArray *versions, gboolean is_same_file)
{
  gboolean afresh = !is_same_file || self->versions == NULL || self->versions->len != versions->len;
  g_autoptr (GtkTreePath) first = gtk_tree_path_new_first ();

  if (afresh)
    {
      gtk_tree_selection_unselect_all (gtk_tree_view_get_selection (GTK_TREE_VIEW (self)));
      gtk_tree_view_set_model (GTK_TREE_VIEW (self), NULL);
      gtk_list_store_clear (self->store);
    }
  g_clear_pointer (&self->versions, g_array_unref);
  self->versions = g_array_ref (versions);
  for (guint row = 0; row < versions->len; row++)
    {
      const VtVersion *version = get_version (self, row);
      g_autofree char *number =
          g_strdup_printf (version->is_baseline ? _("v%u, baseline") : "v%u", version->number);
      g_autofree char *time = vt_word_date (version->time);

      if (afresh)
        gtk_list_store_insert_with_values (self->store, NULL, -1, -1);
      set_cell (self, row, COLUMN_NUMBER, number);
      set_cell (self, row, COLUMN_TIME, time);
      set_cell (self, row, COLUMN_NOTE, version->note);
    }
  if (!afresh)
    return;
  gtk_tree_view_set_model (GTK_TREE_VIEW (self), GTK_TREE_MODEL (self->store));
  gtk_tree_view_set_cursor (GTK_TREE_VIEW (self), first, NULL, FALSE);
}

void
vt_version_list_show_scores (VtVersionList *self, VtScoreboard *scoreboard)
{
  const VtBenchmark *benchmark = vt_scoreboard_get_benchmark (scoreboard);

  gtk_tree_view_column_set_visible (gtk_tree_view_get_column (GTK_TREE_VIEW (self), COLUMN_SCORE),
                                    benchmark != NULL);
  for (guint row = 0; benchmark != NULL && row < self->versions->len; row++)
    {
      GBytes *points = vt_scoreboard_get_points (scoreboard, get_version (self, row));
      g_autofree char *score =
          points != NULL ? vt_report_format_value (
              vt_benchmark_estimate (benchmark, points, NULL, 1).value, VT_UNIT_SCORE)
                         : NULL;

      set_cell (self, row, COLUMN_SCORE, score);
    }
}

static GList *
list_selected_paths (VtVersionList *self)
{
  return gtk_tree_selection_get_selected_rows (gtk_tree_view_get_selection (GTK_TREE_VIEW (self)),
                                               NULL);
}

gboolean
vt_version_list_get_selected (VtVersionList *self,
                              const VtVersion **newest,
                              const VtVersion **oldest)
{
  g_autolist (GtkTreePath) paths = list_selected_paths (self);

  if (paths == NULL)
    return FALSE;
  *newest = get_version (self, gtk_tree_path_get_indices (paths->data)[0]);
  *oldest = get_version (self, gtk_tree_path_get_indices (g_list_last (paths)->data)[0]);
  return TRUE;
}

void
vt_version_list_edit_note (VtVersionList *self)
{
  g_autolist (GtkTreePath) paths = list_selected_paths (self);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (paths != NULL)
    gtk_tree_view_set_cursor (GTK_TREE_VIEW (self), paths->data,
                              gtk_tree_view_get_column (GTK_TREE_VIEW (self), COLUMN_NOTE), TRUE);
}

static void
on_note_edited (VtVersionList *self, const char *path, const char *note)
{
  g_signal_emit (self, note_edited_signal, 0,
                 get_version (self, g_ascii_strtoull (path, NULL, 10))->number, note);
}

static gboolean
on_note_left (GtkCellEditable *entry)
{
  gtk_cell_editable_editing_done (entry);
  gtk_cell_editable_remove_widget (entry);
  return GDK_EVENT_PROPAGATE;
}

static void
on_note_done (GtkCellEditable *entry, gpointer self)
{
  g_signal_handlers_disconnect_by_data (entry, self);
}

/* GTK would throw a note away when the focus leaves it. */
static void
on_note_started (VtVersionList *self, GtkCellEditable *entry)
{
  g_signal_connect (entry, "focus-out-event", G_CALLBACK (on_note_left), self);
  g_signal_connect (entry, "editing-done", G_CALLBACK (on_note_done), self);
}

/* GTK ignores a Ctrl-click in a table that does not have the focus yet. */
static gboolean
take_focus (GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
  return GDK_EVENT_PROPAGATE;
}

static void
vt_version_list_finalize (GObject *object)
{
  VtVersionList *self = VT_VERSION_LIST (object);

  g_clear_pointer (&self->versions, g_array_unref);
  g_object_unref (self->store);
  G_OBJECT_CLASS (vt_version_list_parent_class)->finalize (object);
}

static void
vt_version_list_class_init (VtVersionListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_version_list_finalize;
  note_edited_signal = VT_SIGNAL_NEW (klass, "note-edited", 2, G_TYPE_UINT, G_TYPE_STRING);
}

static void
vt_version_list_init (VtVersionList *self)
{
  const char *titles[N_COLUMNS] = { _("Version"), _("Saved"), _("Score"), _("Note") };
  GtkTreeView *view = GTK_TREE_VIEW (self);
  GtkCellRenderer *cell = NULL;

  self->store =
      gtk_list_store_new (N_COLUMNS, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
  for (Column column = 0; column < N_COLUMNS; column++)
    {
      cell = gtk_cell_renderer_text_new ();
      gtk_tree_view_insert_column_with_attributes (view, -1, titles[column], cell, "text", column,
                                                   NULL);
    }
  g_object_set (cell, "editable", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  VT_FOLLOW (self, cell, "editing-started", on_note_started);
  VT_FOLLOW (self, cell, "edited", on_note_edited);
  g_signal_connect (self, "button-press-event", G_CALLBACK (take_focus), NULL);
  gtk_tree_view_set_enable_search (view, FALSE);
  gtk_tree_selection_set_mode (gtk_tree_view_get_selection (view), GTK_SELECTION_MULTIPLE);
}

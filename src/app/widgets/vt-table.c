#include "app/widgets/vt-table.h"

#include "app/model/vt-signal.h"
#include "app/widgets/vt-index-model.h"

/* Beyond so many new rows, a new model is quicker than telling the view of each. */
#define MOST_APPENDED 20000

/* A column is as wide as its text in this many rows, spread over the table. */
#define MEASURED_ROWS 40
#define CELL_MARGINS 14 /* pixels */
#define ARROW_WIDTH 18

struct _VtTable
{
  GtkTreeView parent_instance;

  const VtTableSource *source;
  gpointer owner;
  guint count;
  guint examined; /* the items that the filter has seen */
  gboolean stale; /* the model is not that of @order */
  GArray *order;  /* the item in each row */
  int sort_column;
  gboolean descending;
};

static guint item_activated_signal, listed_signal;

G_DEFINE_FINAL_TYPE (VtTable, vt_table, GTK_TYPE_TREE_VIEW)

static guint
get_item (VtTable *self, guint row)
{
  return g_array_index (self->order, guint, row);
}

static int
compare_items (gconstpointer first, gconstpointer second, gpointer table)
{
  const VtTable *self = table;
  guint a = *(const guint *) first, b = *(const guint *) second;
  guint64 key_a = self->source->get_key (self->owner, a, self->sort_column);
  guint64 key_b = self->source->get_key (self->owner, b, self->sort_column);

  if (key_a == key_b)
    return (a > b) - (a < b);
  return (key_a < key_b) == self->descending ? 1 : -1;
}

static int
measure_text (VtTable *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width + CELL_MARGINS;
}

static void
fit_columns (VtTable *self)
{
  guint measured = MIN (self->order->len, MEASURED_ROWS);

  for (guint i = 0; i < gtk_tree_view_get_n_columns (GTK_TREE_VIEW (self)); i++)
    {
      GtkTreeViewColumn *column = gtk_tree_view_get_column (GTK_TREE_VIEW (self), (int) i);
      int width = measure_text (self, gtk_tree_view_column_get_title (column)) + 6
                  + ((int) i == self->sort_column ? ARROW_WIDTH : 0);

      for (guint k = 0; k < measured && gtk_tree_view_column_get_visible (column); k++)
        {
          guint row = (guint64) k * (self->order->len - 1) / MAX (measured - 1, 1);
          g_autofree char *text = self->source->get_text (self->owner, get_item (self, row), i);
          int needed = measure_text (self, text);

          width = MAX (width, needed);
        }
      gtk_tree_view_column_set_fixed_width (column, width);
    }
}

static void
update (VtTable *self)
{
  GtkTreeView *view = GTK_TREE_VIEW (self);
  guint before = self->order->len;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || (!self->stale && self->examined == self->count))
    return;
  for (; self->examined < self->count; self->examined++)
    if (self->source->is_wanted == NULL || self->source->is_wanted (self->owner, self->examined))
      g_array_append_val (self->order, self->examined);
  if (self->sort_column >= 0)
    {
      g_array_sort_with_data (self->order, compare_items, self);
      gtk_tree_selection_unselect_all (gtk_tree_view_get_selection (view));
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

  if (self->stale || self->order->len - before > MOST_APPENDED)
    {
      g_autoptr (VtIndexModel) model = vt_index_model_new (self->order->len);

      gtk_tree_view_set_model (view, GTK_TREE_MODEL (model));
    }
  else
    vt_index_model_grow (VT_INDEX_MODEL (gtk_tree_view_get_model (view)), self->order->len);
  self->stale = FALSE;
  fit_columns (self);
  g_signal_emit (self, listed_signal, 0);
}

static guint
get_index (GtkTreeViewColumn *column)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (column), "vt-index"));
}

static void
fill_cell (GtkTreeViewColumn *column,
           GtkCellRenderer *cell,
           GtkTreeModel *model,
           GtkTreeIter *iter,
           gpointer table)
{
  VtTable *self = table;
  g_autofree char *text = self->source->get_text (
      self->owner, get_item (self, vt_index_of_iter (iter)), get_index (column));

  g_object_set (cell, "text", text, NULL);
}

static void
on_heading_clicked (VtTable *self, GtkTreeViewColumn *column)
{
  self->descending = self->sort_column == (int) get_index (column) && !self->descending;
  self->sort_column = (int) get_index (column);
  gtk_tree_view_column_set_sort_order (column,
                                       self->descending ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
  vt_table_reset (self, self->count);
}

static void
vt_table_row_activated (GtkTreeView *view, GtkTreePath *path, GtkTreeViewColumn *column)
{
  g_signal_emit (view, item_activated_signal, 0,
                 get_item (VT_TABLE (view), gtk_tree_path_get_indices (path)[0]));
}

/* GTK takes the arrow away whenever the model changes. */
static void
mark_sort_column (VtTable *self)
{
  GtkTreeView *view = GTK_TREE_VIEW (self);

  for (int i = 0; i < (int) gtk_tree_view_get_n_columns (view); i++)
    gtk_tree_view_column_set_sort_indicator (gtk_tree_view_get_column (view, i),
                                             i == self->sort_column);
}

static void
vt_table_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (vt_table_parent_class)->map (widget);
  update (VT_TABLE (widget));
}

static void
vt_table_finalize (GObject *object)
{
  g_array_unref (VT_TABLE (object)->order);
  G_OBJECT_CLASS (vt_table_parent_class)->finalize (object);
}

static void
vt_table_class_init (VtTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_table_finalize;
  GTK_WIDGET_CLASS (klass)->map = vt_table_map;
  GTK_TREE_VIEW_CLASS (klass)->row_activated = vt_table_row_activated;
  item_activated_signal = VT_SIGNAL_NEW (klass, "item-activated", 1, G_TYPE_UINT);
  listed_signal = VT_SIGNAL_NEW (klass, "listed", 0);
}

static void
vt_table_init (VtTable *self)
{
  self->order = g_array_new (FALSE, FALSE, sizeof (guint));
  self->sort_column = -1;
  self->stale = TRUE;
  g_object_set (self, "fixed-height-mode", TRUE, "enable-search", FALSE, NULL);
  g_signal_connect (self, "notify::model", G_CALLBACK (mark_sort_column), NULL);
}

void
vt_table_set_source (VtTable *self, const VtTableSource *source, gpointer owner)
{
  self->source = source;
  self->owner = owner;
}

void
vt_table_add_column (VtTable *self, const char *title, float align)
{
  GtkCellRenderer *cell = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "xalign", align, "xpad", 3,
                                        "ypad", 1, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkTreeViewColumn *column = g_object_new (GTK_TYPE_TREE_VIEW_COLUMN, "title", title, "sizing",
                                            GTK_TREE_VIEW_COLUMN_FIXED, "clickable", TRUE, NULL);

  g_object_set_data (G_OBJECT (column), "vt-index",
                     GUINT_TO_POINTER (gtk_tree_view_get_n_columns (GTK_TREE_VIEW (self))));
  gtk_tree_view_column_pack_start (column, cell, TRUE);
  gtk_tree_view_column_set_cell_data_func (column, cell, fill_cell, self, NULL);
  VT_FOLLOW (self, column, "clicked", on_heading_clicked);
  gtk_tree_view_append_column (GTK_TREE_VIEW (self), column);
}

void
vt_table_show_column (VtTable *self, guint column, gboolean shown)
{
  gtk_tree_view_column_set_visible (gtk_tree_view_get_column (GTK_TREE_VIEW (self), (int) column),
                                    shown);
}

void
vt_table_reset (VtTable *self, guint count)
{
  gtk_tree_view_set_model (GTK_TREE_VIEW (self), NULL);
  g_array_set_size (self->order, 0);
  self->examined = 0;
  self->stale = TRUE;
  self->count = count;
  update (self);
}

void
vt_table_grow (VtTable *self, guint count)
{
  g_assert (count >= self->count);
  self->count = count;
  update (self);
}

guint
vt_table_count_shown (VtTable *self)
{
  return self->order->len;
}

gboolean
vt_table_get_selected (VtTable *self, guint *item)
{
  GtkTreeIter iter;

  if (!gtk_tree_selection_get_selected (gtk_tree_view_get_selection (GTK_TREE_VIEW (self)), NULL,
                                        &iter))
    return FALSE;
  *item = get_item (self, vt_index_of_iter (&iter));
  return TRUE;
}

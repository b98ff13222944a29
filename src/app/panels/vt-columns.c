#include "app/panels/vt-columns.h"

#include "app/model/vt-theme.h"

#define VT_TYPE_PICTURE_CELL (vt_picture_cell_get_type ())
G_DECLARE_FINAL_TYPE (VtPictureCell, vt_picture_cell, VT, PICTURE_CELL, GtkCellRenderer)

struct _VtPictureCell
{
  GtkCellRenderer parent_instance;

  VtPictureFunc paint;
  int value;
};

G_DEFINE_FINAL_TYPE (VtPictureCell, vt_picture_cell, GTK_TYPE_CELL_RENDERER)

static void
vt_picture_cell_render (GtkCellRenderer *cell,
                        cairo_t *cr,
                        GtkWidget *widget,
                        const GdkRectangle *background,
                        const GdkRectangle *area,
                        GtkCellRendererState flags)
{
  VtPictureCell *self = VT_PICTURE_CELL (cell);

  cairo_translate (cr, area->x, area->y);
  self->paint (cr, self->value, area->width, area->height, vt_widget_get_theme (widget));
}

static void
vt_picture_cell_class_init (VtPictureCellClass *klass)
{
  GTK_CELL_RENDERER_CLASS (klass)->render = vt_picture_cell_render;
}

static void
vt_picture_cell_init (VtPictureCell *self)
{
}

static void
take_value (GtkTreeViewColumn *view_column,
            GtkCellRenderer *cell,
            GtkTreeModel *model,
            GtkTreeIter *iter,
            gpointer column)
{
  gtk_tree_model_get (model, iter, GPOINTER_TO_INT (column), &VT_PICTURE_CELL (cell)->value, -1);
}

GtkTreeViewColumn *
vt_picture_column_new (VtPictureFunc paint, int column, int width)
{
  GtkCellRenderer *cell = g_object_new (VT_TYPE_PICTURE_CELL, "width", width, "height", 1, NULL);
  GtkTreeViewColumn *view_column = gtk_tree_view_column_new ();

  VT_PICTURE_CELL (cell)->paint = paint;
  gtk_tree_view_column_pack_start (view_column, cell, TRUE);
  gtk_tree_view_column_set_cell_data_func (view_column, cell, take_value, GINT_TO_POINTER (column),
                                           NULL);
  return view_column;
}

GtkTreeViewColumn *
vt_text_column_new (int column, int sensitive_column, gboolean expand)
{
  GtkCellRenderer *cell = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "ypad", 1, "ellipsize",
                                        expand ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
  GtkTreeViewColumn *view_column = gtk_tree_view_column_new_with_attributes (
      NULL, cell, "text", column, "sensitive", sensitive_column, NULL);

  gtk_tree_view_column_set_expand (view_column, expand);
  return view_column;
}

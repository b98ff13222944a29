#include "app/panels/vt-columns.h"

#include "app/widgets/vt-theme.h"

#define CELL_MARGINS 10 /* pixels */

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
  gtk_tree_view_column_set_sizing (view_column, GTK_TREE_VIEW_COLUMN_FIXED);
  gtk_tree_view_column_pack_start (view_column, cell, TRUE);
  gtk_tree_view_column_set_cell_data_func (view_column, cell, take_value, GINT_TO_POINTER (column),
                                           NULL);
  return view_column;
}

GtkTreeViewColumn *
vt_text_column_new (int column, int sensitive_column, double align)
{
  GtkCellRenderer *cell = g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "ypad", 1, "xalign", align,
                                        "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkTreeViewColumn *view_column = gtk_tree_view_column_new_with_attributes (
      NULL, cell, "text", column, "sensitive", sensitive_column, NULL);

  gtk_tree_view_column_set_sizing (view_column, GTK_TREE_VIEW_COLUMN_FIXED);
  gtk_tree_view_column_set_expand (view_column, TRUE);
  return view_column;
}

void
vt_text_column_fit (GtkTreeView *view, int index, const char *longest)
{
  GtkTreeViewColumn *view_column = gtk_tree_view_get_column (view, index);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), longest);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  gtk_tree_view_column_set_expand (view_column, FALSE);
  gtk_tree_view_column_set_fixed_width (view_column, width + CELL_MARGINS);
}

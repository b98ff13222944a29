#include "app/widgets/vt-index-model.h"

struct _VtIndexModel
{
  GObject parent_instance;

  guint count;
};

static void tree_model_init (GtkTreeModelIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (VtIndexModel,
                               vt_index_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_TREE_MODEL, tree_model_init))

static GtkTreeModelFlags
get_flags (GtkTreeModel *model)
{
  return GTK_TREE_MODEL_LIST_ONLY | GTK_TREE_MODEL_ITERS_PERSIST;
}

static int
get_n_columns (GtkTreeModel *model)
{
  return 0;
}

static gboolean
iter_nth_child (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent, int index)
{
  *iter = (GtkTreeIter){ 1, GINT_TO_POINTER (index) };
  return parent == NULL && (guint) index < VT_INDEX_MODEL (model)->count;
}

static gboolean
get_iter (GtkTreeModel *model, GtkTreeIter *iter, GtkTreePath *path)
{
  return iter_nth_child (model, iter, NULL, gtk_tree_path_get_indices (path)[0]);
}

static GtkTreePath *
get_path (GtkTreeModel *model, GtkTreeIter *iter)
{
  return gtk_tree_path_new_from_indices ((int) vt_index_of_iter (iter), -1);
}

static gboolean
iter_next (GtkTreeModel *model, GtkTreeIter *iter)
{
  return iter_nth_child (model, iter, NULL, (int) vt_index_of_iter (iter) + 1);
}

static gboolean
iter_children (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *parent)
{
  return iter_nth_child (model, iter, parent, 0);
}

static gboolean
iter_has_child (GtkTreeModel *model, GtkTreeIter *iter)
{
  return FALSE;
}

static int
iter_n_children (GtkTreeModel *model, GtkTreeIter *iter)
{
  return iter == NULL ? (int) VT_INDEX_MODEL (model)->count : 0;
}

static gboolean
iter_parent (GtkTreeModel *model, GtkTreeIter *iter, GtkTreeIter *child)
{
  return FALSE;
}

static void
tree_model_init (GtkTreeModelIface *interface)
{
  interface->get_flags = get_flags;
  interface->get_n_columns = get_n_columns;
  interface->get_iter = get_iter;
  interface->get_path = get_path;
  interface->iter_next = iter_next;
  interface->iter_children = iter_children;
  interface->iter_has_child = iter_has_child;
  interface->iter_n_children = iter_n_children;
  interface->iter_nth_child = iter_nth_child;
  interface->iter_parent = iter_parent;
}

static void
vt_index_model_class_init (VtIndexModelClass *klass)
{
}

static void
vt_index_model_init (VtIndexModel *self)
{
}

VtIndexModel *
vt_index_model_new (guint count)
{
  VtIndexModel *self = g_object_new (VT_TYPE_INDEX_MODEL, NULL);

  self->count = count;
  return self;
}

void
vt_index_model_grow (VtIndexModel *self, guint count)
{
  while (self->count < count)
    {
      GtkTreeIter iter;

      iter_nth_child (GTK_TREE_MODEL (self), &iter, NULL, (int) self->count++);

      g_autoptr (GtkTreePath) path = get_path (GTK_TREE_MODEL (self), &iter);
      gtk_tree_model_row_inserted (GTK_TREE_MODEL (self), path, &iter);
    }
}

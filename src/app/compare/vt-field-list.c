#include "app/compare/vt-field-list.h"

#include "base/vt-file.h"

struct _VtFieldList
{
  GtkFlowBox parent_instance;

  GPtrArray *files; /* one for each child */
};

G_DEFINE_FINAL_TYPE (VtFieldList, vt_field_list, GTK_TYPE_FLOW_BOX)

static void
vt_field_list_finalize (GObject *object)
{
  g_ptr_array_unref (VT_FIELD_LIST (object)->files);
  G_OBJECT_CLASS (vt_field_list_parent_class)->finalize (object);
}

static void
vt_field_list_class_init (VtFieldListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_field_list_finalize;
}

static void
vt_field_list_init (VtFieldList *self)
{
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  gtk_flow_box_set_selection_mode (GTK_FLOW_BOX (self), GTK_SELECTION_NONE);
}

static GtkToggleButton *
get_tick (VtFieldList *self, guint index)
{
  GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (self), index);

  return GTK_TOGGLE_BUTTON (gtk_bin_get_child (GTK_BIN (child)));
}

static GtkToggleButton *
find_tick (VtFieldList *self, GFile *file)
{
  guint index = self->files->len;

  if (!g_ptr_array_find_with_equal_func (self->files, file, (GEqualFunc) g_file_equal, &index))
    {
      g_autofree char *name = vt_file_describe (file);
      g_autofree char *stem = vt_file_stem (name);
      GtkWidget *tick = gtk_check_button_new_with_label (stem);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_bin_get_child (GTK_BIN (tick))), PANGO_ELLIPSIZE_END);
      gtk_label_set_width_chars (GTK_LABEL (gtk_bin_get_child (GTK_BIN (tick))), 13);
      gtk_widget_set_tooltip_text (tick, name);
      gtk_widget_show (tick);
      gtk_container_add (GTK_CONTAINER (self), tick);
      gtk_widget_set_can_focus (gtk_widget_get_parent (tick), FALSE);
      g_ptr_array_add (self->files, g_object_ref (file));
    }
  return get_tick (self, index);
}

void
vt_field_list_add (VtFieldList *self, GFile *file)
{
  gtk_toggle_button_set_active (find_tick (self, file), TRUE);
}

void
vt_field_list_offer (VtFieldList *self, GFile *file)
{
  find_tick (self, file);
}

void
vt_field_list_collect (VtFieldList *self, GPtrArray *files)
{
  for (guint i = 0; i < self->files->len; i++)
    if (gtk_toggle_button_get_active (get_tick (self, i)))
      g_ptr_array_add (files, g_object_ref (self->files->pdata[i]));
}

#include "app/coach/vt-search-list.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/widgets/vt-combo.h"

struct _VtSearchList
{
  GtkComboBoxText parent_instance;

  VtWorkbench *workbench;
  GPtrArray *entries; /* those of the rows after the first; may be NULL */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (VtSearchList, vt_search_list, GTK_TYPE_COMBO_BOX_TEXT)

static VtStudy *
get_study (VtSearchList *self)
{
  return vt_open_study_get_study (vt_workbench_get_study (self->workbench));
}

static void
fill (VtSearchList *self)
{
  gtk_combo_box_text_remove_all (GTK_COMBO_BOX_TEXT (self));
  gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (self), _("Earlier searches"));
  gtk_combo_box_set_active (GTK_COMBO_BOX (self), 0);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = vt_entries_list (get_study (self), VT_SEARCH_ENTRY_KIND, NULL);
  for (guint i = 0; self->entries != NULL && i < self->entries->len; i++)
    {
      const VtEntry *entry = self->entries->pdata[i];
      g_autofree char *time = vt_word_date (entry->time);
      g_autofree char *label = g_strdup_printf ("%s · %s", time, entry->title);

      gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (self), label);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->entries != NULL && self->entries->len > 0);
}

static void
on_entries_changed (VtSearchList *self, const char *kind)
{
  if (g_str_equal (kind, VT_SEARCH_ENTRY_KIND))
    fill (self);
}

/* It goes back to its first row, so that the same search can be chosen again. */
static void
vt_search_list_changed (GtkComboBox *box)
{
  VtSearchList *self = VT_SEARCH_LIST (box);
  int row = gtk_combo_box_get_active (box);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtEntry) entry = NULL;

  if (row < 1)
    return;
  entry = vt_entries_find (get_study (self), VT_SEARCH_ENTRY_KIND,
                           ((VtEntry *) self->entries->pdata[row - 1])->key, &error);
  gtk_combo_box_set_active (box, 0);
  if (entry != NULL)
    g_signal_emit (self, chosen_signal, 0, entry);
  else
    vt_workbench_report (self->workbench, error);
}

void
vt_search_list_choose_newest (VtSearchList *self, const char *const *prefixes)
{
  for (guint i = 0; self->entries != NULL && i < self->entries->len; i++)
    {
      const char *key = ((VtEntry *) self->entries->pdata[i])->key;

      for (const char *const *prefix = prefixes; *prefix != NULL; prefix++)
        if (g_str_has_prefix (key, *prefix))
          {
            gtk_combo_box_set_active (GTK_COMBO_BOX (self), (int) i + 1);
            return;
          }
    }
}

void
vt_search_list_attach (VtSearchList *self, VtWorkbench *workbench)
{
  vt_combo_ellipsize (self, PANGO_ELLIPSIZE_END);
  self->workbench = workbench;
  VT_FOLLOW (self, vt_workbench_get_study (workbench), "entries-changed", on_entries_changed);
  fill (self);
}

static void
vt_search_list_finalize (GObject *object)
{
  g_clear_pointer (&VT_SEARCH_LIST (object)->entries, g_ptr_array_unref);
  G_OBJECT_CLASS (vt_search_list_parent_class)->finalize (object);
}

static void
vt_search_list_class_init (VtSearchListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_search_list_finalize;
  GTK_COMBO_BOX_CLASS (klass)->changed = vt_search_list_changed;
  chosen_signal = VT_SIGNAL_NEW (klass, "chosen", 1, G_TYPE_POINTER);
}

static void
vt_search_list_init (VtSearchList *self)
{
}

#include "app/inspector/vt-bot-chooser.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"

#define VT_TYPE_BOT_CHOOSER (vt_bot_chooser_get_type ())
G_DECLARE_FINAL_TYPE (VtBotChooser, vt_bot_chooser, VT, BOT_CHOOSER, GtkMenuButton)

struct _VtBotChooser
{
  GtkMenuButton parent_instance;

  VtPlayback *playback;
  VtSelection *selection;
  GtkLabel *label;
  GtkTreeView *list; /* "No bot", and then the bots by index */
};

G_DEFINE_FINAL_TYPE (VtBotChooser, vt_bot_chooser, GTK_TYPE_MENU_BUTTON)

static VtRecording *
get_recording (VtBotChooser *self)
{
  return vt_playback_get_recording (self->playback, vt_selection_get_pane (self->selection));
}

static int
count_bots (VtBotChooser *self)
{
  return get_recording (self) != NULL ? (int) vt_recording_count_bots (get_recording (self)) : 0;
}

static char *
name_bot (VtBotChooser *self, int bot)
{
  if (bot == VT_NO_BOT || bot >= count_bots (self))
    return g_strdup (_("No bot"));
  return vt_word_bot (get_recording (self), bot);
}

static void
update_label (VtBotChooser *self)
{
  g_autofree char *name = name_bot (self, vt_selection_get_bot (self->selection));
  g_autofree char *text = NULL;
  guint count;

  vt_selection_get_bots (self->selection, &count);
  text = count > 1 ? g_strdup_printf ("%s +%u", name, count - 1) : g_strdup (name);
  gtk_label_set_text (self->label, text);
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self)), text);
}

static void
fill_list (VtBotChooser *self)
{
  g_autoptr (GtkListStore) store = gtk_list_store_new (1, G_TYPE_STRING);
  g_autoptr (GtkTreePath) path =
      gtk_tree_path_new_from_indices (vt_selection_get_bot (self->selection) + 1, -1);

  for (int bot = VT_NO_BOT; bot < count_bots (self); bot++)
    {
      g_autofree char *name = name_bot (self, bot);

      gtk_list_store_insert_with_values (store, NULL, -1, 0, name, -1);
    }
  gtk_tree_view_set_model (self->list, GTK_TREE_MODEL (store));
  gtk_tree_view_set_cursor (self->list, path, NULL, FALSE);
}

static void
on_row_activated (VtBotChooser *self, GtkTreePath *path)
{
  int bot = gtk_tree_path_get_indices (path)[0] - 1;

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self), FALSE);
  if (bot < count_bots (self))
    vt_selection_set_bot (self->selection, vt_selection_get_pane (self->selection), bot);
}

static void
vt_bot_chooser_class_init (VtBotChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/vantage/Vantage/ui/inspector/bot-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, VtBotChooser, label);
  gtk_widget_class_bind_template_child (widget_class, VtBotChooser, list);
  gtk_widget_class_bind_template_callback (widget_class, fill_list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
vt_bot_chooser_init (VtBotChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
vt_bot_chooser_new (VtWorkbench *workbench)
{
  VtBotChooser *self = g_object_new (VT_TYPE_BOT_CHOOSER, NULL);

  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  VT_FOLLOW (self, self->selection, "notify::bots", update_label);
  VT_FOLLOW (self, self->playback, "notify::recordings", update_label);
  update_label (self);
  return GTK_WIDGET (self);
}

#include "app/window/vt-shortcuts.h"

#include <glib/gi18n.h>

/* A row with no keys opens a group. One with no action tells of a key that a widget handles. */
static const struct
{
  const char *title;
  const char *keys;
  const char *action;
} shortcuts[] = {
  /* clang-format off */
  { N_ ("Rules and Matches") },
  { N_ ("Save the rules and play again"), "<Primary>s", "app.save-rules" },
  { N_ ("Compare"), "F5", "app.compare" },
  { N_ ("What if, from the playhead"), "<Shift>F5", "app.what-if" },
  { N_ ("Side by side with the rules before the edit"), "<Primary>b", "app.show-before-edit" },
  { N_ ("Close the last view"), "<Primary><Shift>b", "app.close-beside" },
  { N_ ("Another seed"), "<Primary>r", "app.new-seed" },
  { N_ ("Open a map, rule file or replay"), "<Primary>o", "app.open" },
  { N_ ("Generate a maze"), "<Primary>m", "app.new-maze" },
  { N_ ("Game settings"), "<Primary>comma", "app.game-settings" },
  { N_ ("Save the replay"), "<Primary><Shift>r", "app.save-replay" },
  { N_ ("Export the state chart"), "<Primary>e", "app.export-states" },
  { N_ ("Export the view"), "<Primary><Shift>e", "app.export-view" },

  { N_ ("Playing") },
  { N_ ("Play or pause"), "space", "app.play" },
  { N_ ("A tick back"), "comma", "app.step(-1)" },
  { N_ ("A tick on"), "period", "app.step(1)" },
  { N_ ("A second back"), "j", "app.step(-20)" },
  { N_ ("A second on"), "k", "app.step(20)" },
  { N_ ("Previous event"), "p", "app.next-event(-1)" },
  { N_ ("Next event"), "n", "app.next-event(1)" },
  { N_ ("Start"), "<Primary>Home", "app.restart" },
  { N_ ("End"), "<Primary>End", "app.go-to-end" },
  { N_ ("Slower"), "bracketleft", "app.change-speed(-1)" },
  { N_ ("Faster"), "bracketright", "app.change-speed(1)" },
  { N_ ("Find moments"), "<Primary><Shift>f", "app.find-moments" },
  { N_ ("First difference between the views"), "<Primary>d", "app.go-to-divergence" },

  { N_ ("Camera") },
  { N_ ("Whole map"), "1", "app.camera-reset" },
  { N_ ("From above"), "2", "app.camera-top-down" },
  { N_ ("Follow the selected bot"), "3", "app.camera-follow" },
  { N_ ("Walk"), "4", "app.camera-walk" },
  { N_ ("Tour"), "5", "app.camera-tour" },
  { N_ ("Follow the action"), "6", "app.camera-action" },
  { N_ ("Pan or walk"), "w a s d" },
  { N_ ("Turn"), "q e" },
  { N_ ("Zoom"), "plus minus" },
  { N_ ("Stop following, walking or touring"), "Escape" },

  { N_ ("Tasks") },
  { N_ ("Watch"), "<Primary>1", "app.task::watch" },
  { N_ ("Edit"), "<Primary>2", "app.task::edit" },
  { N_ ("Compare"), "<Primary>3", "app.task::compare" },
  { N_ ("Map"), "<Primary>4", "app.task::map" },

  { N_ ("Go to a Panel") },
  { N_ ("3D view"), "<Alt>0", "app.focus-view" },
  { N_ ("Rules"), "<Alt>1", "app.show-panel::rules" },
  { N_ ("Teams"), "<Alt>2", "app.show-panel::teams" },
  { N_ ("Events"), "<Alt>3", "app.show-panel::events" },
  { N_ ("Minimap"), "<Alt>4", "app.show-panel::minimap" },
  { N_ ("Editor"), "<Alt>5", "app.show-panel::editor" },
  { N_ ("Inspector"), "<Alt>6", "app.show-panel::inspector" },
  { N_ ("Compare"), "<Alt>7", "app.show-panel::compare" },
  { N_ ("States"), "<Alt>8", "app.show-panel::states" },
  { N_ ("Timeline"), "<Alt>9", "app.show-panel::timeline" },

  { N_ ("Editor") },
  { N_ ("New rule file"), "<Primary>n", "app.new-rules" },
  { N_ ("Save the rules as another file"), "<Primary><Shift>s", "app.save-rules-as" },
  { N_ ("Find"), "<Primary>f", "app.find-text" },
  { N_ ("Find and replace"), "<Primary>h", "app.replace-text" },
  { N_ ("Suggest edits"), "F7", "app.suggest" },
  { N_ ("Tune the parameters"), "<Shift>F7", "app.tune" },

  { N_ ("Plan") },
  { N_ ("Select, or edit points"), "v a" },
  { N_ ("Box, ellipse or polygon"), "b e g" },
  { N_ ("Red base or blue base"), "r u" },
  { N_ ("Flag site or label"), "f t" },
  { N_ ("Wall, hill or window"), "w h i" },
  { N_ ("Select the next item"), "Tab" },
  { N_ ("Move the selection"), "Left Right Up Down" },
  { N_ ("Resize it"), "<Primary>Left <Primary>Right" },
  { N_ ("Turn it"), "q <Shift>q" },
  { N_ ("Duplicate it"), "<Primary>d" },
  { N_ ("Zoom, or show the whole map"), "plus minus 0" },
  { N_ ("Save the map"), "<Primary>s" },

  { N_ ("General") },
  { N_ ("Hide or show the side panels"), "F9", "app.wide-view" },
  { N_ ("Enlarge the panel, or put it back"), "F11", "app.enlarge-panel" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Keyboard shortcuts"), "<Primary>question", "app.shortcuts" },
  { N_ ("Quit"), "<Primary>q", "app.quit" },
  /* clang-format on */
};

void
vt_shortcuts_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      gtk_application_set_accels_for_action (application, shortcuts[i].action,
                                             (const char *[]){ shortcuts[i].keys, NULL });
}

static GtkWidget *
window_new (GtkWindow *parent)
{
  GtkWidget *window = g_object_new (GTK_TYPE_SHORTCUTS_WINDOW, "title",
                                    _("Shortcuts"), "transient-for", parent, "modal", TRUE,
                                       "window-position", GTK_WIN_POS_CENTER_ON_PARENT, NULL);
  GtkContainer *section =
      g_object_new (GTK_TYPE_SHORTCUTS_SECTION, "visible", TRUE, "max-height", 14, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts);)
    {
      GtkWidget *group = g_object_new (GTK_TYPE_SHORTCUTS_GROUP, "visible", TRUE, "title",
                                       _(shortcuts[i].title), NULL);

      for (i++; i < G_N_ELEMENTS (shortcuts) && shortcuts[i].keys != NULL; i++)
        gtk_container_add (
            GTK_CONTAINER (group),
            g_object_new (GTK_TYPE_SHORTCUTS_SHORTCUT, "visible", TRUE, "title",
                          _(shortcuts[i].title), "accelerator", shortcuts[i].keys, NULL));
      gtk_container_add (section, group);
    }
  gtk_container_add (GTK_CONTAINER (window), GTK_WIDGET (section));
  g_signal_connect (window, "delete-event", G_CALLBACK (gtk_widget_hide_on_delete), NULL);
  return window;
}

/* It is slow to make, so it is made when first asked for, and kept. */
void
vt_shortcuts_show (GtkWindow *parent)
{
  if (g_object_get_data (G_OBJECT (parent), "vt-shortcuts") == NULL)
    g_object_set_data (G_OBJECT (parent), "vt-shortcuts", window_new (parent));
  gtk_window_present (g_object_get_data (G_OBJECT (parent), "vt-shortcuts"));
}

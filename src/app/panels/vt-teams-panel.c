#include "app/panels/vt-teams-panel.h"

#include <glib/gi18n.h>

#include "app/model/vt-signal.h"
#include "app/model/vt-wording.h"
#include "app/panels/vt-team-list.h"

#define VT_TYPE_TEAMS_PANEL (vt_teams_panel_get_type ())
G_DECLARE_FINAL_TYPE (VtTeamsPanel, vt_teams_panel, VT, TEAMS_PANEL, GtkBox)

struct _VtTeamsPanel
{
  GtkBox parent_instance;

  VtPlayback *playback;
  VtSelection *selection;
  GtkWidget *switcher; /* side by side, chooses the pane that the lists and the Inspector show */
  GtkToggleButton *pane_buttons[VT_MAX_PANES];
};

G_DEFINE_FINAL_TYPE (VtTeamsPanel, vt_teams_panel, GTK_TYPE_BOX)

static void
on_pane_toggled (VtTeamsPanel *self, GtkToggleButton *button)
{
  guint count;
  const guint *bots = vt_selection_get_bots (self->selection, &count);

  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    if (button == self->pane_buttons[pane] && gtk_toggle_button_get_active (button))
      vt_selection_set_bots (self->selection, pane, bots, count);
}

static void
update_switcher (VtTeamsPanel *self)
{
  gtk_widget_set_visible (self->switcher, vt_playback_count_panes (self->playback) > 1);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    gtk_widget_set_visible (GTK_WIDGET (self->pane_buttons[pane]),
                            pane < vt_playback_count_panes (self->playback));
  gtk_toggle_button_set_active (self->pane_buttons[vt_selection_get_pane (self->selection)], TRUE);
}

static void
vt_teams_panel_class_init (VtTeamsPanelClass *klass)
{
}

static void
vt_teams_panel_init (VtTeamsPanel *self)
{
  self->switcher = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "margin", 3, NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (self->switcher), "linked");
  gtk_style_context_add_class (gtk_widget_get_style_context (self->switcher), "compact");
  gtk_container_add (GTK_CONTAINER (self), self->switcher);
  for (guint pane = 0; pane < VT_MAX_PANES; pane++)
    {
      g_autofree char *label = g_strdup_printf (_("View %s"), vt_word_pane (pane));

      self->pane_buttons[pane] =
          g_object_new (GTK_TYPE_RADIO_BUTTON, "label", label, "draw-indicator", FALSE, "group",
                        self->pane_buttons[0], "visible", TRUE, NULL);
      gtk_container_add (GTK_CONTAINER (self->switcher), GTK_WIDGET (self->pane_buttons[pane]));
      VT_FOLLOW (self, self->pane_buttons[pane], "toggled", on_pane_toggled);
    }
}

GtkWidget *
vt_teams_panel_new (VtWorkbench *workbench)
{
  VtTeamsPanel *self =
      g_object_new (VT_TYPE_TEAMS_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)),
                               GTK_STYLE_CLASS_VIEW);
  self->playback = vt_workbench_get_playback (workbench);
  self->selection = vt_workbench_get_selection (workbench);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    gtk_container_add (GTK_CONTAINER (self), vt_team_list_new (workbench, team));
  VT_FOLLOW (self, self->playback, "notify::recordings", update_switcher);
  VT_FOLLOW (self, self->selection, "notify::bots", update_switcher);
  return GTK_WIDGET (self);
}

#include "app/vt-panels.h"

#include <glib/gi18n.h>

#include "app/charts/vt-states-panel.h"
#include "app/compare/vt-compare-panel.h"
#include "app/editor/vt-editor-panel.h"
#include "app/inspector/vt-inspector-panel.h"
#include "app/maps/vt-map-actions.h"
#include "app/maps/vt-minimap-panel.h"
#include "app/panels/vt-events-panel.h"
#include "app/panels/vt-rules-panel.h"
#include "app/panels/vt-teams-panel.h"
#include "app/panels/vt-timeline-panel.h"

/* Within a dock, the first is in front. */
static const VtPanelInfo panels[] = {
  { "rules", N_ ("Rules"), VT_DOCK_LEFT_TOP, vt_rules_panel_new },

  { "teams", N_ ("Teams"), VT_DOCK_LEFT_MIDDLE, vt_teams_panel_new },

  { "events", N_ ("Events"), VT_DOCK_LEFT_MIDDLE, vt_events_panel_new },

  { "minimap", N_ ("Minimap"), VT_DOCK_LEFT_BOTTOM, vt_minimap_panel_new },

  { "editor", N_ ("Editor"), VT_DOCK_BELOW, vt_editor_panel_new },
  { "inspector", N_ ("Inspector"), VT_DOCK_RIGHT_TOP, vt_inspector_panel_new },
  { "compare", N_ ("Compare"), VT_DOCK_RIGHT_TOP, vt_compare_panel_new },
  { "states", N_ ("States"), VT_DOCK_RIGHT_BOTTOM, vt_states_panel_new },
  { "timeline", N_ ("Timeline"), VT_DOCK_BOTTOM, vt_timeline_panel_new },
};

const VtPanelInfo *
vt_panels_list (guint *count)
{
  *count = G_N_ELEMENTS (panels);
  return panels;
}

void
vt_panels_add_actions (VtWorkbench *workbench)
{
  vt_map_actions_add (workbench);
}

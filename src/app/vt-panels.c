#include "app/vt-panels.h"

#include <glib/gi18n.h>

#include "app/charts/vt-states-panel.h"
#include "app/coach/vt-coach-panel.h"
#include "app/coach/vt-suggestions.h"
#include "app/compare/vt-compare-panel.h"
#include "app/editor/vt-editor-panel.h"
#include "app/find/vt-find-panel.h"
#include "app/inspector/vt-inspector-panel.h"
#include "app/maps/vt-map-actions.h"
#include "app/maps/vt-minimap-panel.h"
#include "app/panels/vt-events-panel.h"
#include "app/panels/vt-rules-panel.h"
#include "app/panels/vt-teams-panel.h"
#include "app/panels/vt-timeline-panel.h"
#include "app/studio/vt-plan-panel.h"
#include "app/studio/vt-playtest-panel.h"
#include "app/study/vt-versions-panel.h"

#define AT(watch, edit, compare, map)                                                              \
  {                                                                                                \
    VT_DOCK_##watch, VT_DOCK_##edit, VT_DOCK_##compare, VT_DOCK_##map                              \
  }

/* Within a dock, the first is in front. A panel that is asked for in a task where it is NONE takes
 * the window to a task that has it. The left docks are narrow, and Watch is the first screen, which
 * stays calm. A panel at the bottom right starts hidden, and appears when it is asked for. */
static const VtPanelInfo panels[] = {
  /* clang-format off */
  /*    Watch        Edit         Compare      Map */
  { "rules", N_ ("Rules"), vt_rules_panel_new,
    AT (LEFT_TOP,    LEFT_TOP,    LEFT_TOP,    LEFT_TOP) },
  { "playtest", N_ ("Playtest"), vt_playtest_panel_new,
    AT (NONE,        NONE,        NONE,        LEFT_MIDDLE) },
  { "teams", N_ ("Teams"), vt_teams_panel_new,
    AT (LEFT_MIDDLE, LEFT_MIDDLE, LEFT_MIDDLE, LEFT_MIDDLE) },
  { "events", N_ ("Events"), vt_events_panel_new,
    AT (LEFT_MIDDLE, LEFT_MIDDLE, LEFT_MIDDLE, NONE) },
  { "find", N_ ("Find"), vt_find_panel_new,
    AT (LEFT_MIDDLE, LEFT_MIDDLE, LEFT_MIDDLE, NONE) },
  { "minimap", N_ ("Minimap"), vt_minimap_panel_new,
    AT (LEFT_BOTTOM, NONE,        NONE,        NONE) },
  { "editor", N_ ("Editor"), vt_editor_panel_new,
    AT (NONE,        BELOW,       NONE,        NONE) },
  { "states", N_ ("States"), vt_states_panel_new,
    AT (RIGHT_TOP,   BELOW,       BELOW,       NONE) },
  { "inspector", N_ ("Inspector"), vt_inspector_panel_new,
    AT (RIGHT_TOP,   RIGHT_TOP,   BELOW,       NONE) },
  { "compare", N_ ("Compare"), vt_compare_panel_new,
    AT (NONE,        RIGHT_TOP,   RIGHT_TOP,   NONE) },
  { "versions", N_ ("Versions"), vt_versions_panel_new,
    AT (NONE,        RIGHT_TOP,   RIGHT_TOP,   NONE) },
  { "suggestions", N_ ("Suggestions"), vt_suggestions_new,
    AT (NONE,        RIGHT_BOTTOM, NONE,       NONE) },
  { "coach", N_ ("Coach"), vt_coach_panel_new,
    AT (NONE,        NONE,        RIGHT_TOP,   NONE) },
  { "plan", N_ ("Plan"), vt_plan_panel_new,
    AT (NONE,        NONE,        NONE,        MIDDLE) },
  { "timeline", N_ ("Timeline"), vt_timeline_panel_new,
    AT (BOTTOM,      BOTTOM,      BOTTOM,      BOTTOM) },
  /* clang-format on */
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

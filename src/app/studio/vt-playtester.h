/* Plays the map on screen in the background, and after an edit the map as it was too, on the same
 * seeds. There is no widget here.
 *
 * Properties:
 *   active          whether it plays at all; anyone may set this and the next two
 *   all-files       whether the built-in strategies play, and not only the two on screen
 *   against-saved   whether "before" is the map of the files, and not that before the last edit
 *   busy
 *   playtest        of the map on screen, or NULL; the verdict is notified along with it
 */
#pragma once

#include "analysis/vt-map-verdict.h"
#include "app/model/vt-workbench.h"

#define VT_TYPE_PLAYTESTER (vt_playtester_get_type ())
G_DECLARE_FINAL_TYPE (VtPlaytester, vt_playtester, VT, PLAYTESTER, GObject)

VtPlaytester *vt_playtester_new (VtWorkbench *workbench);

VtPlaytest *vt_playtester_get_playtest (VtPlaytester *self);
/* NULL if there is no edit to judge. */
const VtMapVerdict *vt_playtester_get_verdict (VtPlaytester *self);

/* The VtRules that play, no two alike. */
GPtrArray *vt_playtester_list_rules (VtPlaytester *self);

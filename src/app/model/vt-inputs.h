/* Which documents play in the matches on screen, and with what settings and seed.
 *
 * A change is loaded on a worker, and the getters give the old inputs until it has been. A part
 * that fails to load is reported and stays as it was. The match follows each save of a rule
 * document, each edit of the map, and the map's files. It is played into the VtPlayback.
 *
 * Properties:
 *   setup              the first pane's VtSetup; notified after any accepted change
 *   map                the VtOpenMap on screen
 *   drawn-map          the one to edit: the same, unless another was chosen that cannot be played
 *   busy               whether a change is loading
 *   errors, warnings   lines, or NULL; "errors" is notified after each attempt
 *
 * Signals:
 *   rules-edited (guint slot)    the match now plays a new version of that slot's document
 *   file-opened (GFile *file)    for the list of recent files
 */
#pragma once

#include "app/model/vt-documents.h"
#include "app/model/vt-input-set.h"

#define VT_TYPE_INPUTS (vt_inputs_get_type ())
G_DECLARE_FINAL_TYPE (VtInputs, vt_inputs, VT, INPUTS, GObject)

/* They start as the built-in match. */
VtInputs *vt_inputs_new (GListStore *documents, VtPlayback *playback);
/* Starts the worker without waiting for the main loop. */
void vt_inputs_load_now (VtInputs *self);

/* NULL until the first match has loaded. Valid until it is notified; keep it with vt_setup_copy().
 */
const VtSetup *vt_inputs_get_setup (VtInputs *self);
gboolean vt_inputs_is_busy (VtInputs *self);
/* Why what was found on the map and settings of @earlier says nothing of those on screen; or NULL
 * if it does. With @any_builtin_map, it was found on all of the built-in maps too. */
const char *
vt_inputs_describe_change (VtInputs *self, const VtSetup *earlier, gboolean any_builtin_map);

VtOpenMap *vt_inputs_get_map (VtInputs *self);
VtOpenMap *vt_inputs_get_drawn_map (VtInputs *self);
/* A built-in file has a resource: URI. There is no file for what came out of a replay. */
GFile *vt_inputs_get_map_file (VtInputs *self);
/* The same, unless the last one that was chosen failed to load; then that one. */
GFile *vt_inputs_get_chosen_map_file (VtInputs *self);

/* Each may be NULL: the slot's document; the rules that the slot plays; those that its document
 * holds, which differ in a match of an ablation, say; and the version before those. */
VtRuleDocument *vt_inputs_get_document (VtInputs *self, VtSlot slot);
VtRules *vt_inputs_get_rules (VtInputs *self, VtSlot slot);
VtRules *vt_inputs_get_saved_rules (VtInputs *self, VtSlot slot);
VtRules *vt_inputs_get_previous_rules (VtInputs *self, VtSlot slot);
/* The team that the contenders play for, and the slot that plays for @team in @pane. */
VtTeam vt_inputs_get_other_team (VtInputs *self);
VtSlot vt_inputs_find_slot (VtInputs *self, guint pane, VtTeam team);

/* These keep the playhead. A contender goes into the first free pane if that comes before its own.
 * @rules may be any version or variant. */
void vt_inputs_set_map_file (VtInputs *self, GFile *file);
void vt_inputs_set_rules_file (VtInputs *self, VtSlot slot, GFile *file);
void vt_inputs_set_document (VtInputs *self, VtSlot slot, VtRuleDocument *document);
void vt_inputs_set_contender (VtInputs *self, guint pane, VtRules *rules);
void vt_inputs_set_other_team (VtInputs *self, VtTeam team);
/* Leaves the first @count panes. */
void vt_inputs_close_panes (VtInputs *self, guint count);

/* These start the match afresh. */
/* For a map or rules out of a study, whose files may have changed or gone. Set the settings first.
 */
void vt_inputs_set_space (VtInputs *self, VtSpace *space);
void vt_inputs_set_rules (VtInputs *self, VtSlot slot, VtRules *rules);
void vt_inputs_set_branches (VtInputs *self, GArray *branches);
void vt_inputs_set_settings (VtInputs *self, const VtSettings *settings);
void vt_inputs_set_seed (VtInputs *self, guint64 seed);
void vt_inputs_swap_teams (VtInputs *self);
/* Edits the map: @marker goes to the place nearest to @point, in metres, that bots can reach. */
void vt_inputs_move_marker (VtInputs *self, VtMarker marker, VtPoint point);

/* Makes @setup the inputs, so that a later edit replays this very match. With @other, which may be
 * NULL, the second pane shows the same match with those rules for @other_team. */
void vt_inputs_open_match (VtInputs *self, const VtSetup *setup, VtRules *other, VtTeam other_team);
/* Likewise, and the match takes these VtBranch until an input changes. */
void vt_inputs_open_what_if (VtInputs *self, const VtSetup *setup, GArray *branches);
/* Shows a saved replay in @pane. That of the first pane becomes the inputs. */
void vt_inputs_open_replay (VtInputs *self, guint pane, GFile *file);

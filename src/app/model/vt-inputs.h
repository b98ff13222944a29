/* The map, rule files, settings and seed of the match on screen.
 *
 * A change is loaded on a worker, and the getters give the old inputs until it has been. A part
 * that fails to load is reported and stays as it was. Files are watched, and reload when they
 * change. Whatever is accepted is played into the VtPlayback.
 *
 * Signals:
 *   changed (void)                               after any accepted change
 *   rules-edited (guint slot, VtRules *before, VtRules *after)
 *                                                after "changed", when a slot's file was saved with
 *                                                other rules, or replaced by an edited copy
 *   busy-changed (void)
 *   loaded (const char *errors, const char *warnings, GFile *refused_rules)
 *                                                after each attempt; any may be NULL
 *   file-opened (GFile *file)                    for the list of recent files
 */
#pragma once

#include "app/model/vt-playback.h"

/* The teams' slots have their team's number. */
typedef enum
{
  VT_SLOT_RED,
  VT_SLOT_BLUE,
  VT_SLOT_OTHER, /* stands in for one team's rules in the second pane; empty without one */
  VT_N_SLOTS,
} VtSlot;

#define VT_TYPE_INPUTS (vt_inputs_get_type ())
G_DECLARE_FINAL_TYPE (VtInputs, vt_inputs, VT, INPUTS, GObject)

/* They start as the built-in match. */
VtInputs *vt_inputs_new (VtPlayback *playback);

/* Starts the worker without waiting for the main loop. */
void vt_inputs_load_now (VtInputs *self);

/* NULL until the first match has loaded. Valid until "changed"; keep it with vt_setup_copy(). */
const VtSetup *vt_inputs_get_setup (VtInputs *self);
gboolean vt_inputs_is_busy (VtInputs *self);

/* A built-in file has a resource: URI. There is no file for what came out of a replay. */
GFile *vt_inputs_get_map_file (VtInputs *self);
GFile *vt_inputs_get_rules_file (VtInputs *self, VtSlot slot);

/* Each may be NULL: the rules that the slot plays; those that its file holds, which differ in a
 * match of an ablation, say; and those that the file's last edit replaced. */
VtRules *vt_inputs_get_rules (VtInputs *self, VtSlot slot);
VtRules *vt_inputs_get_saved_rules (VtInputs *self, VtSlot slot);
VtRules *vt_inputs_get_previous_rules (VtInputs *self, VtSlot slot);

/* The team that VT_SLOT_OTHER plays for. */
VtTeam vt_inputs_get_other_team (VtInputs *self);

/* These keep the playhead. NULL @rules empty VT_SLOT_OTHER. */
void vt_inputs_set_other (VtInputs *self, VtTeam team, VtRules *rules);
void vt_inputs_set_other_team (VtInputs *self, VtTeam team);

/* These start the match afresh. A NULL @file empties VT_SLOT_OTHER. */
void vt_inputs_set_map_file (VtInputs *self, GFile *file);
void vt_inputs_set_rules_file (VtInputs *self, VtSlot slot, GFile *file);
void vt_inputs_set_settings (VtInputs *self, const VtSettings *settings);
void vt_inputs_set_seed (VtInputs *self, guint64 seed);
void vt_inputs_swap_teams (VtInputs *self);

/* Plays on a @map that is only in memory, such as one with moved markers. @file is where it came
 * from, or NULL. */
void vt_inputs_set_map (VtInputs *self, VtMap *map, GFile *file);

/* For an editor that has saved @slot's text as @file, which may be a new copy: plays the match
 * again, keeps the playhead, and raises "rules-edited". */
void vt_inputs_rules_saved (VtInputs *self, VtSlot slot, GFile *file);

/* Makes @setup the inputs, so that a later edit replays this very match. With @other, which may be
 * NULL, the second pane shows the same match with those rules for @other_team. */
void vt_inputs_open_match (VtInputs *self, const VtSetup *setup, VtRules *other, VtTeam other_team);

/* Shows a saved replay in @pane. That of the first pane becomes the inputs. */
void vt_inputs_open_replay (VtInputs *self, guint pane, GFile *file);

/* Back to one pane. */
void vt_inputs_close_second_pane (VtInputs *self);

/* Why what was found on the map and settings of @earlier says nothing of those on screen; or NULL
 * if it does. With @any_builtin_map, it was found on all of the built-in maps too. */
const char *
vt_inputs_describe_change (VtInputs *self, const VtSetup *earlier, gboolean any_builtin_map);

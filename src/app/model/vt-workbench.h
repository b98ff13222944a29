/* All that panels share. A panel is handed the workbench, binds to the properties of its parts and
 * changes them; panels never call each other. It holds no widget. Main thread only.
 *
 * Properties, each notified whenever it is set, even to the value that it had:
 *   message, message-type   for the info bar: plain text or NULL, and a GtkMessageType
 *   notice                  a few words to show over the view for a moment
 *   front-panel             the id of the panel last asked for, or NULL for the 3D view
 *   offered-panel           the id of the panel last offered
 *   verdict                 one line on what the latest edit did to the score, or NULL
 *   edited                  the VtRuleDocument last asked for, whose cursor is to be in sight
 */
#pragma once

#include "app/model/vt-display.h"
#include "app/model/vt-finder.h"
#include "app/model/vt-inputs.h"
#include "app/model/vt-playback.h"
#include "app/model/vt-selection.h"

#define VT_TYPE_WORKBENCH (vt_workbench_get_type ())
G_DECLARE_FINAL_TYPE (VtWorkbench, vt_workbench, VT, WORKBENCH, GObject)

/* @actions must outlive it, and may be NULL. */
VtWorkbench *vt_workbench_new (GActionMap *actions);

/* The parts live as long as the workbench, which outlives every panel. */
GListStore *vt_workbench_get_documents (VtWorkbench *self);
VtOpenStudy *vt_workbench_get_study (VtWorkbench *self);
VtInputs *vt_workbench_get_inputs (VtWorkbench *self);
VtPlayback *vt_workbench_get_playback (VtWorkbench *self);
VtSelection *vt_workbench_get_selection (VtWorkbench *self);
VtDisplay *vt_workbench_get_display (VtWorkbench *self);
VtFinder *vt_workbench_get_finder (VtWorkbench *self);

/* Every command is an action of the application, "app.NAME", so that it works from floating
 * panels too. */
GActionMap *vt_workbench_get_actions (VtWorkbench *self);

/* Adds an action without a parameter, which calls @handler on @object for as long as that lives.
 * The application owns what is returned. */
GSimpleAction *
vt_workbench_add_action (VtWorkbench *self, const char *name, GCallback handler, gpointer object);

/* Shows plain @text in the info bar, until it is dismissed or another message comes. */
void vt_workbench_message (VtWorkbench *self, GtkMessageType type, const char *text);
/* Likewise for @error, unless it is a cancellation. */
void vt_workbench_report (VtWorkbench *self, const GError *error);
/* Shows a few words over the view for a moment: what was just toggled, saved or generated. */
void vt_workbench_notice (VtWorkbench *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The document in play whose errors the message tells of, or NULL. */
VtRuleDocument *vt_workbench_get_faulty_document (VtWorkbench *self);

/* Brings the panel with @id (see vt-panels.c), a static string, to the front, unhiding it or
 * changing to a task that has it. */
void vt_workbench_show_panel (VtWorkbench *self, const char *id);
/* For what the user did not ask for: turns to the panel's tab only if this task shows it. */
void vt_workbench_offer_panel (VtWorkbench *self, const char *id);
/* The editor shows @text, which may be NULL, under the rules. */
void vt_workbench_set_verdict (VtWorkbench *self, const char *text);
/* Brings back the 3D view, if an enlarged panel has taken its place. */
void vt_workbench_show_view (VtWorkbench *self);

/* Each raises the editor: on the cursor of @document, or on a @line of @rules. */
void vt_workbench_edit (VtWorkbench *self, VtRuleDocument *document);
void vt_workbench_show_rule_line (VtWorkbench *self, VtRules *rules, guint line);

/* The text of @slot's document, which need not parse; NULL if it is as saved. */
char *vt_workbench_get_unsaved_text (VtWorkbench *self, VtSlot slot);

/* All that panels share. A panel is handed the workbench, reads its parts, follows their signals
 * and makes requests of it; panels never call each other. Main thread only.
 *
 * Signals, each raised by the function of the same name:
 *   message (GtkMessageType as guint, const char *text)
 *   notice (const char *text)
 *   show-panel (const char *id)
 *   show-view (void)
 *   show-rule-line (VtRules *rules, guint line)
 *   edit-file (GFile *file)
 *   char *get-unsaved-text (guint slot)
 *   gboolean keep-open (void)     from vt_workbench_may_close(); TRUE refuses
 */
#pragma once

#include <gtk/gtk.h>

#include "app/model/vt-display.h"
#include "app/model/vt-inputs.h"
#include "app/model/vt-playback.h"
#include "app/model/vt-selection.h"

#define VT_TYPE_WORKBENCH (vt_workbench_get_type ())
G_DECLARE_FINAL_TYPE (VtWorkbench, vt_workbench, VT, WORKBENCH, GObject)

VtWorkbench *vt_workbench_new (GtkApplication *application);

/* The parts live as long as the workbench, which outlives every panel. */
VtInputs *vt_workbench_get_inputs (VtWorkbench *self);
VtPlayback *vt_workbench_get_playback (VtWorkbench *self);
VtSelection *vt_workbench_get_selection (VtWorkbench *self);
VtDisplay *vt_workbench_get_display (VtWorkbench *self);

/* Every command is an action of the application, "app.NAME", so that it works from floating
 * panels too. */
GActionMap *vt_workbench_get_actions (VtWorkbench *self);

/* The parent for dialogs. */
GtkWindow *vt_workbench_get_window (VtWorkbench *self);

/* Shows plain @text in the info bar, until it is dismissed or another message comes. */
void vt_workbench_message (VtWorkbench *self, GtkMessageType type, const char *text);

/* Likewise for @error, unless it is a cancellation. */
void vt_workbench_report (VtWorkbench *self, const GError *error);

/* Shows a few words over the view for a moment: what was just toggled, saved or generated. */
void vt_workbench_notice (VtWorkbench *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Brings the panel with @id (see vt-panels.c) to the front, unhiding it. */
void vt_workbench_show_panel (VtWorkbench *self, const char *id);

/* Brings back the 3D view, if an enlarged panel has taken its place. */
void vt_workbench_show_view (VtWorkbench *self);

/* Each raises the editor: on a @line of @rules, or on a rule file, which need not parse. */
void vt_workbench_show_rule_line (VtWorkbench *self, VtRules *rules, guint line);
void vt_workbench_edit_file (VtWorkbench *self, GFile *file);

/* The editor's text of @slot's file, which need not parse; NULL if it is as saved. */
char *vt_workbench_get_unsaved_text (VtWorkbench *self, VtSlot slot);

/* Asks whoever holds unsaved work, who may run a dialog. Choosing other inputs never asks, so an
 * editor keeps a changed text open until it is saved or closed. */
gboolean vt_workbench_may_close (VtWorkbench *self);

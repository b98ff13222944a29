/* The selected bots, by index. Side by side, the same bots are selected in all panes. The
 * selection outlasts a change of recording, as long as there are as many bots.
 *
 * Properties:
 *   bots    notified too when only their pane changes
 *   place   the name of the place whose candidates are painted; NULL for the one in question
 */
#pragma once

#include "sim/vt-event.h"

#include <glib-object.h>

#define VT_TYPE_SELECTION (vt_selection_get_type ())
G_DECLARE_FINAL_TYPE (VtSelection, vt_selection, VT, SELECTION, GObject)

VtSelection *vt_selection_new (void);

/* The bot that was selected first, which panels that show a single bot show; or VT_NO_BOT. */
int vt_selection_get_bot (VtSelection *self);

/* The pane in which it was selected; always one that is on screen. */
guint vt_selection_get_pane (VtSelection *self);

const guint *vt_selection_get_bots (VtSelection *self, guint *count);
gboolean vt_selection_contains (VtSelection *self, guint bot);

/* Selects only @bot, or nothing for VT_NO_BOT. */
void vt_selection_set_bot (VtSelection *self, guint pane, int bot);
void vt_selection_set_bots (VtSelection *self, guint pane, const guint *bots, guint count);
void vt_selection_toggle (VtSelection *self, guint pane, guint bot);

const char *vt_selection_get_place (VtSelection *self);
void vt_selection_set_place (VtSelection *self, const char *name);

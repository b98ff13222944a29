/* Small drawings of one bot's states, for panels and for the charts that are built of them. */
#pragma once

#include "charts/vt-canvas.h"
#include "replay/vt-recording.h"

/* One bar that fills @box, split by the share of each state, with icons and percentages where
 * they fit. */
void vt_draw_state_shares (cairo_t *cr, VtBox box, const guint ticks[VT_N_STATES], VtTheme theme);

/* A strip of states over time, from vt_recording_list_spells(); @box spans ticks 0 to
 * @last_tick. */
void
vt_draw_state_strip (cairo_t *cr, VtBox box, const GArray *spells, guint last_tick, VtTheme theme);

/* The same for a chart, which has a canvas already. */
void vt_canvas_state_shares (VtCanvas *canvas, VtBox box, const guint ticks[VT_N_STATES]);
void vt_canvas_state_strip (VtCanvas *canvas, VtBox box, const GArray *spells, guint last_tick);

/* A line for each state that has any time, with its seconds and share; for a tooltip. */
char *vt_describe_state_shares (const char *heading, const guint ticks[VT_N_STATES]);

/* The bit of the state that lies at @share of the way along such a bar; 0 past its end. */
guint vt_state_shares_pick (const guint ticks[VT_N_STATES], double share);

/* The small picture that stands for an event, in the Timeline and the Events list alike. */
#pragma once

#include "charts/vt-palette.h"
#include "replay/vt-recording.h"

/* The event's kind and the team in whose colour it is drawn, as one number. */
int vt_event_symbol_of (const VtRecording *recording, const VtEvent *event);

/* Centred in the box from (0, 0) to (@width, @height). */
void vt_event_symbol_paint (cairo_t *cr, int symbol, double width, double height, VtTheme theme);

/* Whether the Timeline marks such events, and the keys stop at them: deaths and the flag's story.
 */
static inline gboolean
vt_event_is_marked (VtEventKind kind)
{
  return kind != VT_EVENT_MISS && kind != VT_EVENT_HIT && kind != VT_EVENT_RESPAWN;
}

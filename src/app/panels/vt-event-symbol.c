#include "app/panels/vt-event-symbol.h"

#include "charts/vt-icons.h"

#define SIZE 12

/* A death has the colour of the fallen, the end that of the winner, and a draw none. */
int
vt_event_symbol_of (const VtRecording *recording, const VtEvent *event)
{
  const VtOutcome *outcome = vt_recording_get_outcome (recording);
  int bot = event->other != VT_NO_BOT ? event->other : event->bot;
  guint team = VT_N_TEAMS;

  if (event->kind == VT_EVENT_END && outcome != NULL)
    team = outcome->winner;
  else if (bot != VT_NO_BOT)
    team = vt_recording_get_pose (recording, bot, 0).team;
  return (int) (team * VT_N_EVENT_KINDS + event->kind);
}

void
vt_event_symbol_paint (cairo_t *cr, int symbol, double width, double height, VtTheme theme)
{
  VtSymbol shape = vt_symbol_of_event (symbol % VT_N_EVENT_KINDS);
  VtTeam team = symbol / VT_N_EVENT_KINDS;
  VtColour colour =
      team < VT_N_TEAMS ? vt_palette_team (team, theme) : vt_palette_ink (VT_INK_NEUTRAL, theme);

  vt_icon_draw_symbol (cr, shape, colour, vt_palette_ink (VT_INK_PAPER, theme), width / 2,
                       height / 2, shape == VT_SYMBOL_DOT ? SIZE / 2 : SIZE);
}

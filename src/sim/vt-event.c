#include "sim/vt-event.h"

#include <glib/gi18n.h>

#include "base/vt-team.h"

const char *
vt_event_kind_name (VtEventKind kind)
{
  static const char *const names[VT_N_EVENT_KINDS] = { "miss",    "hit",     "kill",
                                                       "pickup",  "drop",    "end",
                                                       "capture", "respawn", "find" };

  return names[kind];
}

const char *
vt_winner_name (VtWinner winner)
{
  return winner == VT_WINNER_DRAW ? "draw" : vt_team_name ((VtTeam) winner);
}

const char *
vt_reason_name (VtReason reason)
{
  static const char *const names[VT_N_REASONS] = { "capture", "elimination", "timeout" };

  return names[reason];
}

const char *
vt_outcome_describe (const VtOutcome *outcome)
{
  gboolean red = outcome->winner == VT_WINNER_RED;

  if (outcome->reason == VT_REASON_TIMEOUT && outcome->winner == VT_WINNER_DRAW)
    return _("Draw: time ran out");
  if (outcome->reason == VT_REASON_TIMEOUT)
    return red ? _("Red wins with more captures") : _("Blue wins with more captures");
  if (outcome->winner == VT_WINNER_DRAW)
    return _("Draw: the last bots fell together");
  if (outcome->reason == VT_REASON_CAPTURE)
    return red ? _("Red wins by capture") : _("Blue wins by capture");
  return red ? _("Red wins by elimination") : _("Blue wins by elimination");
}

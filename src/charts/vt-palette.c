#include "charts/vt-palette.h"

#define N_STOPS 5

static const guint32 teams[VT_N_TEAMS][VT_N_THEMES] = {
  [VT_TEAM_RED] = { 0xc82c30, 0xe6464e },
  [VT_TEAM_BLUE] = { 0x225ed5, 0x4783f9 },
};

static const guint32 states[VT_N_STATES][VT_N_THEMES] = {
  [VT_STATE_ATTACK] = { 0xf08a1c, 0xff8e3f },  [VT_STATE_FLEE] = { 0xe8cf3a, 0xf5ec70 },
  [VT_STATE_EXPLORE] = { 0x58d3ec, 0x8fe6f5 }, [VT_STATE_CAMP] = { 0x2e9c79, 0x47c896 },
  [VT_STATE_SNEAK] = { 0x6a2c82, 0x8f4fb0 },   [VT_STATE_DEFEND] = { 0xaa93be, 0xbe9be1 },
};

static const guint32 inks[VT_N_INKS][VT_N_THEMES] = {
  [VT_INK_PAPER] = { 0xffffff, 0x2b2b2d },   [VT_INK_TEXT] = { 0x22252a, 0xeeeeec },
  [VT_INK_MUTED] = { 0x646a73, 0xa6a9ae },   [VT_INK_GRID] = { 0xe2e4e8, 0x424347 },
  [VT_INK_FLOOR] = { 0xf6f4ee, 0x4b4e55 },   [VT_INK_WALL] = { 0xa3a7ae, 0x1b1c1f },
  [VT_INK_WINDOW] = { 0xa9d8ee, 0x4a88a6 },  [VT_INK_FLAG] = { 0xf2b600, 0xffd23c },
  [VT_INK_GOOD] = { 0x00936f, 0x3ddba5 },    [VT_INK_BAD] = { 0xc8380f, 0xf2592e },
  [VT_INK_NEUTRAL] = { 0xb4b8bf, 0x74777e }, [VT_INK_A] = { 0x0a8497, 0x38bdd0 },
  [VT_INK_B] = { 0xcf7a10, 0xf0a23c },       [VT_INK_SELECTION] = { 0x22252a, 0xffffff },
  [VT_INK_HILL] = { 0xb9c596, 0x3c4a2e },
};

/* With alpha in the last byte. */
static const guint32 ramps[VT_N_RAMPS][N_STOPS] = {
  [VT_RAMP_PRESENCE] = { 0x8a63d200, 0x8a5cd08c, 0xc2449cc8, 0xf5823ce6, 0xffe04af5 },
  [VT_RAMP_DEATHS] = { 0xff8a5000, 0xfb7a4580, 0xee4d26bc, 0xd02412e0, 0xa50b0bf5 },
  [VT_RAMP_KILLS] = { 0x5fe3b400, 0x4bdcaa80, 0x22c898bc, 0x0aae84e0, 0x009070f5 },
  [VT_RAMP_DIFFERENCE] = { 0xd2740af0, 0xf0a23ca0, 0xd8d8d800, 0x38bdd0a0, 0x088398f0 },
  [VT_RAMP_MEASURE] = { 0x440154ff, 0x3b528bff, 0x21918cff, 0x5ec962ff, 0xfde725ff },
  [VT_RAMP_TEAMS] = { 0x225ed5d0, 0x4783f990, 0xd8d8d820, 0xe6464e90, 0xc82c30d0 },
};

static VtColour
from_rgba (guint32 rgba)
{
  return (VtColour){ (rgba >> 24) / 255.0, (rgba >> 16 & 0xff) / 255.0, (rgba >> 8 & 0xff) / 255.0,
                     (rgba & 0xff) / 255.0 };
}

static VtColour
from_rgb (guint32 rgb)
{
  return from_rgba (rgb << 8 | 0xff);
}

VtColour
vt_palette_team (VtTeam team, VtTheme theme)
{
  return from_rgb (teams[team][theme]);
}

VtColour
vt_palette_state (VtState state, VtTheme theme)
{
  return from_rgb (states[state][theme]);
}

VtColour
vt_palette_ink (VtInk ink, VtTheme theme)
{
  return from_rgb (inks[ink][theme]);
}

VtColour
vt_palette_ramp (VtRamp ramp, double share)
{
  double place = (share > 0 ? MIN (share, 1) : 0) * (N_STOPS - 1);
  int stop = MIN ((int) place, N_STOPS - 2);

  return vt_colour_mix (from_rgba (ramps[ramp][stop]), from_rgba (ramps[ramp][stop + 1]),
                        place - stop);
}

VtColour
vt_colour_mix (VtColour from, VtColour to, double share)
{
  return (VtColour){
    from.red + (to.red - from.red) * share,
    from.green + (to.green - from.green) * share,
    from.blue + (to.blue - from.blue) * share,
    from.alpha + (to.alpha - from.alpha) * share,
  };
}

VtColour
vt_colour_fade (VtColour colour, double alpha)
{
  colour.alpha *= alpha;
  return colour;
}

VtColour
vt_colour_contrast (VtColour ground)
{
  double luma = 0.299 * ground.red + 0.587 * ground.green + 0.114 * ground.blue;

  return from_rgb (luma > 0.55 ? 0x16181c : 0xffffff);
}

void
vt_colour_set_source (cairo_t *cr, VtColour colour)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, colour.alpha);
}

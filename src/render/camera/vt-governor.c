#include "render/camera/vt-governor.h"

#define FRAMES_TO_COARSEN 3
#define FRAMES_TO_REFINE 30
#define ROOM_TO_REFINE 0.6 /* of a frame's time, so that the finer level will fit too */

/* Scaling a picture up has a cost of its own, so a slightly lower resolution would gain nothing. */
static const VtFidelity levels[] = {
  { 0.6, 1, TRUE, 1 }, { 1.2, 1, TRUE, 1 },   { 2, 1, FALSE, 1 },     { 4, 1, FALSE, 1 },
  { 6, 1, FALSE, 1 },  { 7, 0.55, FALSE, 1 }, { 10, 0.35, FALSE, 1 },
};

VtFidelity
vt_fidelity_full (void)
{
  return levels[0];
}

VtGovernor
vt_governor_for_software (void)
{
  return (VtGovernor){ .level = 3 };
}

VtFidelity
vt_governor_get_fidelity (const VtGovernor *governor)
{
  return levels[governor->level];
}

void
vt_governor_report (VtGovernor *governor, double seconds, double rate)
{
  /* One stall, such as for compiling a shader, says little about the level. */
  seconds = MIN (seconds, 1.6 / rate);
  governor->n_frames++;
  governor->mean += (seconds - governor->mean) / MIN (governor->n_frames, 8);

  if (governor->n_frames >= FRAMES_TO_COARSEN && governor->mean * rate > 1
      && governor->level + 1 < G_N_ELEMENTS (levels))
    *governor = (VtGovernor){ .level = governor->level + 1 };
  else if (governor->n_frames >= FRAMES_TO_REFINE && governor->mean * rate < ROOM_TO_REFINE
           && governor->level > 0)
    *governor = (VtGovernor){ .level = governor->level - 1 };
}

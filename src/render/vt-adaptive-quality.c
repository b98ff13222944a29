#include "render/vt-adaptive-quality.h"

#define FRAMES_TO_COARSEN 3
#define FRAMES_TO_REFINE 30
#define MAX_FAILURES 6     /* each doubles those frames */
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

VtAdaptiveQuality
vt_adaptive_quality_for_software (void)
{
  return (VtAdaptiveQuality){ .level = 3 };
}

VtFidelity
vt_adaptive_quality_get_fidelity (const VtAdaptiveQuality *adaptive)
{
  return levels[adaptive->level];
}

void
vt_adaptive_quality_report (VtAdaptiveQuality *adaptive, double seconds, double rate, double cap)
{
  double aim = levels[adaptive->level].resolution < 1 ? rate : MAX (rate, cap);

  /* One stall, such as for compiling a shader, says little about the level. */
  seconds = MIN (seconds, 1.6 / rate);
  adaptive->n_frames++;
  adaptive->mean += (seconds - adaptive->mean) / MIN (adaptive->n_frames, 8);

  if (adaptive->is_trial && adaptive->n_frames >= FRAMES_TO_REFINE)
    {
      adaptive->is_trial = FALSE;
      adaptive->n_failures = 0;
    }

  if (adaptive->n_frames >= FRAMES_TO_COARSEN && adaptive->mean * rate > 1
      && adaptive->level + 1 < G_N_ELEMENTS (levels))
    *adaptive = (VtAdaptiveQuality){ .level = adaptive->level + 1,
                                     .n_failures = MIN (adaptive->n_failures + adaptive->is_trial,
                                                        MAX_FAILURES) };
  else if (adaptive->n_frames >= (guint) FRAMES_TO_REFINE << adaptive->n_failures
           && adaptive->mean * aim < ROOM_TO_REFINE && adaptive->level > 0)
    *adaptive = (VtAdaptiveQuality){ .level = adaptive->level - 1,
                                     .is_trial = TRUE,
                                     .n_failures = adaptive->n_failures };
}

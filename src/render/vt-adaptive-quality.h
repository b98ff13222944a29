/* Adaptive quality: while the camera moves, gives up detail and then resolution for a target frame
 * rate. It steps through fixed levels by the mean time of recent frames, with hysteresis. */
#pragma once

#include "render/scene/vt-frame.h"

/* All zeros starts at the finest level. */
typedef struct
{
  guint level;
  double mean;       /* seconds a frame at this level */
  guint n_frames;    /* at this level */
  gboolean is_trial; /* it has come from a coarser level */
  guint n_failures;  /* trials in a row that were given up at once */
} VtAdaptiveQuality;

/* For a camera that stands still. */
VtFidelity vt_fidelity_full (void);

/* It starts where a software renderer is likely to end up. */
VtAdaptiveQuality vt_adaptive_quality_for_software (void);

VtFidelity vt_adaptive_quality_get_fidelity (const VtAdaptiveQuality *adaptive);

/* Learns that a frame at its fidelity took @seconds. Anything is given up for @rate frames a
 * second. Resolution is taken back as soon as that allows, but detail only with the @cap in reach.
 */
void
vt_adaptive_quality_report (VtAdaptiveQuality *adaptive, double seconds, double rate, double cap);

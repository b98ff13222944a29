/* Trades detail and resolution for a target frame rate while the camera moves. */
#pragma once

#include <glib.h>

/* How well to draw. */
typedef struct
{
  double error;      /* pixels by which the terrain may be wrong */
  double resolution; /* of the picture's width and height, up to 1 */
  gboolean textured; /* with the detail texture, and mipmaps */
  guint stride;      /* without level of detail: every so many rows and columns are drawn */
} VtFidelity;

/* All zeros starts at the finest level. */
typedef struct
{
  guint level;
  double mean;    /* seconds a frame at this level */
  guint n_frames; /* at this level */
} VtGovernor;

/* For a camera that stands still. */
VtFidelity vt_fidelity_full (void);

/* A governor that starts where a software renderer is likely to end up. */
VtGovernor vt_governor_for_software (void);

VtFidelity vt_governor_get_fidelity (const VtGovernor *governor);

/* Learns that a frame at its fidelity took @seconds, when the aim is @rate frames a second. */
void vt_governor_report (VtGovernor *governor, double seconds, double rate);

/* Where bots have been, as lines simplified by a sliding window. They are worked out as far as they
 * are asked for, and kept. */
#pragma once

#include "replay/vt-recording.h"

typedef struct _VtTrails VtTrails;

typedef struct
{
  VtPoint position;
  guint tick;
  VtState state; /* on the way here */
} VtTrailPoint;

VtTrails *vt_trails_new (void);
void vt_trails_free (VtTrails *trails);

/* The corners of @bot's trail from about @first_tick up to @last_tick, in order. They are valid
 * until the next call. */
const VtTrailPoint *vt_trails_get (VtTrails *trails,
                                   VtRecording *recording,
                                   guint bot,
                                   guint first_tick,
                                   guint last_tick,
                                   guint *count);

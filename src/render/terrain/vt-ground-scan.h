/* The ground under the texels of a picture from above, row by row. The interpolation is bilinear,
 * and separable: down once for a whole row, and then across. */
#pragma once

#include "render/terrain/vt-heightfield.h"

/* Four numbers that the processor works on at once. They may lie wherever a float may. */
typedef float VtFloats __attribute__ ((vector_size (4 * sizeof (float)), aligned (4)));

typedef union
{
  struct
  {
    float height, bed;     /* of the surface, and of what lies under any water */
    float depth;           /* into the nearest wall; negative where bots can walk */
    float haze;            /* from 0 to 1 */
    float east, up, south; /* the normal */
  };
  VtFloats halves[2];
} VtGroundSample;

/* The picture covers the heightfield's bounds. */
typedef struct _VtGroundScan VtGroundScan;

VtGroundScan *vt_ground_scan_new (const VtTerrain *terrain,
                                  const VtHeightfield *heightfield,
                                  guint columns,
                                  guint rows);
void vt_ground_scan_free (VtGroundScan *scan);

/* One sample for each column, good until the next call. */
const VtGroundSample *vt_ground_scan_row (VtGroundScan *scan, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtGroundScan, vt_ground_scan_free)

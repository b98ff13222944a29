#include "render/terrain/vt-ground-scan.h"

#include "render/terrain/vt-bilinear.h"

struct _VtGroundScan
{
  const VtTerrain *terrain;
  const VtHeightfield *heightfield;
  guint columns, rows;
  VtGridSpot *spots;      /* of the texels, along a row of the heightfield */
  VtGroundSample *coarse; /* at the heightfield's columns */
  VtGroundSample *fine;   /* at the picture's */
};

VtGroundScan *
vt_ground_scan_new (const VtTerrain *terrain,
                    const VtHeightfield *heightfield,
                    guint columns,
                    guint rows)
{
  VtGroundScan *scan = g_new (VtGroundScan, 1);

  *scan = (VtGroundScan){ terrain, heightfield, columns, rows };
  scan->spots = g_new (VtGridSpot, columns);
  scan->coarse = g_new (VtGroundSample, heightfield->columns + columns);
  scan->fine = scan->coarse + heightfield->columns;
  for (guint x = 0; x < columns; x++)
    scan->spots[x] = vt_grid_locate (heightfield->columns, heightfield->rows,
                                     (x + 0.5) * (heightfield->columns - 1) / columns, 0);
  return scan;
}

void
vt_ground_scan_free (VtGroundScan *scan)
{
  g_free (scan->spots);
  g_free (scan->coarse);
  g_free (scan);
}

static inline VtGroundSample
read_vertex (const VtGroundScan *scan, guint index)
{
  const VtHeightfieldVertex *vertex = &scan->heightfield->vertices[index];
  VtFloats normal = { vertex->normal[0], vertex->normal[1], vertex->normal[2] };
  VtFloats rest = { vertex->position.y, scan->terrain->heights[index],
                    scan->terrain->wall_depths[index], vertex->haze * (1.0f / G_MAXINT8) };

  return (VtGroundSample){ .halves = { rest, normal * (1.0f / G_MAXINT8) } };
}

static inline VtGroundSample
mix (VtGroundSample from, VtGroundSample to, float share)
{
  from.halves[0] += (to.halves[0] - from.halves[0]) * share;
  from.halves[1] += (to.halves[1] - from.halves[1]) * share;
  return from;
}

const VtGroundSample *
vt_ground_scan_row (VtGroundScan *scan, guint row)
{
  const VtHeightfield *heightfield = scan->heightfield;
  VtGridSpot start = vt_grid_locate (heightfield->columns, heightfield->rows, 0,
                                     (row + 0.5) * (heightfield->rows - 1) / scan->rows);

  for (guint x = 0; x < heightfield->columns; x++)
    scan->coarse[x] =
        mix (read_vertex (scan, start.index + x), read_vertex (scan, start.below + x), start.down);
  for (guint x = 0; x < scan->columns; x++)
    {
      const VtGroundSample *left = &scan->coarse[scan->spots[x].index];

      scan->fine[x] = mix (left[0], left[1], scan->spots[x].right);
    }
  return scan->fine;
}

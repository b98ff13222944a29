/* Where bots were, died and killed from: counts on a grid over a map. */
#pragma once

#include "replay/vt-recording.h"

typedef enum
{
  VT_HEAT_PRESENCE, /* bot ticks */
  VT_HEAT_DEATHS,
  VT_HEAT_KILLS, /* where the killer stood */
  VT_N_HEAT_KINDS,
} VtHeatKind;

/* Cell (column, row) is the square from origin + cell_size * (column, row). Equal bounds give equal
 * grids. Counts are whole numbers, so their sums are exact in any order. */
typedef struct
{
  VtPoint origin;
  double cell_size; /* metres */
  guint columns, rows;
  double *cells[VT_N_HEAT_KINDS]; /* row by row */
} VtHeatmap;

/* The part of a recording to count. */
typedef struct
{
  guint teams;                 /* a bit for each VtTeam */
  guint states;                /* a bit for each VtState */
  int bot;                     /* an index, or VT_NO_BOT for all */
  guint first_tick, last_tick; /* both included */
} VtHeatFilter;

/* The filter that lets everything through. */
VtHeatFilter vt_heat_filter_all (void);

/* The name in files and commands; never translated. */
const char *vt_heat_kind_name (VtHeatKind kind);

/* Heatmaps are filled by one thread, and may then be shared. */
VtHeatmap *vt_heatmap_new (VtBounds bounds);
VtHeatmap *vt_heatmap_copy (const VtHeatmap *heatmap);
VtHeatmap *vt_heatmap_ref (VtHeatmap *heatmap);
void vt_heatmap_unref (VtHeatmap *heatmap);

/* @filter may be NULL. A death counts by the victim's team and state, a kill by the killer's. */
VtHeatmap *vt_heatmap_from_recording (const VtRecording *recording, const VtHeatFilter *filter);

/* For each kind, a cell's share of all of @a less its share of all of @b: from -1 to 1. Both are
 * of one map. */
VtHeatmap *vt_heatmap_difference (const VtHeatmap *a, const VtHeatmap *b);

/* Adds @other, which is of the same map. */
void vt_heatmap_add_heatmap (VtHeatmap *heatmap, const VtHeatmap *other);

double vt_heatmap_total (const VtHeatmap *heatmap, VtHeatKind kind);
VtBounds vt_heatmap_get_bounds (const VtHeatmap *heatmap);

/* What to paint, for each cell: the counts blurred so that a lone death is a visible spot, and
 * scaled so that few spots saturate. From 0 to 1, or from -1 to 1 for a difference. Free it with
 * g_free(). */
float *vt_heatmap_intensities (const VtHeatmap *heatmap, VtHeatKind kind);

/* A circle that holds much of the heat. */
typedef struct
{
  VtPoint centre;
  double radius;
  double share; /* of the total */
} VtHotSpot;

/* Finds up to @limit spots that do not overlap, hottest first, and returns their number. */
guint vt_heatmap_find_hot_spots (const VtHeatmap *heatmap,
                                 VtHeatKind kind,
                                 VtHotSpot *spots,
                                 guint limit);

/* The index of the cell that holds @point, or of the nearest one. */
static inline guint
vt_heatmap_cell_at (const VtHeatmap *heatmap, VtPoint point)
{
  double column = (point.x - heatmap->origin.x) / heatmap->cell_size;
  double row = (point.y - heatmap->origin.y) / heatmap->cell_size;

  return (row > 0 ? (guint) MIN (row, heatmap->rows - 1) : 0) * heatmap->columns
         + (column > 0 ? (guint) MIN (column, heatmap->columns - 1) : 0);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtHeatmap, vt_heatmap_unref)

/* Level of detail by longest-edge bisection, a right-triangulated irregular network as in ROAM:
 * which of a heightfield's vertices are in use, and the triangles between them.
 *
 * A chunk starts as two right triangles, and a triangle is halved across its long side when the
 * vertex in the middle of that side is in use. Each chunk asks for the vertices that its distance
 * calls for. Using a vertex uses those that it depends on, in the next chunk too, so no cracks can
 * open. */
#pragma once

#include "render/terrain/vt-heightfield.h"

typedef struct _VtTerrainLod VtTerrainLod;

/* @heightfield must outlive it. */
VtTerrainLod *vt_terrain_lod_new (const VtHeightfield *heightfield);
void vt_terrain_lod_free (VtTerrainLod *lod);

/* Lets the surface be wrong by @tolerance metres for each metre that it is from @eye. */
void vt_terrain_lod_choose (VtTerrainLod *lod, graphene_point3d_t eye, double tolerance);

/* Uses every @stride-th row and column, a power of two up to VT_CHUNK_CELLS. */
void vt_terrain_lod_thin (VtTerrainLod *lod, guint stride);

/* Appends three guint32 vertex indices for each triangle of @chunk,
 * anticlockwise as seen from outside. */
void vt_terrain_lod_list_triangles (const VtTerrainLod *lod, guint chunk, GArray *indices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTerrainLod, vt_terrain_lod_free)

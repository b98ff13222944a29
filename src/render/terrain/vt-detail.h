/* Level of detail: which of a relief's shared vertices are in use, and the triangles between them.
 *
 * A chunk starts as two right triangles, and a triangle is halved across its long side when the
 * vertex in the middle of that side is in use. Each chunk asks for the vertices that its distance
 * calls for. Using a vertex uses those that it depends on, in the next chunk too, so no cracks can
 * open. */
#pragma once

#include "render/terrain/vt-relief.h"

typedef struct _VtDetail VtDetail;

/* @relief must outlive it. */
VtDetail *vt_detail_new (const VtRelief *relief);
void vt_detail_free (VtDetail *detail);

/* Lets the surface be wrong by @tolerance metres for each metre that it is from @eye. */
void vt_detail_choose (VtDetail *detail, graphene_point3d_t eye, double tolerance);

/* Uses every @stride-th row and column, a power of two up to VT_CHUNK_CELLS. */
void vt_detail_thin (VtDetail *detail, guint stride);

/* Appends three guint32 vertex indices for each triangle of @chunk,
 * anticlockwise as seen from outside. */
void vt_detail_list_triangles (const VtDetail *detail, guint chunk, GArray *indices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtDetail, vt_detail_free)

/* Packs a region's triangulation into a mesh, with the indices that find points and walls in it. */
#pragma once

#include "navigation/vt-mesh.h"

VtMesh *vt_mesh_new (const VtRegion *region, GCancellable *cancellable, GError **error);
void vt_mesh_free (VtMesh *mesh);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMesh, vt_mesh_free)

/* All that a map looks like, prepared without OpenGL so that a worker can do it. Immutable once
 * built, and shared by threads and views. */
#pragma once

#include "render/scene/vt-models.h"
#include "render/terrain/vt-shadow-map.h"

typedef struct
{
  VtSpace *space;
  VtMap *map; /* the space's */
  VtHeightfield *heightfield;
  VtProps *props;
  VtShadowMap *shadow_map;

  /* Each has alpha, and rows without padding. */
  GdkPixbuf *grounds[VT_N_SUNS]; /* see vt_bake_ground_textures() */
  GdkPixbuf *detail;
  GdkPixbuf *decal; /* may be NULL */

  GArray *models;
  VtSolidPart model_parts[VT_N_MODELS];

  graphene_box_t box; /* around heightfield and props */
  gboolean is_draft;
} VtScenery;

/* @resolution is as for vt_terrain_new(). */
VtScenery *
vt_scenery_new (VtSpace *space, guint resolution, GCancellable *cancellable, GError **error);

/* At the usual resolution, in about a third of the time: the ground's colours and shadows are
 * coarse. */
VtScenery *vt_scenery_new_draft (VtSpace *space, GCancellable *cancellable, GError **error);
VtScenery *vt_scenery_ref (VtScenery *scenery);
void vt_scenery_unref (VtScenery *scenery);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtScenery, vt_scenery_unref)

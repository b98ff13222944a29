/* All that a map looks like, prepared without OpenGL so that a worker can do it. Shared by threads
 * and views, and immutable but that its lighting under each sun is baked when first asked for. */
#pragma once

#include "render/scene/vt-models.h"
#include "render/terrain/vt-shadow-map.h"

/* What depends on the sun. */
typedef struct
{
  VtShadowMap *shadow_map;
  GdkPixbuf *ground; /* see vt_bake_ground_texture() */
} VtLighting;

typedef struct
{
  VtSpace *space;
  VtMap *map; /* the space's */
  VtTerrain *terrain;
  VtHeightfield *heightfield;
  VtProps *props;
  VtLighting *lightings[VT_N_SUNS]; /* private */

  /* Each has alpha, and rows without padding. */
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

/* At the usual resolution, and quick to light: the ground's colours and shadows are coarse. */
VtScenery *vt_scenery_new_draft (VtSpace *space, GCancellable *cancellable, GError **error);
VtScenery *vt_scenery_ref (VtScenery *scenery);
void vt_scenery_unref (VtScenery *scenery);

/* The first call for a sun takes longer than making the scenery did, so a window leaves it to a
 * worker. */
const VtLighting *vt_scenery_get_lighting (VtScenery *scenery, guint sun);

/* Whether that call is over. */
gboolean vt_scenery_is_lit (const VtScenery *scenery, guint sun);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtScenery, vt_scenery_unref)

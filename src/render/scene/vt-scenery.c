#include "render/scene/vt-scenery.h"

#include "render/terrain/vt-ground-texture.h"

#define MAX_DECAL_SIZE 2048

static GdkPixbuf *
prepare_decal (const GdkPixbuf *decal)
{
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_scale_simple (
      decal, MIN (gdk_pixbuf_get_width (decal), MAX_DECAL_SIZE),
      MIN (gdk_pixbuf_get_height (decal), MAX_DECAL_SIZE), GDK_INTERP_BILINEAR);

  return gdk_pixbuf_add_alpha (small, FALSE, 0, 0, 0);
}

static void
find_box (VtScenery *scenery)
{
  const GArray *parts = scenery->props->parts;

  scenery->box = scenery->heightfield->chunks[0];
  for (guint i = 0; i < scenery->heightfield->n_chunks; i++)
    graphene_box_union (&scenery->box, &scenery->heightfield->chunks[i], &scenery->box);
  for (guint i = 0; i < parts->len; i++)
    graphene_box_union (&scenery->box, &g_array_index (parts, VtSolidPart, i).box, &scenery->box);
}

VtScenery *
vt_scenery_new (VtMap *map, guint resolution, GCancellable *cancellable, GError **error)
{
  g_autoptr (VtTerrain) terrain = vt_terrain_new (map, resolution);
  g_autoptr (VtScenery) scenery = g_atomic_rc_box_new0 (VtScenery);

  scenery->map = vt_map_ref (map);
  scenery->heightfield = vt_heightfield_new (terrain, map->bounds);
  scenery->props = vt_props_new (map, terrain, scenery->heightfield, error);
  if (scenery->props == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  scenery->shadow_map = vt_shadow_map_new (scenery->heightfield, scenery->props);
  scenery->ground = vt_bake_ground_texture (terrain, scenery->heightfield, scenery->shadow_map);
  g_clear_pointer (&scenery->shadow_map->surround, g_free);
  scenery->detail = vt_bake_detail_texture (terrain);
  if (terrain->decal != NULL)
    scenery->decal = prepare_decal (terrain->decal);
  scenery->models = vt_models_build (scenery->model_parts);
  find_box (scenery);
  return g_steal_pointer (&scenery);
}

VtScenery *
vt_scenery_ref (VtScenery *scenery)
{
  return g_atomic_rc_box_acquire (scenery);
}

static void
clear_scenery (gpointer data)
{
  VtScenery *scenery = data;

  vt_map_unref (scenery->map);
  vt_heightfield_free (scenery->heightfield);
  g_clear_pointer (&scenery->props, vt_props_free);
  g_clear_pointer (&scenery->shadow_map, vt_shadow_map_free);
  g_clear_object (&scenery->ground);
  g_clear_object (&scenery->detail);
  g_clear_object (&scenery->decal);
  g_clear_pointer (&scenery->models, g_array_unref);
}

void
vt_scenery_unref (VtScenery *scenery)
{
  g_atomic_rc_box_release_full (scenery, clear_scenery);
}

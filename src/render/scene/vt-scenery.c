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

static VtScenery *
build (VtSpace *space,
       guint resolution,
       gboolean is_draft,
       GCancellable *cancellable,
       GError **error)
{
  VtMap *map = vt_space_get_map (space);
  g_autoptr (VtTerrain) terrain = vt_terrain_new (map, resolution);
  g_autoptr (VtScenery) scenery = g_atomic_rc_box_new0 (VtScenery);

  scenery->space = vt_space_ref (space);
  scenery->map = map;
  scenery->is_draft = is_draft;
  scenery->heightfield = vt_heightfield_new (terrain, map->bounds);
  scenery->props = vt_props_new (map, terrain, scenery->heightfield, error);
  if (scenery->props == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  scenery->shadow_map =
      vt_shadow_map_new (space, terrain, scenery->heightfield, scenery->props, is_draft);
  vt_bake_ground_textures (terrain, scenery->heightfield, scenery->shadow_map, scenery->grounds);
  vt_shadow_map_trim (scenery->shadow_map);
  scenery->detail = vt_bake_detail_texture (terrain);
  if (terrain->decal != NULL)
    scenery->decal = prepare_decal (terrain->decal);
  scenery->models = vt_models_build (scenery->model_parts);
  find_box (scenery);
  return g_steal_pointer (&scenery);
}

VtScenery *
vt_scenery_new (VtSpace *space, guint resolution, GCancellable *cancellable, GError **error)
{
  return build (space, resolution, FALSE, cancellable, error);
}

VtScenery *
vt_scenery_new_draft (VtSpace *space, GCancellable *cancellable, GError **error)
{
  return build (space, 0, TRUE, cancellable, error);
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

  vt_space_unref (scenery->space);
  vt_heightfield_free (scenery->heightfield);
  g_clear_pointer (&scenery->props, vt_props_free);
  g_clear_pointer (&scenery->shadow_map, vt_shadow_map_free);
  for (guint sun = 0; sun < VT_N_SUNS; sun++)
    g_clear_object (&scenery->grounds[sun]);
  g_clear_object (&scenery->detail);
  g_clear_object (&scenery->decal);
  g_clear_pointer (&scenery->models, g_array_unref);
}

void
vt_scenery_unref (VtScenery *scenery)
{
  g_atomic_rc_box_release_full (scenery, clear_scenery);
}

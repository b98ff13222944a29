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
  VtTerrain *terrain = vt_terrain_new (map, resolution);
  g_autoptr (VtScenery) scenery = g_atomic_rc_box_new0 (VtScenery);

  scenery->space = vt_space_ref (space);
  scenery->map = map;
  scenery->terrain = terrain;
  scenery->is_draft = is_draft;
  scenery->heightfield = vt_heightfield_new (terrain, map->bounds);
  scenery->props = vt_props_new (map, terrain, scenery->heightfield, error);
  if (scenery->props == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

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

const VtLighting *
vt_scenery_get_lighting (VtScenery *scenery, guint sun)
{
  if (g_once_init_enter (&scenery->lightings[sun]))
    {
      VtLighting *lighting = g_new (VtLighting, 1);

      lighting->shadow_map =
          vt_shadow_map_new (scenery->space, sun, scenery->terrain, scenery->heightfield,
                             scenery->props, scenery->is_draft);
      lighting->ground =
          vt_bake_ground_texture (scenery->terrain, scenery->heightfield, lighting->shadow_map);
      vt_shadow_map_trim (lighting->shadow_map);
      g_once_init_leave (&scenery->lightings[sun], lighting);
    }
  return scenery->lightings[sun];
}

gboolean
vt_scenery_is_lit (const VtScenery *scenery, guint sun)
{
  return g_atomic_pointer_get (&scenery->lightings[sun]) != NULL;
}

static void
free_lighting (VtLighting *lighting)
{
  vt_shadow_map_free (lighting->shadow_map);
  g_object_unref (lighting->ground);
  g_free (lighting);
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
  vt_terrain_free (scenery->terrain);
  vt_heightfield_free (scenery->heightfield);
  g_clear_pointer (&scenery->props, vt_props_free);
  for (guint sun = 0; sun < VT_N_SUNS; sun++)
    g_clear_pointer (&scenery->lightings[sun], free_lighting);
  g_clear_object (&scenery->detail);
  g_clear_object (&scenery->decal);
  g_clear_pointer (&scenery->models, g_array_unref);
}

void
vt_scenery_unref (VtScenery *scenery)
{
  g_atomic_rc_box_release_full (scenery, clear_scenery);
}

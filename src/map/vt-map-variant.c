/* A map as a replay stores it: a dictionary, to which later versions may add entries. */
#include "map/vt-map-private.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "map/vt-look.h"
#include "map/vt-map-limits.h"

static void
add_entry (GVariantBuilder *entries, const char *key, GVariant *value)
{
  g_variant_builder_add (entries, "{sv}", key, value);
}

GVariant *
vt_map_to_variant (const VtMap *map)
{
  VtBounds bounds = map->bounds;
  GVariantBuilder entries, labels;

  g_variant_builder_init (&labels, G_VARIANT_TYPE ("a(sdd)"));
  for (guint i = 0; i < map->n_labels; i++)
    g_variant_builder_add (&labels, "(sdd)", map->labels[i].name, map->labels[i].position.x,
                           map->labels[i].position.y);

  g_variant_builder_init (&entries, G_VARIANT_TYPE_VARDICT);
  add_entry (&entries, "name", g_variant_new_string (map->name));
  add_entry (&entries, "scale", g_variant_new_double (map->scale));
  add_entry (&entries, "bounds",
             g_variant_new ("(dddd)", bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y));
  add_entry (&entries, "walkable", vt_region_to_variant (map->walkable));
  if (map->see_through != NULL)
    add_entry (&entries, "see_through", vt_region_to_variant (map->see_through));
  if (map->look->buildings != NULL)
    add_entry (&entries, "buildings", vt_region_to_variant (map->look->buildings));
  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    if (map->marked[marker])
      add_entry (&entries, vt_marker_name (marker),
                 g_variant_new ("(dd)", map->markers[marker].x, map->markers[marker].y));
  add_entry (&entries, "labels", g_variant_builder_end (&labels));
  add_entry (&entries, "shapes", g_variant_new_uint32 (map->n_shapes));
  add_entry (&entries, "outline", g_variant_new_boolean (map->has_outline));
  add_entry (&entries, "obstacle_area", g_variant_new_double (map->obstacle_area));
  add_entry (&entries, "look", vt_look_to_variant (map->look));
  return g_variant_builder_end (&entries);
}

static gboolean
refuse (GError **error)
{
  return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0, _("The stored map is damaged"));
}

static gboolean
read_facts (VtMap *map, GVariant *variant, GError **error)
{
  VtBounds bounds;

  if (!g_variant_lookup (variant, "scale", "d", &map->scale)
      || !g_variant_lookup (variant, "shapes", "u", &map->n_shapes)
      || !g_variant_lookup (variant, "outline", "b", &map->has_outline)
      || !g_variant_lookup (variant, "obstacle_area", "d", &map->obstacle_area)
      || !g_variant_lookup (variant, "bounds", "(dddd)", &bounds.min.x, &bounds.min.y,
                            &bounds.max.x, &bounds.max.y))
    return refuse (error);
  if (!(map->scale >= VT_MAP_MIN_SCALE && map->scale <= VT_MAP_MAX_SCALE)
      || !isfinite (map->obstacle_area) || !vt_map_allows_point (bounds.min)
      || !vt_map_allows_point (bounds.max))
    return refuse (error);
  return vt_map_set_bounds (map, bounds, error);
}

/* Leaves @region alone if @variant has no such @key. */
static gboolean
read_region (VtMap *map, GVariant *variant, const char *key, VtRegion **region, GError **error)
{
  const double slack = 1e-6;
  g_autoptr (GVariant) stored = NULL;
  VtBounds bounds;

  if (!g_variant_lookup (variant, key, "@" VT_REGION_VARIANT_TYPE, &stored))
    return TRUE;
  /* Half as much again leaves room for the offsets of the rings. */
  if (g_variant_get_size (stored) > VT_MAP_MAX_VERTICES * sizeof (VtPoint) * 3 / 2)
    return vt_map_refuse_vertices (map->name, error);
  *region = vt_region_from_variant (stored, error);
  if (*region == NULL)
    return FALSE;

  bounds = vt_region_bounds (*region);
  if (bounds.min.x < map->bounds.min.x - slack || bounds.min.y < map->bounds.min.y - slack
      || bounds.max.x > map->bounds.max.x + slack || bounds.max.y > map->bounds.max.y + slack)
    return refuse (error);
  return TRUE;
}

static gboolean
read_places (VtMap *map, GVariant *variant, GError **error)
{
  g_autoptr (GVariantIter) labels = NULL;
  const char *name;
  VtPoint position;

  for (VtMarker marker = 0; marker < VT_N_MARKERS; marker++)
    {
      VtPoint *place = &map->markers[marker];

      map->marked[marker] =
          g_variant_lookup (variant, vt_marker_name (marker), "(dd)", &place->x, &place->y);
      if (!vt_map_allows_point (*place))
        return refuse (error);
    }

  if (!g_variant_lookup (variant, "labels", "a(sdd)", &labels))
    return refuse (error);
  while (g_variant_iter_next (labels, "(&sdd)", &name, &position.x, &position.y))
    {
      if (!vt_map_allows_point (position))
        return refuse (error);
      if (!vt_map_add_label (map, name, position, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_map (VtMap *map, GVariant *variant, GError **error)
{
  g_autoptr (GVariant) look = g_variant_lookup_value (variant, "look", G_VARIANT_TYPE_VARDICT);

  if (!read_facts (map, variant, error) || !read_places (map, variant, error)
      || !read_region (map, variant, "walkable", &map->walkable, error)
      || !read_region (map, variant, "see_through", &map->see_through, error)
      || !read_region (map, variant, "buildings", &map->look->buildings, error))
    return FALSE;
  if (map->walkable == NULL || look == NULL)
    return refuse (error);
  return vt_look_read_variant (map->look, look, error);
}

VtMap *
vt_map_from_variant (GVariant *variant, GError **error)
{
  g_autoptr (VtMap) map = NULL;
  const char *name;

  if (!g_variant_is_of_type (variant, G_VARIANT_TYPE_VARDICT)
      || !g_variant_lookup (variant, "name", "&s", &name))
    {
      refuse (error);
      return NULL;
    }
  map = vt_map_new (name, NULL);
  return read_map (map, variant, error) ? g_steal_pointer (&map) : NULL;
}

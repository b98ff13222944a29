#include "app/model/vt-map-fault.h"

#include "base/vt-error.h"
#include "space/vt-markers.h"

static guint
list_markers (const VtMap *map, VtLabel markers[VT_MAX_MARKERS])
{
  guint count = 0;

  for (VtMarker base = 0; base < VT_MARKER_FLAG; base++)
    if (map->marked[base])
      markers[count++].position = map->markers[base];
  return count + vt_map_get_flag_sites (map, markers + count);
}

/* The component that holds the most markers; of those, the largest. */
static int
find_arena (const int *components, guint count)
{
  guint most = 0;
  int arena = 0;

  for (guint i = 0; i < count; i++)
    {
      guint votes = 0;

      for (guint k = 0; k < count; k++)
        votes += components[k] == components[i] && components[k] >= 0;
      if (votes > most || (votes > 0 && votes == most && components[i] < arena))
        {
          most = votes;
          arena = components[i];
        }
    }
  return arena;
}

static void
add_component (const VtNavigation *navigation, int component, GArray *points, GArray *rings)
{
  const VtRegion *area = vt_navigation_get_area (navigation);

  for (const VtRing *ring = area->rings; ring < area->rings + area->n_rings; ring++)
    if (vt_navigation_component_at (navigation, area->points[ring->first]) == component)
      {
        g_array_append_vals (rings, &(VtRing){ points->len, ring->count, ring->polygon }, 1);
        g_array_append_vals (points, &area->points[ring->first], ring->count);
      }
}

static void
locate (VtMapFault *fault, const VtMap *map, const VtNavigation *navigation, double radius)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));
  VtLabel markers[VT_MAX_MARKERS];
  int components[VT_MAX_MARKERS], arena;
  guint count = list_markers (map, markers);

  for (guint i = 0; i < count; i++)
    {
      VtPoint at = markers[i].position, nearest = vt_navigation_nearest (navigation, at, -1);
      gboolean is_free = vt_point_distance (at, nearest) <= 1.01 * radius
                         || vt_region_contains (map->walkable, at);

      components[i] = is_free ? vt_navigation_component_at (navigation, nearest) : -1;
    }
  arena = find_arena (components, count);
  for (guint i = 0; i < count; i++)
    {
      guint first = 0;

      if (components[i] == arena)
        continue;
      g_array_append_val (fault->markers, markers[i].position);
      while (components[first] != components[i])
        first++;
      if (first == i && components[i] >= 0)
        add_component (navigation, components[i], points, rings);
    }
  fault->pockets = vt_region_new_take (points, rings);
}

VtMapFault *
vt_map_fault_find (const VtMap *map, double radius, const GError *error)
{
  VtMapFault *fault = g_new0 (VtMapFault, 1);
  guint pieces = VT_PIECES_FOR_PLAY;
  g_autoptr (VtNavigation) navigation =
      map != NULL && g_error_matches (error, VT_ERROR, VT_ERROR_INVALID)
          ? vt_navigation_new_for_radius (map->walkable, radius, &pieces, NULL, NULL)
          : NULL;

  fault->message = g_strdup (error->message);
  fault->markers = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  if (navigation != NULL && vt_navigation_get_area (navigation)->n_rings > 0)
    locate (fault, map, navigation, radius);
  return fault;
}

void
vt_map_fault_free (VtMapFault *fault)
{
  g_free (fault->message);
  g_array_unref (fault->markers);
  g_clear_pointer (&fault->pockets, vt_region_free);
  g_free (fault);
}

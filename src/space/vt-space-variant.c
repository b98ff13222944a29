/* A space as it is stored in a replay, and its checksum. */
#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "space/vt-space-private.h"

/* The map, radius, sight range, the area that bots can be in, and the markers. */
#define SPACE_TYPE "(vdd" VT_REGION_VARIANT_TYPE "a(dd))"
#define SPACE_FORMAT "(vdd@" VT_REGION_VARIANT_TYPE "@a(dd))"

/* What a stored space may ask for: metres, and corners of the area. */
#define MAX_LENGTH 1e9
#define MAX_AREA_POINTS 2000000

static GVariant *
markers_to_variant (const VtSpace *space)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE ("(dd)"), space->markers, VT_N_MARKERS,
                                    sizeof (VtPoint));
}

GVariant *
vt_space_to_variant (const VtSpace *space)
{
  return g_variant_new (SPACE_FORMAT, vt_map_to_variant (space->map), space->ground.radius,
                        space->ground.sight_range,
                        vt_region_to_variant (vt_navigation_get_area (space->navigation)),
                        markers_to_variant (space));
}

static gboolean
refuse (GError **error)
{
  return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0, _("the stored map is not valid"));
}

static gboolean
is_length (double value)
{
  return fabs (value) <= MAX_LENGTH;
}

static gboolean
are_markers (const VtPoint *markers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (!isfinite (markers[i].x) || !isfinite (markers[i].y))
      return FALSE;
  return count == VT_N_MARKERS;
}

VtSpace *
vt_space_from_variant (GVariant *variant, GCancellable *cancellable, GError **error)
{
  g_autoptr (GVariant) stored_map = NULL;
  g_autoptr (GVariant) stored_area = NULL;
  g_autoptr (GVariant) stored_markers = NULL;
  const VtPoint *markers = NULL;
  double radius = 0, sight_range = 0;
  gsize n_markers = 0;

  if (g_variant_is_of_type (variant, G_VARIANT_TYPE (SPACE_TYPE)))
    {
      g_variant_get (variant, SPACE_FORMAT, &stored_map, &radius, &sight_range, &stored_area,
                     &stored_markers);
      markers = g_variant_get_fixed_array (stored_markers, &n_markers, sizeof (VtPoint));
    }
  if (!are_markers (markers, n_markers) || radius < 0 || !is_length (radius) || sight_range < 0
      || !is_length (sight_range)
      || g_variant_get_size (stored_area) > MAX_AREA_POINTS * sizeof (VtPoint))
    {
      refuse (error);
      return NULL;
    }

  g_autoptr (VtMap) map = vt_map_from_variant (stored_map, error);
  VtRegion *area = map != NULL ? vt_region_from_variant (stored_area, error) : NULL;
  return area != NULL
             ? vt_space_prepare (map, radius, sight_range, area, markers, cancellable, error)
             : NULL;
}

/* Of the little-endian form, so that it is the same on every machine. */
char *
vt_space_compute_checksum (const VtSpace *space)
{
  const VtMap *map = space->map;
  GVariantBuilder labels;

  g_variant_builder_init (&labels, G_VARIANT_TYPE ("a(sdd)"));
  for (guint i = 0; i < map->n_labels; i++)
    g_variant_builder_add (&labels, "(sdd)", space->labels[i].name, space->labels[i].position.x,
                           space->labels[i].position.y);

  GVariant *parts[] = {
    vt_region_to_variant (map->walkable),
    vt_region_to_variant (map->see_through ? map->see_through : map->walkable),
    vt_region_to_variant (vt_navigation_get_area (space->navigation)),
    markers_to_variant (space),
    g_variant_builder_end (&labels),
  };
  g_autoptr (GVariant) all = g_variant_ref_sink (g_variant_new_tuple (parts, G_N_ELEMENTS (parts)));
  g_autoptr (GVariant) little =
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (all) : g_variant_byteswap (all);

  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, g_variant_get_data (little),
                                      g_variant_get_size (little));
}

/* A space as it is stored in a replay. */
#include <glib/gi18n.h>
#include <string.h>

#include "base/vt-error.h"
#include "space/vt-space-private.h"

/* The map, radius, sight range, the area that bots can be in, and the bases followed by the flag's
 * sites. */
#define SPACE_TYPE "(vdd" VT_REGION_VARIANT_TYPE "a(dd))"
#define SPACE_FORMAT "(vdd@" VT_REGION_VARIANT_TYPE "@a(dd))"

/* What a stored space may ask for: metres, and corners of the area. */
#define MAX_LENGTH 1e9
#define MAX_AREA_POINTS 2000000

GVariant *
vt_space_to_variant (const VtSpace *space)
{
  return g_variant_new (SPACE_FORMAT, vt_map_to_variant (space->map), space->grid.radius,
                        space->grid.sight_range,
                        vt_region_to_variant (vt_navigation_get_area (space->navigation)),
                        vt_space_pack_markers (space));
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
  return count >= VT_N_MARKERS && count <= VT_MAX_MARKERS;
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
  if (markers == NULL || !are_markers (markers, n_markers) || radius < 0 || !is_length (radius)
      || sight_range < 0 || !is_length (sight_range)
      || g_variant_get_size (stored_area) > MAX_AREA_POINTS * sizeof (VtPoint))
    {
      refuse (error);
      return NULL;
    }

  VtMarkers stored = { .count = n_markers };
  memcpy (stored.points, markers, n_markers * sizeof (VtPoint));

  g_autoptr (VtMap) map = vt_map_from_variant (stored_map, error);
  VtRegion *area = map != NULL ? vt_region_from_variant (stored_area, error) : NULL;
  return area != NULL
             ? vt_space_prepare (map, radius, sight_range, area, &stored, cancellable, error)
             : NULL;
}

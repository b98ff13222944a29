/* A region as a replay stores it. */
#include "base/vt-region.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-geos.h"

/* Metres; keeps every product of two coordinates finite. */
#define MAX_COORDINATE 1e12

GVariant *
vt_region_to_variant (const VtRegion *region)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE (VT_REGION_VARIANT_TYPE));
  for (guint r = 0; r < region->n_rings;)
    {
      guint polygon = region->rings[r].polygon;

      g_variant_builder_open (&builder, G_VARIANT_TYPE ("aa(dd)"));
      for (; r < region->n_rings && region->rings[r].polygon == polygon; r++)
        g_variant_builder_add_value (
            &builder, g_variant_new_fixed_array (G_VARIANT_TYPE ("(dd)"),
                                                 region->points + region->rings[r].first,
                                                 region->rings[r].count, sizeof (VtPoint)));
      g_variant_builder_close (&builder);
    }
  return g_variant_builder_end (&builder);
}

static gboolean
is_sound_ring (const VtPoint *points, gsize count, gboolean is_shell)
{
  for (gsize i = 0; i < count; i++)
    if (!(fabs (points[i].x) < MAX_COORDINATE && fabs (points[i].y) < MAX_COORDINATE)
        || vt_point_equal (points[i], points[(i + 1) % count]))
      return FALSE;
  return count >= 3 && (vt_ring_area (points, count) > 0) == is_shell;
}

static gboolean
read_rings (GVariant *variant, GArray *points, GArray *rings)
{
  for (gsize p = 0; p < g_variant_n_children (variant); p++)
    {
      g_autoptr (GVariant) polygon = g_variant_get_child_value (variant, p);

      if (g_variant_n_children (polygon) == 0)
        return FALSE;
      for (gsize r = 0; r < g_variant_n_children (polygon); r++)
        {
          g_autoptr (GVariant) outline = g_variant_get_child_value (polygon, r);
          gsize count;
          const VtPoint *read = g_variant_get_fixed_array (outline, &count, sizeof (VtPoint));
          VtRing ring = { points->len, count, p };

          if (!is_sound_ring (read, count, r == 0))
            return FALSE;
          g_array_append_vals (points, read, count);
          g_array_append_val (rings, ring);
        }
    }
  return TRUE;
}

VtRegion *
vt_region_from_variant (GVariant *variant, GError **error)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));

  if (g_variant_is_of_type (variant, G_VARIANT_TYPE (VT_REGION_VARIANT_TYPE))
      && read_rings (variant, points, rings))
    {
      g_autoptr (VtRegion) region = vt_region_new_take (points, rings);
      g_autoptr (GEOSGeometry) geometry = vt_geos_from_region (region);

      if (geometry != NULL && GEOSisValid_r (vt_geos (), geometry) == 1)
        return g_steal_pointer (&region);
    }
  g_set_error (error, VT_ERROR, VT_ERROR_INVALID, _("the stored polygons are not valid"));
  return NULL;
}

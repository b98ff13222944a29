/* The checksum of all in a space that bears on play. */
#include "space/vt-space-private.h"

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
    vt_space_pack_markers (space),
    g_variant_builder_end (&labels),
    g_variant_new_double (space->grid.shadows.length),
  };
  g_autoptr (GVariant) all = g_variant_ref_sink (g_variant_new_tuple (parts, G_N_ELEMENTS (parts)));
  g_autoptr (GVariant) little =
      G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (all) : g_variant_byteswap (all);

  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, g_variant_get_data (little),
                                      g_variant_get_size (little));
}

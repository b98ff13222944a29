/* What the fuzz targets of the map formats share. */
#pragma once

#include "fuzz.h"
#include "map/vt-terrain.h"
#include "space/vt-space.h"

/* Does all that is done with a map before a match on it is shown. @map may be NULL. */
static inline void
fuzz_prepare_map (VtMap *map)
{
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (VtMap) copy = NULL;
  g_autoptr (VtTerrain) terrain = NULL;
  g_autoptr (VtSpace) space = NULL;
  g_autoptr (GError) error = NULL;

  if (map == NULL)
    return;
  stored = g_variant_ref_sink (vt_map_to_variant (map));
  copy = vt_map_from_variant (stored, &error);
  g_assert_no_error (error);
  terrain = vt_terrain_new (copy, 32);
  space = vt_space_new (copy, 0.4, 30, NULL, NULL);
}

static inline void
fuzz_map_file (const char *name, const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (VtMap) map = vt_map_parse (name, contents, &error);

  g_assert_true ((map == NULL) == (error != NULL));
  fuzz_prepare_map (map);
}

#include "map/vt-look.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "map/vt-map-limits.h"

VtLook *
vt_look_new (void)
{
  VtLook *look = g_new (VtLook, 1);

  *look = (VtLook){ .wall_height = VT_MAP_USUAL_WALL_HEIGHT,
                    .height = VT_MAP_USUAL_HILL_HEIGHT,
                    .seed = 1 };
  return look;
}

void
vt_look_free (VtLook *look)
{
  for (guint i = 0; i < VT_N_LOOK_PICTURES; i++)
    g_clear_pointer (&look->pictures[i], vt_picture_free);
  vt_region_free (look->buildings);
  g_free (look);
}

const char *
vt_look_picture_name (VtLookPicture picture)
{
  static const char *const names[] = { "heightmap", "lookup", "detail", "decal" };

  return names[picture];
}

GVariant *
vt_look_to_variant (const VtLook *look)
{
  GVariantBuilder entries;

  g_variant_builder_init (&entries, G_VARIANT_TYPE_VARDICT);
  g_variant_builder_add (&entries, "{sv}", "upright", g_variant_new_boolean (look->upright));
  g_variant_builder_add (&entries, "{sv}", "wall_height", g_variant_new_double (look->wall_height));
  g_variant_builder_add (&entries, "{sv}", "height", g_variant_new_double (look->height));
  g_variant_builder_add (&entries, "{sv}", "invert", g_variant_new_boolean (look->invert));
  g_variant_builder_add (&entries, "{sv}", "seed", g_variant_new_uint32 (look->seed));
  for (guint i = 0; i < VT_N_LOOK_PICTURES; i++)
    if (look->pictures[i] != NULL)
      g_variant_builder_add (
          &entries, "{sv}", vt_look_picture_name (i),
          g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, look->pictures[i]->file, TRUE));
  return g_variant_builder_end (&entries);
}

gboolean
vt_look_read_variant (VtLook *look, GVariant *variant, GError **error)
{
  g_variant_lookup (variant, "upright", "b", &look->upright);
  g_variant_lookup (variant, "wall_height", "d", &look->wall_height);
  g_variant_lookup (variant, "height", "d", &look->height);
  g_variant_lookup (variant, "invert", "b", &look->invert);
  g_variant_lookup (variant, "seed", "u", &look->seed);
  if (!(look->wall_height > 0 && look->wall_height <= VT_MAP_MAX_HEIGHT && look->height >= 0
        && look->height <= VT_MAP_MAX_HEIGHT))
    return vt_error_at (error, VT_ERROR_INVALID, NULL, 0, 0, _("The stored map is damaged"));

  for (guint i = 0; i < VT_N_LOOK_PICTURES; i++)
    {
      const char *name = vt_look_picture_name (i);
      g_autoptr (GVariant) stored = NULL;
      g_autoptr (GBytes) file = NULL;

      if (!g_variant_lookup (variant, name, "@ay", &stored))
        continue;
      file = g_variant_get_data_as_bytes (stored);
      look->pictures[i] = vt_picture_new (file, name, error);
      if (look->pictures[i] == NULL)
        return FALSE;
    }
  return TRUE;
}

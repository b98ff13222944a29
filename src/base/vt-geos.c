#include "base/vt-geos.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"

typedef struct
{
  GEOSContextHandle_t handle;
  char *complaint;
} Context;

static void
context_free (gpointer data)
{
  Context *context = data;

  GEOS_finish_r (context->handle);
  g_free (context->complaint);
  g_free (context);
}

static void
on_complaint (const char *message, void *data)
{
  Context *context = data;

  g_free (context->complaint);
  context->complaint = g_strdup (message);
}

static Context *
get_context (void)
{
  static GPrivate key = G_PRIVATE_INIT (context_free);
  Context *context = g_private_get (&key);

  if (context == NULL)
    {
      context = g_new0 (Context, 1);
      context->handle = GEOS_init_r ();
      GEOSContext_setErrorMessageHandler_r (context->handle, on_complaint, context);
      g_private_set (&key, context);
    }
  return context;
}

GEOSContextHandle_t
vt_geos (void)
{
  return get_context ()->handle;
}

gboolean
vt_geos_fail (GError **error)
{
  const char *complaint = get_context ()->complaint;

  g_set_error (error, VT_ERROR, VT_ERROR_FAILED,
               _("the shapes could not be worked out: %s"),
                  complaint != NULL ? complaint : "GEOS");
  return FALSE;
}

void
vt_geos_free (GEOSGeometry *geometry)
{
  GEOSGeom_destroy_r (vt_geos (), geometry);
}

GEOSGeometry *
vt_geos_ring (const VtPoint *points, guint count)
{
  GEOSContextHandle_t geos = vt_geos ();
  GEOSCoordSequence *sequence = GEOSCoordSeq_create_r (geos, count + 1, 2);

  for (guint i = 0; i <= count; i++)
    GEOSCoordSeq_setXY_r (geos, sequence, i, points[i % count].x, points[i % count].y);
  return GEOSGeom_createLinearRing_r (geos, sequence);
}

GEOSGeometry *
vt_geos_from_region (const VtRegion *region)
{
  GEOSContextHandle_t geos = vt_geos ();
  g_autofree GEOSGeometry **rings = g_new (GEOSGeometry *, region->n_rings);
  g_autofree GEOSGeometry **polygons = g_new (GEOSGeometry *, region->n_rings);
  guint n_polygons = 0;

  for (guint r = 0, shell = 0; r < region->n_rings; r++)
    {
      const VtRing *ring = &region->rings[r];

      rings[r] = vt_geos_ring (region->points + ring->first, ring->count);
      if (r + 1 == region->n_rings || ring[1].polygon != ring->polygon)
        {
          polygons[n_polygons++] =
              GEOSGeom_createPolygon_r (geos, rings[shell], rings + shell + 1, r - shell);
          shell = r + 1;
        }
    }
  return GEOSGeom_createCollection_r (geos, GEOS_MULTIPOLYGON, polygons, n_polygons);
}

/* Leaves out repeated points, and a ring of no area. */
static gboolean
collect_ring (const GEOSGeometry *outline,
              guint polygon,
              gboolean is_shell,
              GArray *points,
              GArray *rings)
{
  GEOSContextHandle_t geos = vt_geos ();
  const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r (geos, outline);
  VtRing ring = { .first = points->len, .polygon = polygon };
  guint size = 0;

  GEOSCoordSeq_getSize_r (geos, sequence, &size);
  g_autofree VtPoint *closed = g_new (VtPoint, size + 1);
  GEOSCoordSeq_copyToBuffer_r (geos, sequence, &closed->x, FALSE, FALSE);

  double area = vt_ring_area (closed, size);
  if (area == 0)
    return FALSE;

  gboolean forwards = (area > 0) == is_shell;
  for (guint i = 0; i + 1 < size; i++)
    {
      guint at = forwards ? i : size - 1 - i;
      if (!vt_point_equal (closed[at], closed[forwards ? at + 1 : at - 1]))
        g_array_append_val (points, closed[at]);
    }
  ring.count = points->len - ring.first;
  g_array_append_val (rings, ring);
  return TRUE;
}

static void
collect_polygons (const GEOSGeometry *geometry, GArray *points, GArray *rings)
{
  GEOSContextHandle_t geos = vt_geos ();
  int type = GEOSGeomTypeId_r (geos, geometry);

  if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION)
    for (int i = 0; i < GEOSGetNumGeometries_r (geos, geometry); i++)
      collect_polygons (GEOSGetGeometryN_r (geos, geometry, i), points, rings);
  if (type != GEOS_POLYGON)
    return;

  guint polygon = rings->len > 0 ? g_array_index (rings, VtRing, rings->len - 1).polygon + 1 : 0;
  if (collect_ring (GEOSGetExteriorRing_r (geos, geometry), polygon, TRUE, points, rings))
    for (int i = 0; i < GEOSGetNumInteriorRings_r (geos, geometry); i++)
      collect_ring (GEOSGetInteriorRingN_r (geos, geometry, i), polygon, FALSE, points, rings);
}

VtRegion *
vt_geos_to_region (const GEOSGeometry *geometry)
{
  g_autoptr (GEOSGeometry) normal = GEOSGeom_clone_r (vt_geos (), geometry);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VtPoint));
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (VtRing));

  GEOSNormalize_r (vt_geos (), normal);
  collect_polygons (normal, points, rings);
  return vt_region_new_take (points, rings);
}

GArray *
vt_geos_list_points (const GEOSGeometry *line)
{
  const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r (vt_geos (), line);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (VtPoint));

  g_array_set_size (points, GEOSGeomGetNumPoints_r (vt_geos (), line));
  GEOSCoordSeq_copyToBuffer_r (vt_geos (), sequence, &g_array_index (points, VtPoint, 0).x, 0, 0);
  return points;
}

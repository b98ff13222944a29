#include "render/geometry/vt-solid.h"

#include <math.h>

GArray *
vt_solid_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (VtSolidVertex));
}

/* Leaves out a triangle without area, such as those at the tip of a cone. */
static void
add_shaded (GArray *mesh, const graphene_point3d_t corners[3], const guint32 paints[3])
{
  graphene_point3d_t u, v, normal;

  graphene_point3d_init (&u, corners[1].x - corners[0].x, corners[1].y - corners[0].y,
                         corners[1].z - corners[0].z);
  graphene_point3d_init (&v, corners[2].x - corners[0].x, corners[2].y - corners[0].y,
                         corners[2].z - corners[0].z);
  graphene_point3d_cross (&u, &v, &normal);
  if (graphene_point3d_length (&normal) < 1e-7f)
    return;
  graphene_point3d_scale (&normal, G_MAXINT8 / graphene_point3d_length (&normal), &normal);

  for (guint i = 0; i < 3; i++)
    {
      VtSolidVertex vertex = {
        corners[i],
        { (gint8) normal.x, (gint8) normal.y, (gint8) normal.z },
        { paints[i] >> 24, paints[i] >> 16 & 0xff, paints[i] >> 8 & 0xff, paints[i] & 0xff },
      };

      g_array_append_val (mesh, vertex);
    }
}

void
vt_solid_add_triangle (GArray *mesh, const graphene_point3d_t corners[3], guint32 paint)
{
  add_shaded (mesh, corners, (guint32[]){ paint, paint, paint });
}

void
vt_solid_add_quad (GArray *mesh,
                   const graphene_point3d_t corners[4],
                   guint32 lower_paint,
                   guint32 upper_paint)
{
  add_shaded (mesh, corners, (guint32[]){ lower_paint, lower_paint, upper_paint });
  add_shaded (mesh, (graphene_point3d_t[]){ corners[0], corners[2], corners[3] },
              (guint32[]){ lower_paint, upper_paint, upper_paint });
}

static graphene_point3d_t
point_on_ring (graphene_point3d_t origin, const VtSolidRing *ring, float angle)
{
  return (graphene_point3d_t){ origin.x + ring->ahead + ring->radius * cosf (angle),
                               origin.y + ring->height, origin.z - ring->radius * sinf (angle) };
}

void
vt_solid_add_turned (GArray *mesh,
                     graphene_point3d_t origin,
                     const VtSolidRing *rings,
                     guint n_rings,
                     guint sides,
                     float turn)
{
  for (guint i = 0; i + 1 < n_rings; i++)
    for (guint side = 0; side < sides; side++)
      {
        float from = turn + 2 * G_PI * side / sides;
        float to = turn + 2 * G_PI * ((side + 1) % sides) / sides;
        const graphene_point3d_t corners[] = {
          point_on_ring (origin, &rings[i], from),
          point_on_ring (origin, &rings[i], to),
          point_on_ring (origin, &rings[i + 1], to),
          point_on_ring (origin, &rings[i + 1], from),
        };

        vt_solid_add_quad (mesh, corners, rings[i].paint, rings[i + 1].paint);
      }
}

void
vt_solid_add_hexahedron (GArray *mesh, const graphene_point3d_t corners[8], guint32 paint)
{
  static const guint8 faces[6][4] = {
    { 0, 4, 6, 2 }, { 5, 1, 3, 7 }, { 0, 1, 5, 4 }, { 6, 7, 3, 2 }, { 1, 0, 2, 3 }, { 4, 5, 7, 6 },
  };

  for (guint face = 0; face < G_N_ELEMENTS (faces); face++)
    {
      graphene_point3d_t quad[4];

      for (guint i = 0; i < 4; i++)
        quad[i] = corners[faces[face][i]];
      vt_solid_add_quad (mesh, quad, paint, paint);
    }
}

void
vt_solid_add_box (GArray *mesh, graphene_point3d_t low, graphene_point3d_t high, guint32 paint)
{
  graphene_point3d_t corners[8];

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    graphene_point3d_init (&corners[i], i & 1 ? high.x : low.x, i & 2 ? high.y : low.y,
                           i & 4 ? high.z : low.z);
  vt_solid_add_hexahedron (mesh, corners, paint);
}

VtSolidPart
vt_solid_get_part (const GArray *mesh, guint first)
{
  VtSolidPart part = { *graphene_box_empty (), first, mesh->len - first };

  for (guint i = first; i < mesh->len; i++)
    graphene_box_expand (&part.box, &g_array_index (mesh, VtSolidVertex, i).position, &part.box);
  return part;
}

double
vt_solid_cast (const GArray *mesh, const VtSolidPart *part, const graphene_ray_t *ray)
{
  double nearest = INFINITY;

  for (guint i = part->first; i < part->first + part->count; i += 3)
    {
      const VtSolidVertex *corners = &g_array_index (mesh, VtSolidVertex, i);
      graphene_triangle_t triangle;
      float distance;

      graphene_triangle_init_from_point3d (&triangle, &corners[0].position, &corners[1].position,
                                           &corners[2].position);
      if (graphene_ray_intersect_triangle (ray, &triangle, &distance)
          != GRAPHENE_RAY_INTERSECTION_KIND_NONE)
        nearest = MIN (nearest, fabsf (distance));
    }
  return nearest;
}

/* Solid shapes as lists of coloured triangles. A mesh is a GArray of VtSolidVertex, three to a
 * triangle, anticlockwise as seen from outside. */
#pragma once

#include <glib.h>
#include <graphene.h>

typedef struct
{
  graphene_point3d_t position;
  gint8 normal[4];
  guint8 paint[4]; /* red, green, blue, and how far an instance's colour tints them */
} VtSolidVertex;

/* A stretch of a mesh. */
typedef struct
{
  graphene_box_t box;
  guint first, count; /* vertices */
} VtSolidPart;

/* A circle of a turned shape. */
typedef struct
{
  float radius, height;
  guint32 paint; /* 0xRRGGBBTT */
  float ahead;   /* its centre's offset along x */
} VtSolidRing;

GArray *vt_solid_new (void);

void vt_solid_add_triangle (GArray *mesh, const graphene_point3d_t corners[3], guint32 paint);

/* The first two corners get @lower_paint, and the others @upper_paint. */
void vt_solid_add_quad (GArray *mesh,
                        const graphene_point3d_t corners[4],
                        guint32 lower_paint,
                        guint32 upper_paint);

/* Joins @rings, from the bottom up, with @sides flat faces. @turn is in radians. */
void vt_solid_add_turned (GArray *mesh,
                          graphene_point3d_t origin,
                          const VtSolidRing *rings,
                          guint n_rings,
                          guint sides,
                          float turn);

/* A box that may be turned or skewed. The bits of a corner's index choose its high x, y and z. */
void vt_solid_add_hexahedron (GArray *mesh, const graphene_point3d_t corners[8], guint32 paint);

void
vt_solid_add_box (GArray *mesh, graphene_point3d_t low, graphene_point3d_t high, guint32 paint);

/* All from vertex @first on. */
VtSolidPart vt_solid_get_part (const GArray *mesh, guint first);

/* How far along @ray the nearest triangle of @part lies, or INFINITY. */
double vt_solid_cast (const GArray *mesh, const VtSolidPart *part, const graphene_ray_t *ray);

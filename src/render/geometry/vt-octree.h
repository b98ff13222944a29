/* An octree over boxes in the world, for culling, picking and collision.
 *
 * A node whose height is under half its width or depth splits in four, as in a quadtree. An object
 * lives once, in the deepest node that holds it whole; one that sticks out of the tree lives in the
 * root. */
#pragma once

#include <glib.h>
#include <graphene.h>

typedef struct _VtOctree VtOctree;

/* How far along @ray the real surface of @object lies, or INFINITY. The ray is within the object's
 * box from @enter to @leave. */
typedef double (*VtSurfaceFunc) (guint object,
                                 const graphene_ray_t *ray,
                                 double enter,
                                 double leave,
                                 gconstpointer data);

/* @depth is the number of levels below the root. */
VtOctree *vt_octree_new (const graphene_box_t *bounds, guint depth);
void vt_octree_free (VtOctree *tree);

/* Adds @object, or moves it. Objects are numbered from 0 without gaps. */
void vt_octree_put (VtOctree *tree, guint object, const graphene_box_t *box);

const graphene_box_t *vt_octree_get_box (const VtOctree *tree, guint object);

/* Sets @inside, which has a byte for each object, for those whose box meets @frustum. */
void vt_octree_cull (const VtOctree *tree, const graphene_frustum_t *frustum, guint8 *inside);

/* The distance to the nearest surface within @reach, or INFINITY. @object may be NULL. */
double vt_octree_cast (const VtOctree *tree,
                       const graphene_ray_t *ray,
                       double reach,
                       VtSurfaceFunc surface,
                       gconstpointer data,
                       guint *object);

/* An array of the graphene_box_t of the nodes at @level that have objects in or below them. */
GArray *vt_octree_list_nodes (const VtOctree *tree, guint level);

/* Narrows @enter and @leave to the stretch of @ray that is within @box; FALSE if none is left. */
gboolean
vt_ray_clip (const graphene_ray_t *ray, const graphene_box_t *box, double *enter, double *leave);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtOctree, vt_octree_free)

#include "render/geometry/vt-octree.h"

#include <math.h>

#define NONE G_MAXUINT

typedef struct
{
  graphene_box_t box;
  guint level;
  guint parent;
  guint first_child, n_children;
  guint first_object;
  guint population; /* objects in and below it */
} Node;

typedef struct
{
  graphene_box_t box;
  guint node;
  guint previous, next; /* in that node */
} Object;

struct _VtOctree
{
  GArray *nodes;
  GArray *objects;
  guint depth;
};

#define NODE(tree, index) (&g_array_index ((tree)->nodes, Node, index))
#define OBJECT(tree, index) (&g_array_index ((tree)->objects, Object, index))

VtOctree *
vt_octree_new (const graphene_box_t *bounds, guint depth)
{
  VtOctree *tree = g_new (VtOctree, 1);
  Node root = { .box = *bounds, .parent = NONE, .first_object = NONE };

  tree->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  tree->objects = g_array_new (FALSE, FALSE, sizeof (Object));
  tree->depth = depth;
  g_array_append_val (tree->nodes, root);
  return tree;
}

void
vt_octree_free (VtOctree *tree)
{
  g_array_unref (tree->nodes);
  g_array_unref (tree->objects);
  g_free (tree);
}

static void
split (VtOctree *tree, guint index)
{
  Node node = *NODE (tree, index);
  float height = graphene_box_get_height (&node.box);
  gboolean flat = 2 * height < graphene_box_get_width (&node.box)
                  || 2 * height < graphene_box_get_depth (&node.box);
  guint n_children = flat ? 4 : 8;
  graphene_point3d_t low, middle, high;

  graphene_box_get_min (&node.box, &low);
  graphene_box_get_center (&node.box, &middle);
  graphene_box_get_max (&node.box, &high);
  if (flat)
    middle.y = high.y;

  NODE (tree, index)->first_child = tree->nodes->len;
  NODE (tree, index)->n_children = n_children;
  for (guint i = 0; i < n_children; i++)
    {
      Node child = { .level = node.level + 1, .parent = index, .first_object = NONE };
      graphene_point3d_t from = { i & 1 ? middle.x : low.x, i & 4 ? middle.y : low.y,
                                  i & 2 ? middle.z : low.z };
      graphene_point3d_t to = { i & 1 ? high.x : middle.x, i & 4 ? high.y : middle.y,
                                i & 2 ? high.z : middle.z };

      graphene_box_init (&child.box, &from, &to);
      g_array_append_val (tree->nodes, child);
    }
}

static guint
find_home (VtOctree *tree, guint index, const graphene_box_t *box)
{
  if (NODE (tree, index)->level == tree->depth)
    return index;
  if (NODE (tree, index)->n_children == 0)
    split (tree, index);

  for (guint i = 0; i < NODE (tree, index)->n_children; i++)
    {
      guint child = NODE (tree, index)->first_child + i;

      if (graphene_box_contains_box (&NODE (tree, child)->box, box))
        return find_home (tree, child, box);
    }
  return index;
}

static void
change_population (VtOctree *tree, guint index, int change)
{
  for (; index != NONE; index = NODE (tree, index)->parent)
    NODE (tree, index)->population += change;
}

static void
take_out (VtOctree *tree, const Object *object)
{
  if (object->previous != NONE)
    OBJECT (tree, object->previous)->next = object->next;
  else
    NODE (tree, object->node)->first_object = object->next;
  if (object->next != NONE)
    OBJECT (tree, object->next)->previous = object->previous;
  change_population (tree, object->node, -1);
}

void
vt_octree_put (VtOctree *tree, guint object, const graphene_box_t *box)
{
  guint home = find_home (tree, 0, box);
  Node *node = NODE (tree, home);

  g_return_if_fail (object <= tree->objects->len);

  if (object < tree->objects->len)
    take_out (tree, OBJECT (tree, object));
  else
    g_array_set_size (tree->objects, object + 1);

  *OBJECT (tree, object) = (Object){ *box, home, NONE, node->first_object };
  if (node->first_object != NONE)
    OBJECT (tree, node->first_object)->previous = object;
  node->first_object = object;
  change_population (tree, home, 1);
}

const graphene_box_t *
vt_octree_get_box (const VtOctree *tree, guint object)
{
  return &OBJECT (tree, object)->box;
}

static void
cull_node (const VtOctree *tree,
           const Node *node,
           const graphene_frustum_t *frustum,
           guint8 *inside)
{
  for (guint i = node->first_object; i != NONE; i = OBJECT (tree, i)->next)
    inside[i] = graphene_frustum_intersects_box (frustum, &OBJECT (tree, i)->box);

  for (guint i = 0; i < node->n_children; i++)
    {
      const Node *child = NODE (tree, node->first_child + i);

      if (child->population > 0 && graphene_frustum_intersects_box (frustum, &child->box))
        cull_node (tree, child, frustum, inside);
    }
}

void
vt_octree_cull (const VtOctree *tree, const graphene_frustum_t *frustum, guint8 *inside)
{
  memset (inside, 0, tree->objects->len);
  cull_node (tree, NODE (tree, 0), frustum, inside);
}

gboolean
vt_ray_clip (const graphene_ray_t *ray, const graphene_box_t *box, double *enter, double *leave)
{
  graphene_point3d_t origin, low, high;
  graphene_vec3_t direction;
  float along[3];

  graphene_ray_get_origin (ray, &origin);
  graphene_ray_get_direction (ray, &direction);
  graphene_vec3_to_float (&direction, along);
  graphene_box_get_min (box, &low);
  graphene_box_get_max (box, &high);

  const double to_low[] = { low.x - origin.x, low.y - origin.y, low.z - origin.z };
  const double to_high[] = { high.x - origin.x, high.y - origin.y, high.z - origin.z };

  for (guint axis = 0; axis < 3; axis++)
    if (along[axis] != 0)
      {
        double first = to_low[axis] / along[axis], second = to_high[axis] / along[axis];

        *enter = MAX (*enter, MIN (first, second));
        *leave = MIN (*leave, MAX (first, second));
      }
    else if (to_low[axis] > 0 || to_high[axis] < 0)
      return FALSE;
  return *enter <= *leave;
}

typedef struct
{
  const VtOctree *tree;
  const graphene_ray_t *ray;
  VtSurfaceFunc surface;
  gconstpointer data;
  double reach; /* shrinks to the nearest hit so far */
  guint object;
} Cast;

static void
cast_node (Cast *cast, const Node *node)
{
  for (guint i = node->first_object; i != NONE; i = OBJECT (cast->tree, i)->next)
    {
      double enter = 0, leave = cast->reach, distance;

      if (!vt_ray_clip (cast->ray, &OBJECT (cast->tree, i)->box, &enter, &leave))
        continue;
      distance = cast->surface (i, cast->ray, enter, leave, cast->data);
      if (distance < cast->reach)
        {
          cast->reach = distance;
          cast->object = i;
        }
    }

  for (guint i = 0; i < node->n_children; i++)
    {
      const Node *child = NODE (cast->tree, node->first_child + i);
      double enter = 0, leave = cast->reach;

      if (child->population > 0 && vt_ray_clip (cast->ray, &child->box, &enter, &leave))
        cast_node (cast, child);
    }
}

double
vt_octree_cast (const VtOctree *tree,
                const graphene_ray_t *ray,
                double reach,
                VtSurfaceFunc surface,
                gconstpointer data,
                guint *object)
{
  Cast cast = { tree, ray, surface, data, reach, NONE };

  cast_node (&cast, NODE (tree, 0));
  if (cast.object == NONE)
    return INFINITY;
  if (object != NULL)
    *object = cast.object;
  return cast.reach;
}

GArray *
vt_octree_list_nodes (const VtOctree *tree, guint level)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (graphene_box_t));

  for (guint i = 0; i < tree->nodes->len; i++)
    if (NODE (tree, i)->level == level && NODE (tree, i)->population > 0)
      g_array_append_val (boxes, NODE (tree, i)->box);
  return boxes;
}

/* The spatial tree against brute force. */

#include "base/vt-random.h"
#include "render/scene/vt-actors.h"
#include "stage.h"

#define N_BOXES 400

static graphene_point3d_t
random_point (VtRandom *random, double reach)
{
  double x = vt_random_range (random, -reach, reach);
  double y = vt_random_range (random, -reach, reach) / 3;

  return (graphene_point3d_t){ x, y, vt_random_range (random, -reach, reach) };
}

/* Some stick out of the tree, and each has been moved once. */
static VtOctree *
fill_tree (VtRandom *random, guint depth)
{
  graphene_box_t box;
  VtOctree *tree = vt_octree_new (graphene_box_init (&box, &GRAPHENE_POINT3D_INIT (-50, -16, -50),
                                                     &GRAPHENE_POINT3D_INIT (50, 16, 50)),
                                  depth);

  for (guint i = 0; i < 2 * N_BOXES; i++)
    {
      graphene_point3d_t corner = random_point (random, 55);

      graphene_box_init (&box, &corner, &corner);
      graphene_box_expand_scalar (&box, vt_random_range (random, 0.1, i % 10 ? 2 : 12), &box);
      vt_octree_put (tree, i % N_BOXES, &box);
    }
  return tree;
}

static double
hit_odd_boxes (guint object,
               const graphene_ray_t *ray,
               double enter,
               double leave,
               gconstpointer data)
{
  return object % 2 ? enter : INFINITY;
}

static void
check_cast (const VtOctree *tree, const graphene_ray_t *ray)
{
  double nearest = INFINITY;

  for (guint i = 1; i < N_BOXES; i += 2)
    {
      double enter = 0, leave = INFINITY;

      if (vt_ray_clip (ray, vt_octree_get_box (tree, i), &enter, &leave))
        nearest = MIN (nearest, enter);
    }
  g_assert_cmpfloat (vt_octree_cast (tree, ray, INFINITY, hit_odd_boxes, NULL, NULL), ==, nearest);
}

static void
check_cull (const VtOctree *tree, const VtCamera *camera)
{
  graphene_frustum_t frustum;
  graphene_matrix_t matrix;
  guint8 inside[N_BOXES];
  guint n_inside = 0;

  vt_camera_get_matrix (camera, 300, &matrix);
  vt_octree_cull (tree, graphene_frustum_init_from_matrix (&frustum, &matrix), inside);
  for (guint i = 0; i < N_BOXES; i++)
    {
      const graphene_box_t *box = vt_octree_get_box (tree, i);
      graphene_point3d_t centre;
      VtPoint place;

      g_assert_cmpint (inside[i], ==, graphene_frustum_intersects_box (&frustum, box));
      graphene_box_get_center (box, &centre);
      if (vt_camera_project (camera, centre, &place) > 2 && fabs (place.x - 0.5) < 0.5
          && fabs (place.y - 0.5) < 0.5)
        g_assert_true (inside[i]);
      n_inside += inside[i];
    }
  g_assert_cmpuint (n_inside, <, N_BOXES);
}

static void
test_agrees_with_brute_force (void)
{
  VtRandom random = vt_random_new (1, 0);

  for (guint depth = 0; depth <= 6; depth += 2)
    {
      g_autoptr (VtOctree) tree = fill_tree (&random, depth);

      for (guint trial = 0; trial < 40; trial++)
        {
          VtCamera camera = {
            vt_world_to_map (random_point (&random, 40)), 0, 30, trial * 37, trial % 4 * 30, 34, 1.6
          };
          graphene_ray_t ray = vt_camera_get_ray (&camera, vt_point (0.5, trial % 3 / 2.0));

          check_cull (tree, &camera);
          check_cast (tree, &ray);
        }
    }
}

static float
get_home_height (float root_height, float left, float right)
{
  graphene_box_t box;
  g_autoptr (VtOctree) tree =
      vt_octree_new (graphene_box_init (&box, graphene_point3d_zero (),
                                        &GRAPHENE_POINT3D_INIT (64, root_height, 64)),
                     2);

  vt_octree_put (tree, 0,
                 graphene_box_init (&box, &GRAPHENE_POINT3D_INIT (left, 1, 1),
                                    &GRAPHENE_POINT3D_INIT (right, 2, 2)));
  for (guint level = 0; level <= 2; level++)
    {
      g_autoptr (GArray) nodes = vt_octree_list_nodes (tree, level);

      if (nodes->len > 0)
        box = g_array_index (nodes, graphene_box_t, 0);
    }
  return graphene_box_get_height (&box);
}

static void
test_splits_by_shape (void)
{
  g_assert_cmpfloat (get_home_height (8, 1, 2), ==, 8);     /* in four, twice */
  g_assert_cmpfloat (get_home_height (20, 1, 2), ==, 10);   /* in four, then in eight */
  g_assert_cmpfloat (get_home_height (64, 1, 2), ==, 16);   /* in eight, twice */
  g_assert_cmpfloat (get_home_height (64, 1, 20), ==, 32);  /* too wide for the second level */
  g_assert_cmpfloat (get_home_height (64, 31, 33), ==, 64); /* across the middle */
}

static void
test_actors_are_picked (void)
{
  g_autoptr (VtScene) scene = stage_new_scene ("crossroads");

  for (guint bot = 0; bot < scene->n_bots; bot++)
    {
      const VtActor *actor = &scene->actors[VT_FIRST_BOT_ACTOR + bot];
      VtCamera camera = { scene->poses[bot].position, 0, 10, 0, 90, 34, 1.6 };
      graphene_point3d_t head;
      graphene_ray_t ray;

      vt_scene_arrange (scene, &camera, 700);
      head = vt_actor_get_point (actor, 0.99 * VT_MODEL_HEIGHT);
      g_assert_true (graphene_box_contains_point (
          vt_octree_get_box (scene->tree, scene->first_actor + VT_FIRST_BOT_ACTOR + bot), &head));
      ray = vt_camera_get_ray (&camera, vt_point (0.503, 0.501));
      g_assert_cmpint (vt_scene_pick (scene, &ray), ==, VT_FIRST_BOT_ACTOR + bot);
    }
}

void
add_octree_tests (void)
{
  g_test_add_func ("/tree/agrees-with-brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/tree/splits-by-shape", test_splits_by_shape);
  g_test_add_func ("/tree/actors-are-picked", test_actors_are_picked);
}

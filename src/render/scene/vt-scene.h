/* A recording at one moment on its scenery: where every object is, in a tree for culling, picking
 * and collision. It needs no OpenGL.
 *
 * The tree's objects are the heightfield's chunks, then the props' parts, and then the actors. */
#pragma once

#include "render/geometry/vt-camera.h"
#include "render/geometry/vt-octree.h"
#include "render/scene/vt-scenery.h"
#include "replay/vt-recording.h"

/* The markers have their own numbers as actors, and the bots follow. */
#define VT_FIRST_BOT_ACTOR VT_N_MARKERS

/* A bot, a base or the flag. */
typedef struct
{
  graphene_matrix_t transform; /* from its model to the world */
  graphene_point3d_t foot;
  float scale;
  VtModel model;
} VtActor;

/* The life that a bot is in, or for a fallen bot its last. */
typedef struct
{
  guint earlier_death; /* the tick at which the life before it ended; 0 if this is the first */
  VtEvent death;       /* valid for a fallen bot */
} VtLife;

/* Its fields are for reading only. */
typedef struct
{
  VtScenery *scenery;
  VtRecording *recording;
  const VtSetup *setup;
  guint sun;

  double tick;
  guint n_bots;
  VtPose *poses; /* interpolated */
  VtFlag flag;
  VtLife *lives;     /* by bot */
  GArray *kills;     /* VtEvent, in order */
  guint unread_tick; /* the first whose events are not in there yet */

  int held_marker; /* a VtMarker that is shown at held_position, or -1 */
  VtPoint held_position;

  VtActor *actors;
  VtOctree *tree;
  guint tree_depth;
  guint first_prop, first_actor, n_objects;
} VtScene;

/* @recording is of the scenery's space. The scene starts at tick 0. */
VtScene *vt_scene_new (VtScenery *scenery, VtRecording *recording);
void vt_scene_free (VtScene *scene);

void vt_scene_set_tick (VtScene *scene, double tick);
void vt_scene_set_tree_depth (VtScene *scene, guint depth);

/* Shows @marker at @position in place of its own, or ends that if it is -1. */
void vt_scene_hold_marker (VtScene *scene, int marker, VtPoint position);

/* The tick at which @bot's life began. */
guint vt_scene_find_birth (const VtScene *scene, guint bot);

/* Tells the tree that the actors have moved. */
void vt_scene_index_actors (VtScene *scene);

static inline const VtActor *
vt_scene_get_figure (const VtScene *scene, guint bot)
{
  return &scene->actors[VT_FIRST_BOT_ACTOR + bot];
}

static inline const VtShadowMap *
vt_scene_get_shadow_map (const VtScene *scene)
{
  return vt_scenery_get_lighting (scene->scenery, scene->sun)->shadow_map;
}

/* The unit vector to the match's sun. */
static inline graphene_point3d_t
vt_scene_get_sun (const VtScene *scene)
{
  return vt_scene_get_shadow_map (scene)->sun;
}

/* @point on the terrain, raised by @lift metres. */
graphene_point3d_t vt_scene_on_ground (const VtScene *scene, VtPoint point, double lift);

/* The place in the world that is @height up @actor's model. */
graphene_point3d_t vt_actor_get_point (const VtActor *actor, double height);

/* How far along @ray the terrain or a prop lies; INFINITY if not within @reach. */
double vt_scene_cast (const VtScene *scene, const graphene_ray_t *ray, double reach);

/* The height of the terrain, or of the prop on it. */
double vt_scene_find_top (const VtScene *scene, VtPoint point);

/* The actor that @ray meets before anything else, or -1. */
int vt_scene_pick (const VtScene *scene, const graphene_ray_t *ray);

/* Where the picture's @place shows the scenery; FALSE, and a point of level ground, if it misses.
 */
gboolean vt_scene_find_ground (const VtScene *scene,
                               const VtCamera *camera,
                               VtPoint place,
                               graphene_point3d_t *point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtScene, vt_scene_free)

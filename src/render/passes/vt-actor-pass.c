#include "render/passes/vt-actor-pass.h"

#define FAST_MAP_SIZE 1024
#define BEST_MAP_SIZE 2048
#define LEAST_MAP_REACH 12.0 /* metres from the middle of the shadow map to its sides */
#define FILTER_TEXELS 4      /* at least how far beyond a patch the shader looks */
#define FLAG_GLOW 3.5f /* to a bot's; with less, the side away from the sun is as dull as sand */

typedef struct
{
  float transform[16];
  float tint[4];
} Instance;

/* A model's instances, of which those in the picture come first. */
typedef struct
{
  guint first, n_inside, count;
} Group;

struct _VtActorPass
{
  VtSolidPart parts[VT_N_MODELS];
  VtGeometry models, patches;
  GLuint instance_buffer;
  GArray *instances;
  Group groups[VT_N_MODELS];

  GLuint map, map_framebuffer;
  int map_size;
  graphene_matrix_t to_sun;
  GArray *patch_corners; /* graphene_point3d_t */
};

static const VtAttribute instance_attributes[] = {
  { 4, GL_FLOAT, offsetof (Instance, transform[0]) },
  { 4, GL_FLOAT, offsetof (Instance, transform[4]) },
  { 4, GL_FLOAT, offsetof (Instance, transform[8]) },
  { 4, GL_FLOAT, offsetof (Instance, transform[12]) },
  { 4, GL_FLOAT, offsetof (Instance, tint) },
  { 0 },
};

static const VtAttribute patch_attributes[] = { { 3, GL_FLOAT, 0 }, { 0 } };
static const guint8 quad_order[] = { 0, 1, 2, 2, 1, 3 };

VtActorPass *
vt_actor_pass_new (const VtScenery *scenery)
{
  VtActorPass *pass = g_new0 (VtActorPass, 1);

  memcpy (pass->parts, scenery->model_parts, sizeof pass->parts);
  pass->instances = g_array_new (FALSE, FALSE, sizeof (Instance));
  pass->patch_corners = g_array_new (FALSE, FALSE, sizeof (graphene_point3d_t));
  glGenBuffers (1, &pass->instance_buffer);
  glGenFramebuffers (1, &pass->map_framebuffer);
  vt_geometry_set_mesh (&pass->models, scenery->models);
  for (guint i = 0; instance_attributes[i].size > 0; i++)
    glVertexAttribDivisor (VT_TRANSFORM_LOCATION + i, 1);
  return pass;
}

void
vt_actor_pass_free (VtActorPass *pass)
{
  vt_geometry_clear (&pass->models);
  vt_geometry_clear (&pass->patches);
  glDeleteBuffers (1, &pass->instance_buffer);
  glDeleteFramebuffers (1, &pass->map_framebuffer);
  glDeleteTextures (1, &pass->map);
  g_array_unref (pass->instances);
  g_array_unref (pass->patch_corners);
  g_free (pass);
}

static Instance
make_instance (const VtScene *scene, guint actor)
{
  const VtPose *pose =
      actor >= VT_FIRST_BOT_ACTOR ? &scene->poses[actor - VT_FIRST_BOT_ACTOR] : NULL;
  gboolean fallen = pose != NULL && pose->health == 0;
  VtColour colour = actor == VT_MARKER_FLAG
                        ? vt_palette_ink (VT_INK_FLAG, VT_THEME_DARK)
                        : vt_palette_team (pose != NULL ? pose->team : actor, VT_THEME_DARK);
  float glow = actor == VT_MARKER_FLAG ? FLAG_GLOW : fallen ? -0.3f : 1;
  Instance instance;

  if (fallen)
    colour = vt_colour_mix (colour, (VtColour){ 0.3, 0.3, 0.3, 1 }, 0.55);
  instance = (Instance){ .tint = { colour.red, colour.green, colour.blue, glow } };
  graphene_matrix_to_float (&scene->actors[actor].transform, instance.transform);
  return instance;
}

static guint
add_instances (VtActorPass *pass,
               const VtScene *scene,
               VtModel model,
               const guint8 *inside,
               gboolean wanted)
{
  guint before = pass->instances->len;

  for (guint actor = 0; actor < VT_FIRST_BOT_ACTOR + scene->n_bots; actor++)
    if (scene->actors[actor].model == model && inside[scene->first_actor + actor] == wanted)
      {
        Instance instance = make_instance (scene, actor);

        g_array_append_val (pass->instances, instance);
      }
  return pass->instances->len - before;
}

void
vt_actor_pass_choose (VtActorPass *pass,
                      const VtRenderFrame *frame,
                      const guint8 *inside,
                      VtDrawCounts *counts)
{
  g_array_set_size (pass->instances, 0);
  for (VtModel model = 0; model < VT_N_MODELS; model++)
    {
      Group *group = &pass->groups[model];

      group->first = pass->instances->len;
      group->n_inside = add_instances (pass, frame->scene, model, inside, TRUE);
      group->count = group->n_inside + add_instances (pass, frame->scene, model, inside, FALSE);
      counts->triangles += group->n_inside * pass->parts[model].count / 3;
      counts->culled_triangles += (group->count - group->n_inside) * pass->parts[model].count / 3;
    }
  glBindBuffer (GL_ARRAY_BUFFER, pass->instance_buffer);
  glBufferData (GL_ARRAY_BUFFER, pass->instances->len * sizeof (Instance), pass->instances->data,
                GL_STREAM_DRAW);
}

/* Of the models from @first to @last. */
static void
draw_instances (VtActorPass *pass, VtModel first, VtModel last, gboolean only_inside)
{
  vt_geometry_bind (&pass->models);
  glBindBuffer (GL_ARRAY_BUFFER, pass->instance_buffer);
  glEnable (GL_CULL_FACE);
  for (VtModel model = first; model <= last; model++)
    {
      const Group *group = &pass->groups[model];

      vt_attributes_set (instance_attributes, VT_TRANSFORM_LOCATION, sizeof (Instance),
                         group->first * sizeof (Instance));
      glDrawArraysInstanced (GL_TRIANGLES, pass->parts[model].first, pass->parts[model].count,
                             only_inside ? group->n_inside : group->count);
    }
  glDisable (GL_CULL_FACE);
}

static void
bind_map (VtActorPass *pass, int size)
{
  vt_texture_bind (&pass->map, VT_SAMPLER_CASTER);
  glBindFramebuffer (GL_FRAMEBUFFER, pass->map_framebuffer);
  glViewport (0, 0, size, size);
  if (pass->map_size == size)
    return;

  pass->map_size = size;
  glTexImage2D (GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                NULL);
  vt_texture_set_filter (GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_BORDER);
  glTexParameterfv (GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, (float[]){ 1, 1, 1, 1 });
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, pass->map, 0);
  glDrawBuffer (GL_NONE);
  glReadBuffer (GL_NONE);
}

/* Where the shadow of a point a metre above level ground falls, from below that point. */
static VtPoint
get_shadow_offset (const VtScene *scene)
{
  graphene_point3d_t sun = vt_scene_get_sun (scene);

  return vt_point_scale (vt_world_to_map (sun), -1 / sun.y);
}

/* The map lies on level ground around the focus, and a point is carried onto it along the sun's
 * rays. It moves by whole texels, so that shadows do not shimmer. */
static void
aim_map (VtActorPass *pass, const VtRenderFrame *frame)
{
  const VtCamera *camera = &frame->camera;
  double seen = camera->distance * vt_camera_get_spread (camera) * MAX (1.5, camera->aspect);
  double reach =
      vt_render_frame_is_close (frame) ? 2 * LEAST_MAP_REACH : MAX (LEAST_MAP_REACH, 1.3 * seen);
  double texel = 2 * reach / pass->map_size;
  double level = vt_scene_on_ground (frame->scene, camera->focus, 0).y;
  VtPoint offset = get_shadow_offset (frame->scene);
  double x = offset.x, z = offset.y;
  double middle_x = texel * round ((camera->focus.x + x * level) / texel);
  double middle_z = texel * round ((camera->focus.y + z * level) / texel);
  const float rows[4][4] = {
    { 1 / reach, 0, 0, 0 },
    { x / reach, -z / reach, -1 / reach, 0 },
    { 0, -1 / reach, 0, 0 },
    { -middle_x / reach, middle_z / reach, level / reach, 1 },
  };

  graphene_matrix_init_from_float (&pass->to_sun, &rows[0][0]);
}

/* The ground that the shadow of @box can reach. That of an enlarged flag ends half way into the
 * haze, or it would fall on the backdrop. */
static void
add_patch (VtActorPass *pass, const VtScene *scene, const graphene_box_t *box)
{
  const VtHeightfield *field = scene->scenery->heightfield;
  VtBounds ground = { vt_point_lerp (field->map_bounds.min, field->bounds.min, 0.5),
                      vt_point_lerp (field->map_bounds.max, field->bounds.max, 0.5) };
  graphene_point3d_t low, high;
  VtPoint cast;

  graphene_box_get_min (box, &low);
  graphene_box_get_max (box, &high);
  cast = vt_point_scale (get_shadow_offset (scene), high.y - low.y + 0.3);
  for (guint i = 0; i < G_N_ELEMENTS (quad_order); i++)
    {
      VtPoint place = { quad_order[i] & 1 ? high.x + MAX (cast.x, 0) : low.x + MIN (cast.x, 0),
                        quad_order[i] & 2 ? high.z + MAX (cast.y, 0) : low.z + MIN (cast.y, 0) };
      VtPoint kept = { CLAMP (place.x, ground.min.x, ground.max.x),
                       CLAMP (place.y, ground.min.y, ground.max.y) };
      graphene_point3d_t corner = vt_scene_on_ground (scene, kept, 0);

      /* A corner that is up a cliff would tilt it all off the ground. */
      corner.y = MIN (corner.y, low.y + 0.3f * (high.y - low.y));
      g_array_append_val (pass->patch_corners, corner);
    }
}

/* Clears the texels that the patches look up. All of the map would take a software renderer longer
 * than the shadows do. */
static void
clear_map (VtActorPass *pass, VtShaders *shaders)
{
  g_autoptr (GArray) quads = g_array_copy (pass->patch_corners);
  graphene_point3d_t *corners = (gpointer) quads->data;
  double margin = FILTER_TEXELS * 2.0 / pass->map_size;
  graphene_matrix_t identity;

  for (; corners < &g_array_index (quads, graphene_point3d_t, quads->len);
       corners += G_N_ELEMENTS (quad_order))
    {
      VtBounds box = vt_bounds_empty ();

      for (guint i = 0; i < G_N_ELEMENTS (quad_order); i++)
        {
          graphene_matrix_transform_point3d (&pass->to_sun, &corners[i], &corners[i]);
          vt_bounds_include (&box, vt_point (corners[i].x, corners[i].y));
        }
      for (guint i = 0; i < G_N_ELEMENTS (quad_order); i++)
        graphene_point3d_init (&corners[i],
                               quad_order[i] & 1 ? box.max.x + margin : box.min.x - margin,
                               quad_order[i] & 2 ? box.max.y + margin : box.min.y - margin, 1);
    }

  vt_geometry_set_vertices (&pass->patches, patch_attributes, quads->data, quads->len,
                            sizeof (graphene_point3d_t));
  vt_shaders_set_matrix (shaders, "to_clip", graphene_matrix_init_identity (&identity));
  vt_attributes_place_in_world ();
  glDepthFunc (GL_ALWAYS);
  glDrawArrays (GL_TRIANGLES, 0, quads->len);
  glDepthFunc (GL_LEQUAL);
}

void
vt_actor_pass_cast (VtActorPass *pass,
                    VtShaders *shaders,
                    const VtRenderFrame *frame,
                    gboolean best)
{
  const VtScene *scene = frame->scene;

  g_array_set_size (pass->patch_corners, 0);
  for (guint object = scene->first_actor; object < scene->n_objects; object++)
    add_patch (pass, scene, vt_octree_get_box (scene->tree, object));

  bind_map (pass, best ? BEST_MAP_SIZE : FAST_MAP_SIZE);
  aim_map (pass, frame);
  vt_shaders_use (shaders, VT_SHADER_CASTER, 0);
  clear_map (pass, shaders);
  vt_shaders_set_matrix (shaders, "to_clip", &pass->to_sun);
  draw_instances (pass, 0, VT_N_MODELS - 1, FALSE);
}

void
vt_actor_pass_draw_shadows (VtActorPass *pass,
                            VtShaders *shaders,
                            const VtRenderFrame *frame,
                            gboolean best)
{
  graphene_point3d_t eye = vt_camera_get_eye (&frame->camera);

  vt_shaders_use (shaders, VT_SHADER_SHADOW, best ? VT_FEATURE_SOFT : 0);
  vt_shaders_set_matrix (shaders, "to_sun", &pass->to_sun);
  glUniform3f (vt_shaders_locate (shaders, "eye"), eye.x, eye.y, eye.z);
  vt_geometry_set_vertices (&pass->patches, patch_attributes, pass->patch_corners->data,
                            pass->patch_corners->len, sizeof (graphene_point3d_t));

  /* The stencil lets only the first of overlapping patches darken a pixel. They clear it
   * themselves, since a software renderer is slow to clear all of it and leave the depths. */
  glEnable (GL_STENCIL_TEST);
  glStencilFunc (GL_NEVER, 0, 0xff);
  glStencilOp (GL_ZERO, GL_KEEP, GL_KEEP);
  glDrawArrays (GL_TRIANGLES, 0, pass->patch_corners->len);
  glStencilFunc (GL_EQUAL, 0, 0xff);
  glStencilOp (GL_KEEP, GL_KEEP, GL_INCR);
  glEnable (GL_BLEND);
  glBlendFunc (GL_ZERO, GL_SRC_COLOR);
  glDepthMask (GL_FALSE);
  glDrawArrays (GL_TRIANGLES, 0, pass->patch_corners->len);
  glDepthMask (GL_TRUE);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glDisable (GL_BLEND);
  glDisable (GL_STENCIL_TEST);
}

static void
use_solid_shader (VtShaders *shaders)
{
  vt_shaders_use (shaders, VT_SHADER_SOLID, 0);
  glUniform1f (vt_shaders_locate (shaders, "glass"), 0);
  glUniform1f (vt_shaders_locate (shaders, "grey"), 0);
}

void
vt_actor_pass_draw_fallen (VtActorPass *pass, VtShaders *shaders)
{
  use_solid_shader (shaders);
  draw_instances (pass, VT_MODEL_FALLEN_BOT, VT_MODEL_FAR_FALLEN_BOT, TRUE);
}

void
vt_actor_pass_draw (VtActorPass *pass, VtShaders *shaders, gboolean x_ray)
{
  use_solid_shader (shaders);
  if (x_ray)
    {
      glDepthFunc (GL_GREATER);
      glDepthMask (GL_FALSE);
      glEnable (GL_BLEND);
      glBlendColor (0, 0, 0, 0.5f);
      glBlendFunc (GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
      draw_instances (pass, VT_MODEL_BOT, VT_MODEL_BOT, TRUE);
      glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
      glDisable (GL_BLEND);
      glDepthMask (GL_TRUE);
      glDepthFunc (GL_LEQUAL);
    }
  draw_instances (pass, 0, VT_MODEL_FALLEN_BOT - 1, TRUE);
}

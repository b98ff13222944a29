#include "render/vt-renderer.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "render/overlays/vt-badges.h"
#include "render/overlays/vt-bot-marks.h"
#include "render/overlays/vt-bot-overlays.h"
#include "render/overlays/vt-captions.h"
#include "render/overlays/vt-debug-overlays.h"
#include "render/overlays/vt-knowledge-overlay.h"
#include "render/overlays/vt-legend.h"
#include "render/overlays/vt-map-overlays.h"
#include "render/overlays/vt-place-overlay.h"
#include "render/passes/vt-actor-pass.h"
#include "render/passes/vt-scenery-pass.h"
#include "render/terrain/vt-ground-raster.h"

#define FAINTLY 0.42 /* how lines show through what hides them */
#define SAMPLES 4
#define MAX_MULTISAMPLED_PIXELS (4096 * 4096)

/* Pixels by which the kept scenery is shifted in each of its passes. */
static const VtPoint jitters[] = { { 0, 0 },
                                   { 0.4, 0.2 },
                                   { -0.4, -0.2 },
                                   { -0.2, 0.4 },
                                   { 0.2, -0.4 } };

/* What the kept scenery is a picture of. */
typedef struct
{
  VtCamera camera;
  VtFidelity fidelity;
  int values[VT_N_DRAW_OPTIONS];
  guint n_passes;
  VtDrawCounts counts;
} Still;

struct _VtRenderer
{
  gboolean software;
  VtShaders shaders;
  VtSceneryPass *scenery;
  VtActorPass *actors;
  VtStrokes *strokes;
  VtSprites *sprites;
  VtTrails *trails;
  VtHeat heat;

  VtFramebuffer scratch, kept;
  Still still;

  /* The camera that culls and chooses the detail; not the frame's while that is frozen. */
  VtCamera culler;
  graphene_matrix_t culler_to_clip;
  GByteArray *inside; /* for each object */

  gboolean best, refining;
  VtDrawCounts counts;
};

VtRenderer *
vt_renderer_new (GError **error)
{
  VtRenderer *renderer;

  if (!epoxy_is_desktop_gl () || epoxy_gl_version () < 33)
    {
      vt_error_at (error, VT_ERROR_FAILED, NULL, 0, 0,
                   _("the 3D view needs OpenGL 3.3, and this driver has %s"),
                      (const char *) glGetString (GL_VERSION));
      return NULL;
    }

  renderer = g_new0 (VtRenderer, 1);
  renderer->software = vt_gl_is_software ();
  renderer->strokes = vt_strokes_new ();
  renderer->sprites = vt_sprites_new ();
  renderer->trails = vt_trails_new ();
  renderer->inside = g_byte_array_new ();
  return renderer;
}

void
vt_renderer_free (VtRenderer *renderer)
{
  g_clear_pointer (&renderer->scenery, vt_scenery_pass_free);
  g_clear_pointer (&renderer->actors, vt_actor_pass_free);
  vt_strokes_free (renderer->strokes);
  vt_sprites_free (renderer->sprites);
  vt_trails_free (renderer->trails);
  vt_heat_clear (&renderer->heat);
  vt_framebuffer_clear (&renderer->scratch);
  vt_framebuffer_clear (&renderer->kept);
  vt_shaders_clear (&renderer->shaders);
  g_byte_array_unref (renderer->inside);
  g_free (renderer);
}

gboolean
vt_renderer_is_software (const VtRenderer *renderer)
{
  return renderer->software;
}

gboolean
vt_renderer_is_refining (const VtRenderer *renderer)
{
  return renderer->refining;
}

VtDrawCounts
vt_renderer_get_counts (const VtRenderer *renderer)
{
  return renderer->counts;
}

/* Metres, within which of any focus lies all that is drawn. */
static double
get_reach (const VtRenderFrame *frame)
{
  return 1.5 * vt_point_length (vt_bounds_size (frame->scene->scenery->heightfield->bounds)) + 10;
}

static void
load (VtRenderer *renderer, const VtRenderFrame *frame)
{
  VtScenery *scenery = frame->scene->scenery;

  if (renderer->scenery == NULL || vt_scenery_pass_get_scenery (renderer->scenery) != scenery)
    {
      g_clear_pointer (&renderer->scenery, vt_scenery_pass_free);
      renderer->scenery = vt_scenery_pass_new (scenery);
      vt_heat_clear (&renderer->heat);
      renderer->culler.distance = 0;
    }
  if (vt_scenery_pass_set_sun (renderer->scenery, frame->scene->sun))
    renderer->still.n_passes = 0;
  if (renderer->actors == NULL)
    renderer->actors = vt_actor_pass_new (scenery);
  if (vt_heat_update (&renderer->heat, frame))
    {
      vt_scenery_pass_set_heat (renderer->scenery, &renderer->heat);
      renderer->still.n_passes = 0;
    }

  vt_scenery_pass_bind (renderer->scenery, renderer->best             ? GL_LINEAR_MIPMAP_LINEAR
                                           : frame->fidelity.textured ? GL_LINEAR_MIPMAP_NEAREST
                                                                      : GL_LINEAR);
  renderer->shaders.heightfield_bounds = scenery->heightfield->bounds;
  renderer->shaders.sun = vt_scene_get_sun (frame->scene);
  renderer->shaders.shade_range[0] = vt_scene_get_shadow_map (frame->scene)->lowest;
  renderer->shaders.shade_range[1] = vt_scene_get_shadow_map (frame->scene)->highest;
  renderer->shaders.shadows = vt_render_frame_get (frame, VT_DRAW_SHADOWS);
  vt_camera_get_matrix (&frame->camera, get_reach (frame), &renderer->shaders.to_clip);

  glEnable (GL_DEPTH_TEST);
  glDepthFunc (GL_LEQUAL);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glClearColor (VT_BACKDROP.red, VT_BACKDROP.green, VT_BACKDROP.blue, 1);
}

static void
cull (VtRenderer *renderer, const VtRenderFrame *frame)
{
  VtDrawCulling culling = vt_render_frame_get (frame, VT_DRAW_CULLING);
  const VtScene *scene = frame->scene;
  graphene_frustum_t frustum;

  if (culling != VT_DRAW_CULLING_FROZEN || renderer->culler.distance == 0)
    {
      renderer->culler = frame->camera;
      renderer->culler_to_clip = renderer->shaders.to_clip;
    }

  g_byte_array_set_size (renderer->inside, scene->n_objects);
  graphene_frustum_init_from_matrix (&frustum, &renderer->culler_to_clip);
  if (culling == VT_DRAW_CULLING_OFF)
    memset (renderer->inside->data, TRUE, scene->n_objects);
  else
    vt_octree_cull (scene->tree, &frustum, renderer->inside->data);

  renderer->counts = (VtDrawCounts){ 0 };
  for (guint object = 0; object < scene->n_objects; object++)
    renderer->counts.objects += renderer->inside->data[object];
  renderer->counts.culled_objects = scene->n_objects - renderer->counts.objects;
}

static void
set_wireframe (gboolean wireframe)
{
  glPolygonMode (GL_FRONT_AND_BACK, wireframe ? GL_LINE : GL_FILL);
}

static void
choose_scenery (VtRenderer *renderer, const VtRenderFrame *frame)
{
  renderer->still.counts = (VtDrawCounts){ 0 };
  vt_scenery_pass_choose (renderer->scenery, frame, &renderer->culler, renderer->inside->data,
                          &renderer->still.counts);
}

static void
draw_scenery (VtRenderer *renderer, const VtRenderFrame *frame)
{
  gboolean detail = frame->fidelity.textured && vt_render_frame_get (frame, VT_DRAW_DETAIL_TEXTURE);
  gboolean decal =
      frame->scene->scenery->decal != NULL && vt_render_frame_get (frame, VT_DRAW_DECAL);
  gboolean wireframe = vt_render_frame_get (frame, VT_DRAW_WIREFRAME);
  VtFeatures features = (detail ? VT_FEATURE_DETAIL : 0) | (decal ? VT_FEATURE_DECAL : 0)
                        | (renderer->heat.pixels != NULL ? VT_FEATURE_HEAT : 0)
                        | (renderer->best ? VT_FEATURE_SOFT : 0);
  gboolean is_plain = features == 0 && !frame->fidelity.textured && !wireframe;

  set_wireframe (wireframe);
  if (is_plain && renderer->software && vt_framebuffer_is_writable ()
      && vt_ground_raster_is_available ())
    vt_scenery_pass_draw_plainly (renderer->scenery, &renderer->shaders, frame->width,
                                  frame->height);
  else
    vt_scenery_pass_draw (renderer->scenery, &renderer->shaders, features);
  set_wireframe (FALSE);

  /* That was most of the work, which the driver can do while the rest is prepared. */
  glFlush ();

  vt_strokes_begin (renderer->strokes, frame);
  vt_map_overlays_add_sky (renderer->strokes, frame,
                           0.95 * (frame->camera.distance + get_reach (frame)));
  vt_map_overlays_add (renderer->strokes, frame);
  vt_strokes_draw (renderer->strokes, &renderer->shaders, FAINTLY);
}

static void
draw_moving_things (VtRenderer *renderer, const VtRenderFrame *frame)
{
  gboolean frozen = vt_render_frame_get (frame, VT_DRAW_CULLING) == VT_DRAW_CULLING_FROZEN;

  if (vt_render_frame_get (frame, VT_DRAW_SHADOWS))
    vt_actor_pass_draw_shadows (renderer->actors, &renderer->shaders, frame, renderer->best);
  if (!vt_render_frame_has_heat (frame))
    vt_actor_pass_draw_fallen (renderer->actors, &renderer->shaders);

  /* Before the living, or lines would show through them as they do through hills. */
  vt_strokes_begin (renderer->strokes, frame);
  vt_place_overlay_add (renderer->strokes, frame);
  vt_knowledge_overlay_add (renderer->strokes, frame);
  vt_bot_overlays_add_ground (renderer->strokes, renderer->trails, frame);
  vt_bot_marks_add (renderer->strokes, frame);
  vt_strokes_draw (renderer->strokes, &renderer->shaders, FAINTLY);

  set_wireframe (vt_render_frame_get (frame, VT_DRAW_WIREFRAME));
  vt_actor_pass_draw (renderer->actors, &renderer->shaders, !vt_render_frame_is_close (frame));
  set_wireframe (FALSE);
  vt_scenery_pass_draw_glass (renderer->scenery, &renderer->shaders);

  vt_strokes_begin (renderer->strokes, frame);
  vt_bot_overlays_add_air (renderer->strokes, frame);
  vt_strokes_draw (renderer->strokes, &renderer->shaders, 0.9);

  vt_strokes_begin (renderer->strokes, frame);
  vt_debug_overlays_add (renderer->strokes, frame, renderer->inside->data,
                         frozen ? &renderer->culler_to_clip : NULL);
  vt_strokes_draw (renderer->strokes, &renderer->shaders, FAINTLY);
}

static void
bind_output (const VtRenderFrame *frame, GLuint framebuffer)
{
  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
  glViewport (0, 0, frame->width, frame->height);
}

static void
draw_afresh (VtRenderer *renderer, const VtRenderFrame *frame, GLuint framebuffer)
{
  gboolean smaller = frame->fidelity.resolution < 1;
  gboolean smooth =
      renderer->best && !smaller && frame->width * frame->height <= MAX_MULTISAMPLED_PIXELS;
  VtRenderFrame scaled = *frame;

  scaled.width = ceil (frame->width * frame->fidelity.resolution);
  scaled.height = ceil (frame->height * frame->fidelity.resolution);
  scaled.scale *= frame->fidelity.resolution;
  if (smaller || smooth)
    vt_framebuffer_bind (&renderer->scratch, frame->width, frame->height, smooth ? SAMPLES : 0);
  bind_output (&scaled, smaller || smooth ? renderer->scratch.framebuffer : framebuffer);

  renderer->still.n_passes = 0;
  choose_scenery (renderer, frame);
  draw_scenery (renderer, &scaled);
  draw_moving_things (renderer, &scaled);
  if (smaller || smooth)
    vt_framebuffer_copy (&renderer->scratch, scaled.width, scaled.height, GL_COLOR_BUFFER_BIT,
                         framebuffer);
}

static gboolean
is_kept (const VtRenderer *renderer, const VtRenderFrame *frame)
{
  const Still *still = &renderer->still;

  return still->n_passes > 0 && vt_camera_equal (&still->camera, &frame->camera)
         && renderer->kept.width == frame->width && renderer->kept.height == frame->height
         && still->fidelity.error == frame->fidelity.error
         && still->fidelity.stride == frame->fidelity.stride
         && memcmp (still->values, frame->options->values, sizeof still->values) == 0;
}

/* Draws the scenery once more, shifted by part of a pixel, and averages it into the kept one.
 * That is done in @framebuffer, which is about to be drawn over. */
static void
refine (VtRenderer *renderer, const VtRenderFrame *frame, GLuint framebuffer)
{
  graphene_matrix_t to_clip = renderer->shaders.to_clip;
  VtPoint jitter = jitters[renderer->still.n_passes++];

  graphene_matrix_translate (
      &renderer->shaders.to_clip,
      &GRAPHENE_POINT3D_INIT (2 * jitter.x / frame->width, 2 * jitter.y / frame->height, 0));
  bind_output (frame, framebuffer);
  draw_scenery (renderer, frame);
  renderer->shaders.to_clip = to_clip;

  vt_texture_bind (&renderer->kept.texture, VT_SAMPLER_PICTURE);
  glBlendColor (0, 0, 0, 1.0f / renderer->still.n_passes);
  glBlendFunc (GL_ONE_MINUS_CONSTANT_ALPHA, GL_CONSTANT_ALPHA);
  vt_sprites_draw_cover (renderer->sprites, &renderer->shaders);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glCopyTexSubImage2D (GL_TEXTURE_2D, 0, 0, 0, 0, 0, frame->width, frame->height);
}

static void
draw_over_kept (VtRenderer *renderer, const VtRenderFrame *frame, GLuint framebuffer)
{
  Still *still = &renderer->still;

  if (!is_kept (renderer, frame))
    {
      *still = (Still){ .camera = frame->camera, .fidelity = frame->fidelity, .n_passes = 1 };
      memcpy (still->values, frame->options->values, sizeof still->values);
      vt_framebuffer_bind (&renderer->kept, frame->width, frame->height, 0);
      choose_scenery (renderer, frame);
      draw_scenery (renderer, frame);
    }
  else if (still->n_passes < G_N_ELEMENTS (jitters))
    refine (renderer, frame, framebuffer);
  renderer->refining = still->n_passes < G_N_ELEMENTS (jitters);

  vt_framebuffer_copy (&renderer->kept, frame->width, frame->height,
                       GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT,
                       framebuffer);
  draw_moving_things (renderer, frame);
}

static void
draw_sprites (VtRenderer *renderer, const VtRenderFrame *frame)
{
  g_autoptr (GArray) badges = vt_badges_lay_out (frame);
  g_autoptr (GArray) taken = vt_badges_list_bounds (badges);

  vt_sprites_begin (renderer->sprites, frame);
  vt_signs_add_symbols (renderer->sprites, frame, &renderer->heat);
  vt_knowledge_overlay_add_words (renderer->sprites, frame, taken);
  vt_signs_add_labels (renderer->sprites, frame, taken);
  vt_badges_add (renderer->sprites, frame, badges);
  vt_captions_add (renderer->sprites, frame, &renderer->counts,
                   vt_legend_add (renderer->sprites, frame, &renderer->heat));
  vt_sprites_draw (renderer->sprites, &renderer->shaders);
}

gboolean
vt_renderer_draw (VtRenderer *renderer,
                  const VtRenderFrame *frame,
                  guint framebuffer,
                  GError **error)
{
  VtDrawQuality quality = vt_render_frame_get (frame, VT_DRAW_QUALITY);

  renderer->best =
      quality == VT_DRAW_QUALITY_AUTO ? !renderer->software : quality == VT_DRAW_QUALITY_BEST;
  renderer->refining = FALSE;
  vt_scene_set_tree_depth (frame->scene, vt_render_frame_get (frame, VT_DRAW_TREE_DEPTH));
  vt_scene_arrange (frame->scene, &frame->camera, vt_render_frame_get_size (frame).y);
  load (renderer, frame);
  cull (renderer, frame);

  vt_actor_pass_choose (renderer->actors, frame, renderer->inside->data, &renderer->counts);
  if (vt_render_frame_get (frame, VT_DRAW_SHADOWS))
    vt_actor_pass_cast (renderer->actors, &renderer->shaders, frame, renderer->best);
  if (renderer->best || frame->moving)
    draw_afresh (renderer, frame, framebuffer);
  else
    draw_over_kept (renderer, frame, framebuffer);

  renderer->counts.triangles += renderer->still.counts.triangles;
  renderer->counts.culled_triangles += renderer->still.counts.culled_triangles;
  renderer->counts.terrain_triangles = renderer->still.counts.terrain_triangles;
  draw_sprites (renderer, frame);
  glBindVertexArray (0);

  if (renderer->shaders.error != NULL)
    g_propagate_error (error, g_error_copy (renderer->shaders.error));
  return renderer->shaders.error == NULL;
}

GdkPixbuf *
vt_renderer_capture (VtRenderer *renderer, const VtRenderFrame *frame, GError **error)
{
  VtDrawOptions options = *frame->options;
  g_autoptr (GdkPixbuf) upside_down = NULL;
  VtRenderFrame finished = *frame;
  VtFramebuffer target = { 0 };
  gboolean drawn;

  if (options.values[VT_DRAW_QUALITY] == VT_DRAW_QUALITY_AUTO)
    options.values[VT_DRAW_QUALITY] = VT_DRAW_QUALITY_BEST;
  finished.options = &options;

  vt_framebuffer_bind (&target, frame->width, frame->height, 0);
  drawn = glCheckFramebufferStatus (GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE
          || vt_error_at (error, VT_ERROR_LIMIT, NULL, 0, 0,
                          _("the graphics driver cannot make a picture of %u by %u pixels"),
                             frame->width, frame->height);
  do
    drawn = drawn && vt_renderer_draw (renderer, &finished, target.framebuffer, error);
  while (drawn && renderer->refining);

  if (drawn)
    {
      upside_down = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, frame->width, frame->height);
      glPixelStorei (GL_PACK_ALIGNMENT, 4);
      glReadPixels (0, 0, frame->width, frame->height, GL_RGB, GL_UNSIGNED_BYTE,
                    gdk_pixbuf_get_pixels (upside_down));
    }
  vt_framebuffer_clear (&target);
  return drawn ? gdk_pixbuf_flip (upside_down, FALSE) : NULL;
}

gboolean
vt_picture_save_png (GdkPixbuf *picture, GFile *file, GError **error)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  return gdk_pixbuf_save_to_buffer (picture, &data, &size, "png", error, "compression", "3", NULL)
         && vt_file_write (file, data, size, error);
}

#include "render/passes/vt-scenery-pass.h"

#include "render/gl/vt-mipmaps.h"
#include "render/terrain/vt-ground-raster.h"
#include "render/terrain/vt-terrain-lod.h"

#define CACHE_BITS 11
#define SOFTWARE_BATCH (3 * 6000) /* indices */

struct _VtSceneryPass
{
  VtScenery *scenery;
  guint sun;   /* that the textures are for; VT_N_SUNS at first */
  guint batch; /* the most indices to draw at once */
  VtTerrainLod *lod;
  VtGroundRaster *raster;
  GLuint textures[VT_N_SAMPLERS];
  VtBounds heat_bounds;
  VtGeometry terrain, props, glass;

  GArray *vertices, *indices;        /* of the chosen terrain */
  GArray *prop_firsts, *prop_counts; /* GLint */
};

static const VtAttribute heightfield_attributes[] = {
  { 3, GL_FLOAT, offsetof (VtHeightfieldVertex, position) },
  { 4, GL_BYTE, offsetof (VtHeightfieldVertex, normal) },
  { 0 },
};

static void
upload_picture (VtSceneryPass *pass, VtSampler sampler, const GdkPixbuf *picture)
{
  vt_texture_bind (&pass->textures[sampler], sampler);
  vt_mipmaps_upload (picture);
}

VtSceneryPass *
vt_scenery_pass_new (VtScenery *scenery)
{
  VtSceneryPass *pass = g_new0 (VtSceneryPass, 1);

  pass->scenery = vt_scenery_ref (scenery);
  pass->sun = VT_N_SUNS;
  pass->batch = vt_gl_is_software () ? SOFTWARE_BATCH : G_MAXINT;
  pass->lod = vt_terrain_lod_new (scenery->heightfield);
  pass->raster = vt_ground_raster_new ();
  pass->vertices = g_array_new (FALSE, FALSE, sizeof (VtHeightfieldVertex));
  pass->indices = g_array_new (FALSE, FALSE, sizeof (guint32));
  pass->prop_firsts = g_array_new (FALSE, FALSE, sizeof (GLint));
  pass->prop_counts = g_array_new (FALSE, FALSE, sizeof (GLint));

  upload_picture (pass, VT_SAMPLER_DETAIL, scenery->detail);
  if (scenery->decal != NULL)
    upload_picture (pass, VT_SAMPLER_DECAL, scenery->decal);

  vt_geometry_set_mesh (&pass->props, scenery->props->mesh);
  vt_geometry_set_mesh (&pass->glass, scenery->props->glass);
  return pass;
}

void
vt_scenery_pass_free (VtSceneryPass *pass)
{
  glDeleteTextures (VT_N_SAMPLERS, pass->textures);
  vt_geometry_clear (&pass->terrain);
  vt_geometry_clear (&pass->props);
  vt_geometry_clear (&pass->glass);
  g_array_unref (pass->vertices);
  g_array_unref (pass->indices);
  g_array_unref (pass->prop_firsts);
  g_array_unref (pass->prop_counts);
  vt_ground_raster_free (pass->raster);
  vt_terrain_lod_free (pass->lod);
  vt_scenery_unref (pass->scenery);
  g_free (pass);
}

const VtScenery *
vt_scenery_pass_get_scenery (const VtSceneryPass *pass)
{
  return pass->scenery;
}

gboolean
vt_scenery_pass_set_sun (VtSceneryPass *pass, guint sun)
{
  const VtLighting *lighting = vt_scenery_get_lighting (pass->scenery, sun);
  const VtShadowMap *shadow_map = lighting->shadow_map;

  if (pass->sun == sun)
    return FALSE;
  pass->sun = sun;
  upload_picture (pass, VT_SAMPLER_GROUND, lighting->ground);
  vt_texture_bind (&pass->textures[VT_SAMPLER_SHADE], VT_SAMPLER_SHADE);
  glPixelStorei (GL_UNPACK_ALIGNMENT, sizeof (guint16));
  glTexImage2D (GL_TEXTURE_2D, 0, GL_R16, shadow_map->columns, shadow_map->rows, 0, GL_RED,
                GL_UNSIGNED_SHORT, shadow_map->heights);
  vt_texture_set_filter (GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
  return TRUE;
}

void
vt_scenery_pass_set_heat (VtSceneryPass *pass, const VtHeat *heat)
{
  if (heat->pixels == NULL)
    return;
  pass->heat_bounds = heat->bounds;
  vt_texture_bind (&pass->textures[VT_SAMPLER_HEAT], VT_SAMPLER_HEAT);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, heat->columns, heat->rows, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                heat->pixels);
  vt_texture_set_filter (GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_BORDER);
}

void
vt_scenery_pass_bind (VtSceneryPass *pass, GLenum filter)
{
  for (VtSampler sampler = 0; sampler < VT_N_SAMPLERS; sampler++)
    {
      if (pass->textures[sampler] == 0)
        continue;
      vt_texture_bind (&pass->textures[sampler], sampler);
      if (sampler == VT_SAMPLER_SHADE || sampler == VT_SAMPLER_HEAT)
        continue;
      vt_texture_set_filter (filter, GL_LINEAR,
                             sampler == VT_SAMPLER_DETAIL ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
}

/* Copies the few vertices that are in use, and renumbers the indices. The driver then needs no copy
 * of the whole grid, and shades a vertex once. One that has left the cache is merely copied again.
 */
static void
pack_terrain (VtSceneryPass *pass)
{
  guint32 *indices = (gpointer) pass->indices->data;
  struct
  {
    guint32 source, copy;
  } cache[1 << CACHE_BITS];

  memset (cache, 0xff, sizeof cache);
  g_array_set_size (pass->vertices, 0);
  for (guint i = 0; i < pass->indices->len; i++)
    {
      guint slot = indices[i] * 2654435761u >> (32 - CACHE_BITS);

      if (cache[slot].source != indices[i])
        {
          cache[slot].source = indices[i];
          cache[slot].copy = pass->vertices->len;
          g_array_append_val (pass->vertices, pass->scenery->heightfield->vertices[indices[i]]);
        }
      indices[i] = cache[slot].copy;
    }
}

static void
choose_terrain (VtSceneryPass *pass,
                const VtRenderFrame *frame,
                const guint8 *inside,
                VtDrawCounts *counts)
{
  g_array_set_size (pass->indices, 0);
  for (guint chunk = 0; chunk < pass->scenery->heightfield->n_chunks; chunk++)
    {
      guint before = pass->indices->len;

      /* Counting what is culled costs as much as listing it. */
      if (inside[chunk] || vt_render_frame_get (frame, VT_DRAW_STATISTICS))
        vt_terrain_lod_list_triangles (pass->lod, chunk, pass->indices);
      if (!inside[chunk])
        {
          counts->culled_triangles += (pass->indices->len - before) / 3;
          g_array_set_size (pass->indices, before);
        }
    }
  counts->terrain_triangles = pass->indices->len / 3;
  counts->triangles += counts->terrain_triangles;
  pack_terrain (pass);
}

void
vt_scenery_pass_choose (VtSceneryPass *pass,
                        const VtRenderFrame *frame,
                        const VtCamera *camera,
                        const guint8 *inside,
                        VtDrawCounts *counts)
{
  const GArray *parts = pass->scenery->props->parts;

  if (vt_render_frame_get (frame, VT_DRAW_LEVEL_OF_DETAIL))
    vt_terrain_lod_choose (pass->lod, vt_camera_get_eye (camera),
                           frame->fidelity.error * 2 * vt_camera_get_spread (camera)
                               / frame->height);
  else
    vt_terrain_lod_thin (pass->lod, frame->fidelity.stride);
  choose_terrain (pass, frame, inside, counts);

  g_array_set_size (pass->prop_firsts, 0);
  g_array_set_size (pass->prop_counts, 0);
  for (guint i = 0; i < parts->len; i++)
    {
      const VtSolidPart *part = &g_array_index (parts, VtSolidPart, i);

      if (!inside[frame->scene->first_prop + i])
        {
          counts->culled_triangles += part->count / 3;
          continue;
        }
      g_array_append_val (pass->prop_firsts, part->first);
      g_array_append_val (pass->prop_counts, part->count);
      counts->triangles += part->count / 3;
    }
}

/* For a mesh that is already in the world, and has no tint. */
static void
use_solid_shader (VtShaders *shaders, gboolean glass, VtFeatures features)
{
  vt_shaders_use (shaders, VT_SHADER_SOLID, features & VT_FEATURE_DETAIL);
  glUniform1f (vt_shaders_locate (shaders, "glass"), glass);
  glUniform1f (vt_shaders_locate (shaders, "grey"), features & VT_FEATURE_HEAT ? 0.8f : 0);
  vt_attributes_place_in_world ();
  glVertexAttrib4f (VT_TRANSFORM_LOCATION + 4, 1, 1, 1, glass);
}

static void
draw_props (VtSceneryPass *pass, VtShaders *shaders, VtFeatures features)
{
  use_solid_shader (shaders, FALSE,
                    pass->scenery->props->has_walls ? features : features & ~VT_FEATURE_DETAIL);
  vt_geometry_bind (&pass->props);
  if (pass->prop_counts->len > 0)
    glMultiDrawArrays (GL_TRIANGLES, (gconstpointer) pass->prop_firsts->data,
                       (gconstpointer) pass->prop_counts->data, pass->prop_counts->len);
}

/* A software renderer keeps 200 bytes for each triangle that it has yet to draw. So it sorts one
 * batch while it draws the last, and gets no further ahead. */
static void
draw_terrain (const VtSceneryPass *pass)
{
  GLsync drawn = NULL;

  for (guint first = 0; first < pass->indices->len; first += pass->batch)
    {
      guint count = MIN (pass->batch, pass->indices->len - first);

      glDrawElements (GL_TRIANGLES, count, GL_UNSIGNED_INT,
                      GSIZE_TO_POINTER (first * sizeof (guint32)));
      if (drawn != NULL)
        {
          glClientWaitSync (drawn, 0, G_MAXINT64);
          glDeleteSync (drawn);
        }
      drawn = first + count < pass->indices->len ? glFenceSync (GL_SYNC_GPU_COMMANDS_COMPLETE, 0)
                                                 : NULL;
      if (drawn != NULL)
        glFlush ();
    }
}

void
vt_scenery_pass_draw (VtSceneryPass *pass, VtShaders *shaders, VtFeatures features)
{
  glClear (GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
  glEnable (GL_CULL_FACE);

  /* Props first, since they hide terrain and not the other way round. */
  draw_props (pass, shaders, features);

  vt_shaders_use (shaders, VT_SHADER_TERRAIN, features);
  vt_shaders_set_frame (shaders, "decal_frame", pass->scenery->map->bounds);
  vt_shaders_set_frame (shaders, "heat_frame", pass->heat_bounds);
  vt_geometry_set_vertices (&pass->terrain, heightfield_attributes, pass->vertices->data,
                            pass->vertices->len, sizeof (VtHeightfieldVertex));
  vt_geometry_set_indices (&pass->terrain, pass->indices);
  draw_terrain (pass);
  glDisable (GL_CULL_FACE);
}

static void
write_band (const VtGroundBand *band)
{
  vt_framebuffer_write (band->colours, band->depths, band->bottom, band->width, band->n_rows,
                        band->stride);
}

void
vt_scenery_pass_draw_plainly (VtSceneryPass *pass, VtShaders *shaders, guint width, guint height)
{
  VtGroundView view = {
    .vertices = pass->vertices,
    .indices = pass->indices,
    .texture = vt_scenery_get_lighting (pass->scenery, pass->sun)->ground,
    .bounds = pass->scenery->heightfield->bounds,
    .shadows = shaders->shadows,
    .to_clip = shaders->to_clip,
    .width = width,
    .height = height,
  };

  vt_ground_raster_draw (pass->raster, &view, write_band);
  glEnable (GL_CULL_FACE);
  draw_props (pass, shaders, 0);
  glDisable (GL_CULL_FACE);
}

void
vt_scenery_pass_draw_glass (VtSceneryPass *pass, VtShaders *shaders)
{
  if (pass->scenery->props->glass->len == 0)
    return;

  use_solid_shader (shaders, TRUE, 0);
  vt_geometry_bind (&pass->glass);
  glEnable (GL_CULL_FACE);
  glEnable (GL_BLEND);
  glDepthMask (GL_FALSE);
  glDrawArrays (GL_TRIANGLES, 0, pass->scenery->props->glass->len);
  glDepthMask (GL_TRUE);
  glDisable (GL_BLEND);
  glDisable (GL_CULL_FACE);
}

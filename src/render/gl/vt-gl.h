/* The plumbing of OpenGL 3.3: shaders, textures, vertex arrays and framebuffers. All of it needs
 * the context that it was made in to be current. */
#pragma once

#include <epoxy/gl.h>
#include <glib.h>
#include <graphene.h>

#include "base/vt-point.h"

gboolean vt_gl_is_software (void);

typedef enum
{
  VT_SHADER_TERRAIN,
  VT_SHADER_SOLID,
  VT_SHADER_CASTER,
  VT_SHADER_SHADOW,
  VT_SHADER_STROKE,
  VT_SHADER_SPRITE,
  VT_N_SHADERS,
} VtShader;

/* What a shader is compiled with; a software renderer pays even for a branch that is not taken. */
typedef enum
{
  VT_FEATURE_DETAIL = 1 << 0,
  VT_FEATURE_DECAL = 1 << 1,
  VT_FEATURE_HEAT = 1 << 2,
  VT_FEATURE_SOFT = 1 << 3,
  VT_N_FEATURE_SETS = 1 << 4,
} VtFeatures;

/* The texture unit of each sampler in the shaders. */
typedef enum
{
  VT_SAMPLER_PICTURE,
  VT_SAMPLER_GROUND,
  VT_SAMPLER_SHADE,
  VT_SAMPLER_DETAIL,
  VT_SAMPLER_DECAL,
  VT_SAMPLER_HEAT,
  VT_SAMPLER_CASTER,
  VT_N_SAMPLERS,
} VtSampler;

/* Start with all zeros. Programs are compiled when they are first used. */
typedef struct
{
  GLuint programs[VT_N_SHADERS][VT_N_FEATURE_SETS];
  GLuint current;

  /* The uniforms of common.glsl, which a program is given when it is put to use. */
  graphene_matrix_t to_clip;
  VtBounds heightfield_bounds;
  graphene_point3d_t sun;
  float shade_range[2];
  gboolean shadows;

  GError *error; /* the first failure to compile */
} VtShaders;

void vt_shaders_use (VtShaders *shaders, VtShader shader, VtFeatures features);
void vt_shaders_clear (VtShaders *shaders);

/* For the uniforms of the program in use. */
GLint vt_shaders_locate (const VtShaders *shaders, const char *name);
void
vt_shaders_set_matrix (const VtShaders *shaders, const char *name, const graphene_matrix_t *matrix);
void vt_shaders_set_frame (const VtShaders *shaders, const char *name, VtBounds bounds);

/* Binds *@texture, which is made if it is 0, to @sampler. */
void vt_texture_bind (GLuint *texture, VtSampler sampler);

/* For the texture that was bound last. */
void vt_texture_set_filter (GLenum smaller, GLenum larger, GLenum wrap);

typedef struct
{
  GLint size;
  GLenum type; /* whole numbers are normalised */
  gsize offset;
} VtAttribute;

/* Start with all zeros. */
typedef struct
{
  GLuint array, vertices, indices;
} VtGeometry;

/* Describes the bound array buffer, from location @first on. A size of 0 ends @attributes. */
void vt_attributes_set (const VtAttribute *attributes, guint first, gsize stride, gsize start);

/* The first of the four that an instance's matrix takes; its tint follows. */
#define VT_TRANSFORM_LOCATION 3

/* Makes that matrix the identity, for geometry that has no instances. */
void vt_attributes_place_in_world (void);

/* Each binds @geometry, and the first two replace its data. */
void vt_geometry_set_vertices (VtGeometry *geometry,
                               const VtAttribute *attributes,
                               gconstpointer vertices,
                               gsize count,
                               gsize stride);
void vt_geometry_set_indices (VtGeometry *geometry, const GArray *indices);
void vt_geometry_bind (VtGeometry *geometry);
void vt_geometry_clear (VtGeometry *geometry);

/* Makes @mesh the vertices of @geometry, for the solid shader. */
void vt_geometry_set_mesh (VtGeometry *geometry, const GArray *mesh);

/* A framebuffer with colour, depth and stencil. Start with all zeros. */
typedef struct
{
  GLuint framebuffer;
  GLuint texture, depths;  /* its colour and the rest, unless it has several samples */
  GLuint renderbuffers[2]; /* the same otherwise */
  guint width, height, samples;
} VtFramebuffer;

/* Binds @target, and first makes it anew if its size has changed. */
void vt_framebuffer_bind (VtFramebuffer *target, guint width, guint height, guint samples);
void vt_framebuffer_clear (VtFramebuffer *target);

/* Whether the bound framebuffer is such a one with a single sample, as far as writing goes. */
gboolean vt_framebuffer_is_writable (void);

/* Replaces @width by @height of its pixels, at the left and from row @bottom up. @colours are
 * 0xAARRGGBB, and @depths shares of G_MAXUINT32. Their rows start @stride pixels apart. */
void vt_framebuffer_write (const guint32 *colours,
                           const guint32 *depths,
                           guint bottom,
                           guint width,
                           guint height,
                           guint stride);

/* Copies the @buffers of @target's lower left @width by @height pixels over all of @framebuffer,
 * which is as large as @target, and leaves that bound. */
void vt_framebuffer_copy (const VtFramebuffer *target,
                          guint width,
                          guint height,
                          GLbitfield buffers,
                          GLuint framebuffer);

#include "render/gl/vt-gl.h"

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "render/geometry/vt-solid.h"
#include "render/shaders.h"

static const char *const shader_names[VT_N_SHADERS] = {
  "terrain", "solid", "caster", "shadow", "stroke", "sprite",
};

static const char *const sampler_names[VT_N_SAMPLERS] = {
  "picture", "ground_map", "shade_map", "detail_map", "decal_map", "heat_map", "caster_map",
};

gboolean
vt_gl_is_software (void)
{
  return g_regex_match_simple ("llvmpipe|softpipe|software|swiftshader|\\bswr\\b",
                               (const char *) glGetString (GL_RENDERER), G_REGEX_CASELESS, 0);
}

static GBytes *
read_source (const char *name)
{
  g_autofree char *path = g_strdup_printf ("/org/vantage/Vantage/shaders/%s.glsl", name);

  return g_resource_lookup_data (vt_shaders_get_resource (), path, 0, NULL);
}

static GLuint
attach_stage (GLuint program, GLenum stage, VtShader shader, VtFeatures features, GString *log)
{
  g_autoptr (GBytes) common = read_source ("common");
  g_autoptr (GBytes) own = read_source (shader_names[shader]);
  g_autofree char *head = g_strdup_printf (
      "#version 330 core\n%s#define DETAIL %d\n#define DECAL %d\n#define HEAT %d\n#define SOFT "
      "%d\n",
      stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "", features & VT_FEATURE_DETAIL,
      features & VT_FEATURE_DECAL, features & VT_FEATURE_HEAT, features & VT_FEATURE_SOFT);
  const char *sources[] = { head, g_bytes_get_data (common, NULL), g_bytes_get_data (own, NULL) };
  GLuint object = glCreateShader (stage);
  char text[512] = "";

  glShaderSource (object, G_N_ELEMENTS (sources), sources, NULL);
  glCompileShader (object);
  glGetShaderInfoLog (object, sizeof text, NULL, text);
  g_string_append (log, text);
  glAttachShader (program, object);
  glDeleteShader (object);
  return object;
}

static GLuint
build_program (VtShader shader, VtFeatures features, GError **error)
{
  g_autoptr (GString) log = g_string_new (NULL);
  GLuint program = glCreateProgram ();
  GLuint vertex = attach_stage (program, GL_VERTEX_SHADER, shader, features, log);
  GLuint fragment = attach_stage (program, GL_FRAGMENT_SHADER, shader, features, log);
  GLint linked = GL_FALSE;

  glLinkProgram (program);
  glDetachShader (program, vertex);
  glDetachShader (program, fragment);
  glGetProgramiv (program, GL_LINK_STATUS, &linked);
  if (!linked)
    vt_error_at (error, VT_ERROR_FAILED, NULL, 0, 0,
                 _("the graphics driver cannot compile the “%s” shader: %s"), shader_names[shader],
                    log->str);

  glUseProgram (program);
  for (VtSampler sampler = 0; sampler < VT_N_SAMPLERS; sampler++)
    glUniform1i (glGetUniformLocation (program, sampler_names[sampler]), sampler);
  return program;
}

void
vt_shaders_use (VtShaders *shaders, VtShader shader, VtFeatures features)
{
  GLuint *program = &shaders->programs[shader][features];
  graphene_point3d_t sun = shaders->sun;

  if (*program == 0)
    *program = build_program (shader, features, shaders->error == NULL ? &shaders->error : NULL);
  shaders->current = *program;
  glUseProgram (*program);
  vt_shaders_set_matrix (shaders, "to_clip", &shaders->to_clip);
  vt_shaders_set_frame (shaders, "heightfield_frame", shaders->heightfield_bounds);
  glUniform3f (vt_shaders_locate (shaders, "sun"), sun.x, sun.y, sun.z);
  glUniform2fv (vt_shaders_locate (shaders, "shade_range"), 1, shaders->shade_range);
  glUniform1f (vt_shaders_locate (shaders, "shadows"), shaders->shadows);
}

void
vt_shaders_clear (VtShaders *shaders)
{
  glUseProgram (0);
  for (VtShader shader = 0; shader < VT_N_SHADERS; shader++)
    for (guint features = 0; features < VT_N_FEATURE_SETS; features++)
      glDeleteProgram (shaders->programs[shader][features]);
  g_clear_error (&shaders->error);
}

GLint
vt_shaders_locate (const VtShaders *shaders, const char *name)
{
  return glGetUniformLocation (shaders->current, name);
}

void
vt_shaders_set_matrix (const VtShaders *shaders, const char *name, const graphene_matrix_t *matrix)
{
  float values[16];

  graphene_matrix_to_float (matrix, values);
  glUniformMatrix4fv (vt_shaders_locate (shaders, name), 1, GL_FALSE, values);
}

void
vt_shaders_set_frame (const VtShaders *shaders, const char *name, VtBounds bounds)
{
  VtPoint size = vt_bounds_size (bounds);

  glUniform4f (vt_shaders_locate (shaders, name), bounds.min.x, bounds.min.y, 1 / size.x,
               1 / size.y);
}

void
vt_texture_bind (GLuint *texture, VtSampler sampler)
{
  if (*texture == 0)
    glGenTextures (1, texture);
  glActiveTexture (GL_TEXTURE0 + sampler);
  glBindTexture (GL_TEXTURE_2D, *texture);
}

void
vt_texture_set_filter (GLenum smaller, GLenum larger, GLenum wrap)
{
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, smaller);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, larger);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

void
vt_attributes_set (const VtAttribute *attributes, guint first, gsize stride, gsize start)
{
  for (guint i = 0; attributes[i].size > 0; i++)
    {
      glEnableVertexAttribArray (first + i);
      glVertexAttribPointer (first + i, attributes[i].size, attributes[i].type, GL_TRUE, stride,
                             GSIZE_TO_POINTER (start + attributes[i].offset));
    }
}

void
vt_attributes_place_in_world (void)
{
  for (guint i = 0; i < 4; i++)
    glVertexAttrib4f (VT_TRANSFORM_LOCATION + i, i == 0, i == 1, i == 2, i == 3);
}

void
vt_geometry_bind (VtGeometry *geometry)
{
  if (geometry->array == 0)
    {
      glGenVertexArrays (1, &geometry->array);
      glGenBuffers (1, &geometry->vertices);
      glGenBuffers (1, &geometry->indices);
    }
  glBindVertexArray (geometry->array);
}

void
vt_geometry_set_vertices (VtGeometry *geometry,
                          const VtAttribute *attributes,
                          gconstpointer vertices,
                          gsize count,
                          gsize stride)
{
  vt_geometry_bind (geometry);
  glBindBuffer (GL_ARRAY_BUFFER, geometry->vertices);
  glBufferData (GL_ARRAY_BUFFER, count * stride, vertices, GL_STATIC_DRAW);
  vt_attributes_set (attributes, 0, stride, 0);
}

void
vt_geometry_set_indices (VtGeometry *geometry, const GArray *indices)
{
  vt_geometry_bind (geometry);
  glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, geometry->indices);
  glBufferData (GL_ELEMENT_ARRAY_BUFFER, indices->len * sizeof (guint32), indices->data,
                GL_STREAM_DRAW);
}

void
vt_geometry_clear (VtGeometry *geometry)
{
  glDeleteVertexArrays (1, &geometry->array);
  glDeleteBuffers (1, &geometry->vertices);
  glDeleteBuffers (1, &geometry->indices);
  *geometry = (VtGeometry){ 0 };
}

static void
attach_renderbuffer (VtFramebuffer *target, guint index, GLenum format, GLenum attachment)
{
  glGenRenderbuffers (1, &target->renderbuffers[index]);
  glBindRenderbuffer (GL_RENDERBUFFER, target->renderbuffers[index]);
  glRenderbufferStorageMultisample (GL_RENDERBUFFER, target->samples, format, target->width,
                                    target->height);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER,
                             target->renderbuffers[index]);
}

static void
attach_texture (VtFramebuffer *target,
                GLuint *texture,
                GLenum attachment,
                GLenum inner,
                GLenum format,
                GLenum type)
{
  vt_texture_bind (texture, VT_SAMPLER_PICTURE);
  glTexImage2D (GL_TEXTURE_2D, 0, inner, target->width, target->height, 0, format, type, NULL);
  vt_texture_set_filter (GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
  glFramebufferTexture2D (GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, *texture, 0);
}

/* The formats are those of a GtkGLArea, as resolving samples into one requires. A software renderer
 * has cairo's instead, so that reading a picture back moves plain memory. */
static void
make_target (VtFramebuffer *target)
{
  glGenFramebuffers (1, &target->framebuffer);
  glBindFramebuffer (GL_FRAMEBUFFER, target->framebuffer);
  if (target->samples > 0)
    {
      attach_renderbuffer (target, 0, GL_RGB8, GL_COLOR_ATTACHMENT0);
      attach_renderbuffer (target, 1, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
      return;
    }
  attach_texture (target, &target->depths, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8,
                  GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8);
  attach_texture (target, &target->texture, GL_COLOR_ATTACHMENT0,
                  vt_gl_is_software () ? GL_RGBA : GL_RGB8, GL_BGRA, GL_UNSIGNED_BYTE);
}

void
vt_framebuffer_bind (VtFramebuffer *target, guint width, guint height, guint samples)
{
  if (target->width != width || target->height != height || target->samples != samples)
    {
      vt_framebuffer_clear (target);
      *target = (VtFramebuffer){ .width = width, .height = height, .samples = samples };
      make_target (target);
    }
  glBindFramebuffer (GL_FRAMEBUFFER, target->framebuffer);
  glViewport (0, 0, width, height);
}

void
vt_framebuffer_clear (VtFramebuffer *target)
{
  glDeleteFramebuffers (1, &target->framebuffer);
  glDeleteTextures (1, &target->texture);
  glDeleteTextures (1, &target->depths);
  glDeleteRenderbuffers (G_N_ELEMENTS (target->renderbuffers), target->renderbuffers);
  *target = (VtFramebuffer){ 0 };
}

static GLint
ask_attachment (GLenum attachment, GLenum question)
{
  GLint answer = 0;

  glGetFramebufferAttachmentParameteriv (GL_DRAW_FRAMEBUFFER, attachment, question, &answer);
  return answer;
}

gboolean
vt_framebuffer_is_writable (void)
{
  return ask_attachment (GL_DEPTH_ATTACHMENT, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_TEXTURE;
}

static void
bind_attachment (GLenum attachment)
{
  GLuint texture = ask_attachment (attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);

  vt_texture_bind (&texture, VT_SAMPLER_PICTURE);
}

void
vt_framebuffer_write (const guint32 *colours,
                      const guint32 *depths,
                      guint bottom,
                      guint width,
                      guint height,
                      guint stride)
{
  glPixelStorei (GL_UNPACK_ROW_LENGTH, stride);
  bind_attachment (GL_DEPTH_ATTACHMENT);
  glTexSubImage2D (GL_TEXTURE_2D, 0, 0, bottom, width, height, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT,
                   depths);
  bind_attachment (GL_COLOR_ATTACHMENT0);
  glTexSubImage2D (GL_TEXTURE_2D, 0, 0, bottom, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                   colours);
  glPixelStorei (GL_UNPACK_ROW_LENGTH, 0);
}

void
vt_framebuffer_copy (const VtFramebuffer *target,
                     guint width,
                     guint height,
                     GLbitfield buffers,
                     GLuint framebuffer)
{
  glBindFramebuffer (GL_READ_FRAMEBUFFER, target->framebuffer);
  glBindFramebuffer (GL_DRAW_FRAMEBUFFER, framebuffer);
  glBlitFramebuffer (0, 0, width, height, 0, 0, target->width, target->height, buffers,
                     width == target->width && height == target->height ? GL_NEAREST : GL_LINEAR);
  glBindFramebuffer (GL_FRAMEBUFFER, framebuffer);
  glViewport (0, 0, target->width, target->height);
}

void
vt_geometry_set_mesh (VtGeometry *geometry, const GArray *mesh)
{
  static const VtAttribute attributes[] = {
    { 3, GL_FLOAT, offsetof (VtSolidVertex, position) },
    { 4, GL_BYTE, offsetof (VtSolidVertex, normal) },
    { 4, GL_UNSIGNED_BYTE, offsetof (VtSolidVertex, paint) },
    { 0 },
  };

  vt_geometry_set_vertices (geometry, attributes, mesh->data, mesh->len, sizeof (VtSolidVertex));
}

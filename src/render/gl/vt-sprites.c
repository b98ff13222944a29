#include "render/gl/vt-sprites.h"

#include <pango/pangocairo.h>

#define ATLAS_UNITS 1024
#define MAX_ATLAS_PIXELS 4096

typedef struct
{
  float x, y, u, v;
} Vertex;

struct _VtSprites
{
  double scale;
  VtPoint size; /* of the frame, in pixels */

  /* The atlas is filled in shelves, and grows until it is square. It is emptied between frames when
   * that gets full. */
  GLuint texture;
  int side, height;
  int shelf_x, shelf_y, shelf_height;
  GHashTable *painted;
  PangoLayout *layout;

  GArray *vertices;
  VtGeometry geometry;
};

static const VtAttribute attributes[] = { { 4, GL_FLOAT, 0 }, { 0 } };

VtSprites *
vt_sprites_new (void)
{
  VtSprites *sprites = g_new0 (VtSprites, 1);
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  sprites->layout = pango_layout_new (context);
  g_object_unref (context);
  pango_layout_set_ellipsize (sprites->layout, PANGO_ELLIPSIZE_END);
  sprites->painted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  sprites->vertices = g_array_new (FALSE, FALSE, sizeof (Vertex));
  return sprites;
}

void
vt_sprites_free (VtSprites *sprites)
{
  g_hash_table_unref (sprites->painted);
  g_object_unref (sprites->layout);
  g_array_unref (sprites->vertices);
  glDeleteTextures (1, &sprites->texture);
  vt_geometry_clear (&sprites->geometry);
  g_free (sprites);
}

static void
resize_atlas (VtSprites *sprites, int height)
{
  sprites->height = MIN (height, sprites->side);
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, sprites->side, sprites->height, 0, GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV, NULL);
}

/* Keeps what is in it. */
static void
grow_atlas (VtSprites *sprites, int height)
{
  int old_height = sprites->height;
  g_autofree guint32 *pixels = g_new (guint32, sprites->side * old_height);

  vt_texture_bind (&sprites->texture, VT_SAMPLER_PICTURE);
  glGetTexImage (GL_TEXTURE_2D, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
  resize_atlas (sprites, height);
  glTexSubImage2D (GL_TEXTURE_2D, 0, 0, 0, sprites->side, old_height, GL_BGRA,
                   GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
  for (guint i = 0; i < sprites->vertices->len; i++)
    g_array_index (sprites->vertices, Vertex, i).v *= (float) old_height / sprites->height;
}

static void
empty_atlas (VtSprites *sprites)
{
  sprites->side = MIN (ATLAS_UNITS * sprites->scale, MAX_ATLAS_PIXELS);
  sprites->shelf_x = sprites->shelf_y = sprites->shelf_height = 0;
  g_hash_table_remove_all (sprites->painted);

  vt_texture_bind (&sprites->texture, VT_SAMPLER_PICTURE);
  resize_atlas (sprites, sprites->side / 8);
  vt_texture_set_filter (GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
}

void
vt_sprites_begin (VtSprites *sprites, const VtRenderFrame *frame)
{
  gboolean stale = sprites->scale != frame->scale || 4 * sprites->shelf_y > 3 * sprites->side;

  sprites->scale = frame->scale;
  sprites->size = vt_point (frame->width, frame->height);
  g_array_set_size (sprites->vertices, 0);
  if (stale)
    empty_atlas (sprites);
}

/* With a pixel of nothing around it. */
static gboolean
find_room (VtSprites *sprites, VtSprite *sprite)
{
  if (sprites->shelf_x + sprite->width + 2 > sprites->side)
    {
      sprites->shelf_y += sprites->shelf_height;
      sprites->shelf_x = sprites->shelf_height = 0;
    }
  if (sprite->width + 2 > sprites->side || sprites->shelf_y + sprite->height + 2 > sprites->side)
    return FALSE;
  if (sprites->shelf_y + sprite->height + 2 > sprites->height)
    grow_atlas (sprites, 2 * (sprites->shelf_y + sprite->height + 2));

  sprite->x = sprites->shelf_x + 1;
  sprite->y = sprites->shelf_y + 1;
  sprites->shelf_x += sprite->width + 2;
  sprites->shelf_height = MAX (sprites->shelf_height, sprite->height + 2);
  return TRUE;
}

VtSprite
vt_sprites_paint (VtSprites *sprites,
                  const char *key,
                  VtPoint size,
                  VtPaintFunc paint,
                  gconstpointer data)
{
  const VtSprite *known = g_hash_table_lookup (sprites->painted, key);
  VtSprite sprite = { size, 0, 0, ceil (size.x * sprites->scale), ceil (size.y * sprites->scale) };
  cairo_surface_t *surface;
  cairo_t *cr;

  if (known != NULL)
    return *known;
  if (!find_room (sprites, &sprite))
    return (VtSprite){ size };

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sprite.width + 2, sprite.height + 2);
  cr = cairo_create (surface);
  cairo_translate (cr, 1, 1);
  cairo_rectangle (cr, 0, 0, sprite.width, sprite.height);
  cairo_clip (cr);
  cairo_scale (cr, sprites->scale, sprites->scale);
  paint (cr, size, data);
  cairo_destroy (cr);

  cairo_surface_flush (surface);
  vt_texture_bind (&sprites->texture, VT_SAMPLER_PICTURE);
  glTexSubImage2D (GL_TEXTURE_2D, 0, sprite.x - 1, sprite.y - 1, sprite.width + 2,
                   sprite.height + 2, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                   cairo_image_surface_get_data (surface));
  cairo_surface_destroy (surface);
  g_hash_table_insert (sprites->painted, g_strdup (key), g_memdup2 (&sprite, sizeof sprite));
  return sprite;
}

static guint
pack_colour (VtColour colour)
{
  return (guint) (colour.red * 255) << 24 | (guint) (colour.green * 255) << 16
         | (guint) (colour.blue * 255) << 8 | (guint) (colour.alpha * 255);
}

typedef struct
{
  PangoLayout *layout;
  const VtLettering *lettering;
  VtPoint margin;
} Text;

static void
paint_text (cairo_t *cr, VtPoint size, gconstpointer data)
{
  const Text *text = data;
  double corner = 4;

  if (text->lettering->ground.alpha > 0)
    {
      for (guint i = 0; i < 4; i++)
        cairo_arc (cr, i == 0 || i == 3 ? size.x - corner : corner,
                   i < 2 ? size.y - corner : corner, corner, i * G_PI_2, (i + 1) * G_PI_2);
      vt_colour_set_source (cr, text->lettering->ground);
      cairo_fill (cr);
    }
  else
    {
      cairo_move_to (cr, text->margin.x, text->margin.y);
      pango_cairo_layout_path (cr, text->layout);
      cairo_set_source_rgba (cr, 0.04, 0.05, 0.07, 0.7);
      cairo_set_line_width (cr, 3);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_stroke (cr);
    }
  cairo_move_to (cr, text->margin.x, text->margin.y);
  vt_colour_set_source (cr, text->lettering->colour);
  pango_cairo_show_layout (cr, text->layout);
}

VtSprite
vt_sprites_letter (VtSprites *sprites, const char *text, const VtLettering *lettering)
{
  int room = MIN (sprites->size.x, sprites->side) / sprites->scale - 40;
  g_autofree char *key = g_strdup_printf (
      "text %d %d %d %d %x %x %s", room, (int) lettering->size, lettering->bold, lettering->tight,
      pack_colour (lettering->colour), pack_colour (lettering->ground), text);
  const VtSprite *known = g_hash_table_lookup (sprites->painted, key);
  g_autoptr (PangoFontDescription) font = NULL;
  Text paint = { sprites->layout, lettering, { 2, 1 } };
  int width, height;

  if (known != NULL)
    return *known;

  if (lettering->tight)
    paint.margin.x = 4;
  else if (lettering->ground.alpha > 0)
    paint.margin = vt_point (round (0.6 * lettering->size), round (0.25 * lettering->size));
  font = pango_font_description_from_string (lettering->bold ? "Sans Bold" : "Sans");
  pango_font_description_set_absolute_size (font, lettering->size * PANGO_SCALE);
  pango_layout_set_font_description (sprites->layout, font);
  pango_layout_set_width (sprites->layout, MAX (room, 1) * PANGO_SCALE);
  pango_layout_set_text (sprites->layout, text, -1);
  pango_layout_get_pixel_size (sprites->layout, &width, &height);
  return vt_sprites_paint (sprites, key,
                           vt_point_advance (vt_point (width, height), paint.margin, 2), paint_text,
                           &paint);
}

/* A parallelogram, in pixels, that shows @part of the atlas. */
static void
add_quad (VtSprites *sprites, VtPoint corner, VtPoint right, VtPoint down, VtBounds part)
{
  static const guint8 order[] = { 0, 1, 2, 2, 1, 3 };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      int x = order[i] & 1, y = order[i] >> 1;
      VtPoint place = vt_point_advance (vt_point_advance (corner, right, x), down, y);
      Vertex vertex = {
        2 * place.x / sprites->size.x - 1,
        1 - 2 * place.y / sprites->size.y,
        (x ? part.max.x : part.min.x) / sprites->side,
        (y ? part.max.y : part.min.y) / sprites->height,
      };

      g_array_append_val (sprites->vertices, vertex);
    }
}

void
vt_sprites_add (VtSprites *sprites, VtSprite sprite, VtPoint place, VtPoint anchor)
{
  /* On whole pixels it stays sharp. */
  VtPoint corner = vt_point (round ((place.x - anchor.x * sprite.size.x) * sprites->scale),
                             round ((place.y - anchor.y * sprite.size.y) * sprites->scale));
  VtBounds part = { { sprite.x, sprite.y }, { sprite.x + sprite.width, sprite.y + sprite.height } };

  add_quad (sprites, corner, vt_point (sprite.width, 0), vt_point (0, sprite.height), part);
}

static void
paint_plain (cairo_t *cr, VtPoint size, gconstpointer data)
{
  vt_colour_set_source (cr, *(const VtColour *) data);
  cairo_paint (cr);
}

void
vt_sprites_add_line (VtSprites *sprites, VtPoint from, VtPoint to, double width, VtColour colour)
{
  g_autofree char *key = g_strdup_printf ("line %x %d", pack_colour (colour), width > 2);
  VtSprite ink =
      vt_sprites_paint (sprites, key, vt_point (2, width > 2 ? 2 : 1), paint_plain, &colour);
  VtPoint along = vt_point_scale (vt_point_sub (to, from), sprites->scale);

  /* A thin line takes in the empty pixels beside its ink, which smooths it. */
  double fringe = width > 2 ? -0.5 : 0.5;
  VtPoint across = vt_point_scale (vt_point_perpendicular (vt_point_unit (along)),
                                   width * sprites->scale + (width > 2 ? 0 : 1));
  VtBounds part = { { ink.x + 1, ink.y - fringe }, { ink.x + 1, ink.y + ink.height + fringe } };

  if (ink.width > 0)
    add_quad (sprites, vt_point_advance (vt_point_scale (from, sprites->scale), across, -0.5),
              along, across, part);
}

static void
draw_vertices (VtSprites *sprites, VtShaders *shaders, gconstpointer vertices, guint count)
{
  vt_shaders_use (shaders, VT_SHADER_SPRITE, 0);
  vt_geometry_set_vertices (&sprites->geometry, attributes, vertices, count, sizeof (Vertex));
  glDisable (GL_DEPTH_TEST);
  glEnable (GL_BLEND);
  glDrawArrays (GL_TRIANGLES, 0, count);
  glDisable (GL_BLEND);
  glEnable (GL_DEPTH_TEST);
}

void
vt_sprites_draw (VtSprites *sprites, VtShaders *shaders)
{
  vt_texture_bind (&sprites->texture, VT_SAMPLER_PICTURE);
  draw_vertices (sprites, shaders, sprites->vertices->data, sprites->vertices->len);
}

void
vt_sprites_draw_cover (VtSprites *sprites, VtShaders *shaders)
{
  static const Vertex triangle[] = { { -1, -1, 0, 0 }, { 3, -1, 2, 0 }, { -1, 3, 0, 2 } };

  draw_vertices (sprites, shaders, triangle, G_N_ELEMENTS (triangle));
}

#include "render/gl/vt-strokes.h"

#define LIFT 0.06      /* metres above the terrain */
#define NEARER 0.008f  /* of the way to the eye, to stay in front of a coarse terrain */
#define GROUND_STEP 24 /* units between the points of a line on the terrain */

typedef struct
{
  graphene_point3d_t position;
  guint8 core[4], rim[4];
  float shape[4]; /* see stroke.glsl */
} Vertex;

typedef struct
{
  graphene_point3d_t position; /* from the eye */
  VtColour colour;
} Knot;

struct _VtStrokes
{
  const VtRenderFrame *frame;
  graphene_point3d_t eye, forward;
  float pixel; /* its size a metre from the eye */
  float unit;  /* metres, at the focus */

  GArray *line; /* Knot */
  GArray *vertices, *indices;
  VtGeometry geometry;
};

static const VtAttribute attributes[] = {
  { 3, GL_FLOAT, offsetof (Vertex, position) },
  { 4, GL_UNSIGNED_BYTE, offsetof (Vertex, core) },
  { 4, GL_UNSIGNED_BYTE, offsetof (Vertex, rim) },
  { 4, GL_FLOAT, offsetof (Vertex, shape) },
  { 0 },
};

/* Graphene's own are calls into a library, and there are thousands to a frame. */
static graphene_point3d_t
advance (graphene_point3d_t from, graphene_point3d_t direction, float amount)
{
  return (graphene_point3d_t){ from.x + direction.x * amount, from.y + direction.y * amount,
                               from.z + direction.z * amount };
}

static float
dot (graphene_point3d_t a, graphene_point3d_t b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static graphene_point3d_t
normalise (graphene_point3d_t a)
{
  return advance ((graphene_point3d_t){ 0 }, a, 1 / sqrtf (dot (a, a) + 1e-20f));
}

VtStrokes *
vt_strokes_new (void)
{
  VtStrokes *strokes = g_new0 (VtStrokes, 1);

  strokes->line = g_array_new (FALSE, FALSE, sizeof (Knot));
  strokes->vertices = g_array_new (FALSE, FALSE, sizeof (Vertex));
  strokes->indices = g_array_new (FALSE, FALSE, sizeof (guint32));
  return strokes;
}

void
vt_strokes_free (VtStrokes *strokes)
{
  g_array_unref (strokes->line);
  g_array_unref (strokes->vertices);
  g_array_unref (strokes->indices);
  vt_geometry_clear (&strokes->geometry);
  g_free (strokes);
}

void
vt_strokes_begin (VtStrokes *strokes, const VtRenderFrame *frame)
{
  const VtCamera *camera = &frame->camera;

  strokes->frame = frame;
  strokes->eye = vt_camera_get_eye (camera);
  strokes->forward =
      normalise (advance (vt_world_point (camera->focus, camera->focus_height), strokes->eye, -1));
  strokes->pixel = 2 * vt_camera_get_spread (camera) / frame->height;
  strokes->unit = vt_render_frame_get_unit (frame) * (vt_render_frame_is_close (frame) ? 4 : 1);
  g_array_set_size (strokes->vertices, 0);
  g_array_set_size (strokes->indices, 0);
}

static void
add_vertex (VtStrokes *strokes,
            graphene_point3d_t from_eye,
            VtColour core,
            VtColour rim,
            const float shape[4])
{
  Vertex vertex = {
    advance (strokes->eye, from_eye, 1 - NEARER),
    { core.red * 255, core.green * 255, core.blue * 255, core.alpha * 255 },
    { rim.red * 255, rim.green * 255, rim.blue * 255, rim.alpha * 255 },
    { shape[0], shape[1], shape[2], shape[3] },
  };

  g_array_append_val (strokes->vertices, vertex);
}

/* Between the last two vertices and the two before them. */
static void
join_pairs (VtStrokes *strokes)
{
  guint32 first = strokes->vertices->len - 4;
  guint32 quad[] = { first, first + 1, first + 2, first + 2, first + 1, first + 3 };

  g_array_append_vals (strokes->indices, quad, G_N_ELEMENTS (quad));
}

void
vt_strokes_add_point (VtStrokes *strokes, graphene_point3d_t point, VtColour colour)
{
  Knot knot = { advance (point, strokes->eye, -1), colour };

  g_array_append_val (strokes->line, knot);
}

void
vt_strokes_add_ground_point (VtStrokes *strokes, VtPoint point, VtColour colour)
{
  const VtScene *scene = strokes->frame->scene;

  if (strokes->line->len > 0)
    {
      Knot last = g_array_index (strokes->line, Knot, strokes->line->len - 1);
      VtPoint from = vt_world_to_map (advance (strokes->eye, last.position, 1));
      double step = MAX (GROUND_STEP * strokes->unit, 4 * scene->scenery->heightfield->spacing);
      guint n_steps = vt_point_distance (from, point) / step + 1;

      for (guint i = 1; i < n_steps; i++)
        vt_strokes_add_point (
            strokes,
            vt_scene_on_ground (scene, vt_point_lerp (from, point, 1.0 * i / n_steps), LIFT),
            vt_colour_mix (last.colour, colour, 1.0 * i / n_steps));
    }
  vt_strokes_add_point (strokes, vt_scene_on_ground (scene, point, LIFT), colour);
}

/* The metres that a pixel covers at @knot. */
static float
get_pixel (const VtStrokes *strokes, const Knot *knot)
{
  return strokes->pixel * MAX (dot (knot->position, strokes->forward), 0.1f);
}

/* The unit vector across the line from @a to @b, as it is seen; zero if they are one. */
static graphene_point3d_t
get_across (const Knot *a, const Knot *b)
{
  graphene_point3d_t p = a->position, along = advance (b->position, p, -1);

  return normalise ((graphene_point3d_t){ along.y * p.z - along.z * p.y,
                                          along.z * p.x - along.x * p.z,
                                          along.x * p.y - along.y * p.x });
}

/* @half is the core's half width in pixels. */
static void
add_pair (VtStrokes *strokes,
          const Knot *knot,
          graphene_point3d_t across,
          const VtPen *pen,
          float half,
          float dashes)
{
  float outer = half + (pen->rim.alpha > 0 ? strokes->frame->scale : 0), reach = outer + 0.5f;
  float pixel = get_pixel (strokes, knot);

  for (int side = -1; side <= 1; side += 2)
    add_vertex (strokes, advance (knot->position, across, side * reach * pixel), knot->colour,
                pen->rim, (float[]){ side * reach, half, outer, dashes });
}

/* Shortens the line by the arrowhead, and returns the number of knots that are left. */
static guint
add_arrowhead (VtStrokes *strokes, Knot *knots, guint count, const VtPen *pen)
{
  Knot tip = knots[count - 1];
  float size = pen->arrow * strokes->frame->scale, length = size * get_pixel (strokes, &tip);
  graphene_point3d_t back, across;

  while (count > 2
         && graphene_point3d_distance (&knots[count - 2].position, &tip.position, NULL) < length)
    count--;
  back = normalise (advance (knots[count - 2].position, tip.position, -1));
  knots[count - 1].position = advance (tip.position, back, length);
  across = get_across (&knots[count - 1], &tip);

  add_pair (strokes, &knots[count - 1], across, pen, 0.45f * size, 0);
  add_pair (strokes, &tip, across, pen, -0.5f, 0);
  join_pairs (strokes);
  return count;
}

void
vt_strokes_end_line (VtStrokes *strokes, const VtPen *pen)
{
  Knot *knots = (Knot *) (gpointer) strokes->line->data;
  guint count = strokes->line->len;
  graphene_point3d_t after = { 0 };
  float dashes = 0;

  if (count >= 2 && pen->arrow > 0)
    count = add_arrowhead (strokes, knots, count, pen);

  /* From the end, so that the dashes of a plan stay put while its bot walks along it. */
  for (guint i = count; count >= 2 && i-- > 0;)
    {
      graphene_point3d_t before = i > 0 ? get_across (&knots[i - 1], &knots[i]) : after;
      graphene_point3d_t mitre = normalise (advance (before, after, 1));
      float slant = MAX (0.6f, MAX (dot (mitre, before), dot (mitre, after)));

      if (i + 1 < count && pen->dash > 0)
        dashes += graphene_point3d_distance (&knots[i].position, &knots[i + 1].position, NULL)
                  / (pen->dash * strokes->unit);
      add_pair (strokes, &knots[i], advance ((graphene_point3d_t){ 0 }, mitre, 1 / slant), pen,
                pen->width * strokes->frame->scale / 2, dashes);
      if (i + 1 < count)
        join_pairs (strokes);
      after = before;
    }
  g_array_set_size (strokes->line, 0);
}

void
vt_strokes_add_ring (VtStrokes *strokes,
                     VtPoint centre,
                     double radius,
                     VtColour colour,
                     const VtPen *pen)
{
  guint sides = CLAMP (radius / strokes->unit, 16, 48);

  for (guint i = 0; i <= sides; i++)
    {
      double angle = 2 * G_PI * i / sides;

      vt_strokes_add_ground_point (
          strokes, vt_point_advance (centre, vt_point (cos (angle), sin (angle)), radius), colour);
    }
  vt_strokes_end_line (strokes, pen);
}

void
vt_strokes_add_disc (VtStrokes *strokes, VtPoint centre, double radius, VtColour colour)
{
  const guint n_slices = 8;

  for (guint i = 0; i <= n_slices; i++)
    {
      double angle = G_PI * i / n_slices;

      for (int side = -1; side <= 1; side += 2)
        {
          VtPoint point =
              vt_point_advance (centre, vt_point (cos (angle), side * sin (angle)), radius);

          add_vertex (
              strokes,
              advance (vt_scene_on_ground (strokes->frame->scene, point, LIFT), strokes->eye, -1),
              colour, (VtColour){ 0 }, (float[]){ 0, 1, 1, 0 });
        }
      if (i > 0)
        join_pairs (strokes);
    }
}

void
vt_strokes_fill (VtStrokes *strokes,
                 const graphene_point3d_t corners[4],
                 VtColour near,
                 VtColour far)
{
  for (guint i = 0; i < 4; i++)
    add_vertex (strokes, advance (corners[i], strokes->eye, -1), i < 2 ? near : far,
                (VtColour){ 0 }, (float[]){ 0, 1, 1, 0 });
  join_pairs (strokes);
}

void
vt_strokes_draw (VtStrokes *strokes, VtShaders *shaders, double hidden_share)
{
  if (strokes->indices->len == 0)
    return;

  vt_shaders_use (shaders, VT_SHADER_STROKE, 0);
  vt_geometry_set_vertices (&strokes->geometry, attributes, strokes->vertices->data,
                            strokes->vertices->len, sizeof (Vertex));
  vt_geometry_set_indices (&strokes->geometry, strokes->indices);
  glEnable (GL_BLEND);
  glDepthMask (GL_FALSE);
  if (!vt_render_frame_is_close (strokes->frame))
    {
      glDepthFunc (GL_GREATER);
      glUniform2f (vt_shaders_locate (shaders, "strength"), 0, hidden_share);
      glDrawElements (GL_TRIANGLES, strokes->indices->len, GL_UNSIGNED_INT, NULL);
      glDepthFunc (GL_LEQUAL);
    }
  glUniform2f (vt_shaders_locate (shaders, "strength"), 1, 1);
  glDrawElements (GL_TRIANGLES, strokes->indices->len, GL_UNSIGNED_INT, NULL);
  glDepthMask (GL_TRUE);
  glDisable (GL_BLEND);
}

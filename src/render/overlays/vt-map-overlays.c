#include "render/overlays/vt-map-overlays.h"

#define SKY_SIDES 16

void
vt_map_overlays_get_range (const VtSpace *space, VtDrawSkeleton measure, double *low, double *high)
{
  guint count;
  const VtSkeletonNode *nodes = vt_skeleton_get_nodes (vt_space_get_skeleton (space), &count);
  double widest = 1;

  for (guint i = 0; i < count; i++)
    widest = MAX (widest, nodes[i].width);

  *low = measure == VT_DRAW_SKELETON_CONNECTIVITY ? 1 : 0;
  *high = measure == VT_DRAW_SKELETON_CONNECTIVITY ? 4
          : measure == VT_DRAW_SKELETON_CURVATURE  ? 0.25
                                                   : ceil (widest);
}

static void
add_skeleton (VtStrokes *strokes, const VtSpace *space, VtDrawSkeleton measure)
{
  const VtSkeleton *skeleton = vt_space_get_skeleton (space);
  guint n_nodes, n_links;
  const VtSkeletonNode *nodes = vt_skeleton_get_nodes (skeleton, &n_nodes);
  const VtSkeletonLink *links = vt_skeleton_get_links (skeleton, &n_links);
  VtPen pen = { 4, VT_DARK_RIM };
  double low, high;

  vt_map_overlays_get_range (space, measure, &low, &high);
  for (guint i = 0; i < n_links; i++)
    {
      /* Links that follow each other make one line, which has no gaps at its bends. */
      gboolean goes_on = i > 0 && links[i - 1].b == links[i].a;

      if (!goes_on)
        vt_strokes_end_line (strokes, &pen);
      for (guint end = goes_on; end < 2; end++)
        {
          const VtSkeletonNode *node = &nodes[end ? links[i].b : links[i].a];
          double value = measure == VT_DRAW_SKELETON_WIDTH       ? node->width
                         : measure == VT_DRAW_SKELETON_CURVATURE ? node->curvature
                                                                 : node->connectivity;

          vt_strokes_add_ground_point (
              strokes, node->position,
              vt_palette_ramp (VT_RAMP_MEASURE, (value - low) / (high - low)));
        }
    }
  vt_strokes_end_line (strokes, &pen);
}

/* A circle as wide as the passage. */
static void
add_chokepoints (VtStrokes *strokes, const VtSpace *space)
{
  guint count;
  const VtPoint *places = vt_space_get_places (space, VT_PLACE_CHOKEPOINT, &count);

  for (guint i = 0; i < count; i++)
    {
      const VtSkeletonNode *node = vt_skeleton_node_at (vt_space_get_skeleton (space), places[i]);

      if (node != NULL)
        vt_strokes_add_ring (strokes, places[i], node->width / 2, (VtColour){ 1, 1, 1, 0.9 },
                             &(VtPen){ 1.2, VT_DARK_RIM });
    }
}

static void
add_navigation_mesh (VtStrokes *strokes, const VtNavigation *navigation)
{
  g_autoptr (GArray) corners = vt_navigation_list_triangles (navigation);
  const VtRegion *area = vt_navigation_get_area (navigation);
  VtColour colour = { 0.75, 0.97, 1, 1 };

  /* Two triangles run along a shared edge in opposite directions, so one of them draws it. */
  for (guint i = 0; i < corners->len; i++)
    {
      VtPoint a = g_array_index (corners, VtPoint, i);
      VtPoint b = g_array_index (corners, VtPoint, i % 3 == 2 ? i - 2 : i + 1);

      if (a.x > b.x || (a.x == b.x && a.y > b.y))
        continue;
      vt_strokes_add_ground_point (strokes, a, vt_colour_fade (colour, 0.6));
      vt_strokes_add_ground_point (strokes, b, vt_colour_fade (colour, 0.6));
      vt_strokes_end_line (strokes, &(VtPen){ 1 });
    }

  for (const VtRing *ring = area->rings; ring < area->rings + area->n_rings; ring++)
    {
      for (guint i = 0; i <= ring->count; i++)
        vt_strokes_add_ground_point (strokes, area->points[ring->first + i % ring->count], colour);
      vt_strokes_end_line (strokes, &(VtPen){ 1.4, VT_DARK_RIM });
    }
}

/* A map's only site needs no mark but the flag. */
static void
add_flag_sites (VtStrokes *strokes, const VtRenderFrame *frame)
{
  guint count;
  const VtPoint *sites = vt_space_get_flag_sites (frame->scene->setup->space, &count);
  VtColour colour = vt_palette_ink (VT_INK_FLAG, VT_THEME_DARK);
  double radius = MAX (1.7, 11 * vt_render_frame_get_unit (frame));

  for (guint i = 0; i < count && count > 1; i++)
    {
      vt_strokes_add_disc (strokes, sites[i], 0.25 * radius, colour);
      vt_strokes_add_ring (strokes, sites[i], radius, colour, &(VtPen){ 1.8, VT_DARK_RIM, 8 });
    }
}

void
vt_map_overlays_add (VtStrokes *strokes, const VtRenderFrame *frame)
{
  const VtSpace *space = frame->scene->setup->space;

  if (vt_render_frame_get (frame, VT_DRAW_NAVIGATION_MESH))
    add_navigation_mesh (strokes, vt_space_get_navigation (space));
  if (vt_render_frame_get (frame, VT_DRAW_SKELETON) != VT_DRAW_SKELETON_OFF)
    {
      add_skeleton (strokes, space, vt_render_frame_get (frame, VT_DRAW_SKELETON));
      add_chokepoints (strokes, space);
    }
  add_flag_sites (strokes, frame);
}

void
vt_map_overlays_add_sky (VtStrokes *strokes, const VtRenderFrame *frame, double distance)
{
  /* From below the horizon to the zenith: the sine of the angle, and the colour. */
  const struct
  {
    double rise;
    VtColour colour;
  } bands[] = {
    { -0.06, VT_BACKDROP },
    { -0.004, { 0.42, 0.52, 0.54, 1 } },
    { 0.006, { 0.78, 0.82, 0.84, 1 } },
    { 0.25, { 0.47, 0.63, 0.82, 1 } },
    { 1.0, { 0.24, 0.40, 0.68, 1 } },
  };
  graphene_point3d_t eye = vt_camera_get_eye (&frame->camera);

  if (frame->camera.pitch > frame->camera.field_of_view / 2 + 10)
    return;

  for (guint band = 0; band + 1 < G_N_ELEMENTS (bands); band++)
    for (guint side = 0; side < SKY_SIDES; side++)
      {
        graphene_point3d_t corners[4];

        for (guint i = 0; i < 4; i++)
          {
            double angle = 2 * G_PI * (side + i % 2) / SKY_SIDES;
            double rise = bands[band + i / 2].rise, radius = distance * sqrt (1 - rise * rise);

            graphene_point3d_init (&corners[i], eye.x + radius * cos (angle),
                                   eye.y + distance * rise, eye.z + radius * sin (angle));
          }
        vt_strokes_fill (strokes, corners, bands[band].colour, bands[band + 1].colour);
      }
}

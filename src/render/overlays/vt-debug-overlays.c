#include "render/overlays/vt-debug-overlays.h"

/* @transform may be NULL, or hold a perspective. */
static void
add_box (VtStrokes *strokes,
         const graphene_box_t *box,
         const graphene_matrix_t *transform,
         VtColour colour,
         const VtPen *pen)
{
  graphene_vec3_t vertices[8];
  graphene_point3d_t corners[8];

  graphene_box_get_vertices (box, vertices);
  for (guint i = 0; i < 8; i++)
    {
      graphene_vec4_t corner;
      float values[4];

      graphene_vec4_init_from_vec3 (&corner, &vertices[i], 1);
      if (transform != NULL)
        graphene_matrix_transform_vec4 (transform, &corner, &corner);
      graphene_vec4_to_float (&corner, values);
      graphene_point3d_init (&corners[i], values[0] / values[3], values[1] / values[3],
                             values[2] / values[3]);
    }

  /* An edge joins two corners whose numbers differ in one bit. */
  for (guint i = 0; i < 8; i++)
    for (guint bit = 1; bit < 8; bit *= 2)
      if (!(i & bit))
        {
          vt_strokes_add_point (strokes, corners[i], colour);
          vt_strokes_add_point (strokes, corners[i | bit], colour);
          vt_strokes_end_line (strokes, pen);
        }
}

static void
add_tree (VtStrokes *strokes, const VtOctree *tree, guint level)
{
  g_autoptr (GArray) boxes = vt_octree_list_nodes (tree, level);

  for (guint i = 0; i < boxes->len; i++)
    add_box (strokes, &g_array_index (boxes, graphene_box_t, i), NULL, (VtColour){ 1, 0.5, 0.9, 1 },
             &(VtPen){ 1, VT_DARK_RIM });
}

void
vt_debug_overlays_add (VtStrokes *strokes,
                       const VtRenderFrame *frame,
                       const guint8 *inside,
                       const graphene_matrix_t *frozen)
{
  const VtScene *scene = frame->scene;
  graphene_matrix_t from_clip;

  for (guint object = 0; object < scene->n_objects; object++)
    {
      if (inside[object] && vt_render_frame_get (frame, VT_DRAW_WORLD_BOXES))
        add_box (strokes, vt_octree_get_box (scene->tree, object), NULL,
                 (VtColour){ 0.6, 0.95, 1, object < scene->first_actor ? 0.5 : 1 }, &(VtPen){ 1 });

      /* The scenery is made in the world's own frame. */
      if (inside[object] && vt_render_frame_get (frame, VT_DRAW_LOCAL_BOXES)
          && object >= scene->first_actor)
        {
          const VtActor *actor = &scene->actors[object - scene->first_actor];

          add_box (strokes, &scene->scenery->model_parts[actor->model].box, &actor->transform,
                   (VtColour){ 1, 0.95, 0.4, 1 }, &(VtPen){ 1 });
        }
    }

  if (vt_render_frame_get (frame, VT_DRAW_TREE))
    add_tree (strokes, scene->tree,
              MIN (scene->tree_depth, (guint) vt_render_frame_get (frame, VT_DRAW_TREE_LEVEL)));
  if (frozen != NULL && graphene_matrix_inverse (frozen, &from_clip))
    add_box (strokes, graphene_box_one_minus_one (), &from_clip, (VtColour){ 1, 1, 1, 1 },
             &(VtPen){ 1.5, VT_DARK_RIM });
}

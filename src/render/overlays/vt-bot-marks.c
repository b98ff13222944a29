#include "render/overlays/vt-bot-marks.h"

#define FEW_BOTS 32 /* more get no rings, and their killers are shown only when selected */
#define CROSS 5.0   /* units from its middle to a side */
#define KILLER_RING 5.5

static const VtColour white = { 1, 1, 1, 0.95 };
static const VtColour black = { 0.04, 0.05, 0.07, 0.85 };

static VtColour
team_colour (const VtScene *scene, guint bot)
{
  return vt_palette_team (scene->poses[bot].team, VT_THEME_DARK);
}

/* Upright in the picture, and high enough to lie over the body. */
static void
add_cross (VtStrokes *strokes, const VtRenderFrame *frame, guint bot, double share)
{
  const VtScene *scene = frame->scene;
  VtPoint ahead = vt_camera_get_ahead (&frame->camera);
  double lift = 1.5 * scene->setup->settings.radius;
  double reach = MAX (share * CROSS * vt_render_frame_get_unit (frame), lift / 2);

  for (guint pass = 0; pass < 4; pass++)
    {
      VtPoint arm = vt_point_advance (ahead, vt_point_perpendicular (ahead), pass & 1 ? 1 : -1);

      /* Both rims come first, so that neither cuts through the other arm. */
      for (int side = -1; side <= 1; side += 2)
        vt_strokes_add_point (
            strokes,
            vt_scene_on_ground (scene,
                                vt_point_advance (scene->poses[bot].position, arm,
                                                  side * reach * (pass < 2 ? 1.15 : 1)),
                                lift),
            pass < 2 ? white : vt_palette_team (scene->poses[bot].team, VT_THEME_LIGHT));
      vt_strokes_end_line (strokes, &(VtPen){ 3 * share + (pass < 2 ? 2.4 : 0), VT_NO_RIM });
    }
}

/* A ring where the killer stood, tied to the cross by a dotted line. */
static void
add_killer (VtStrokes *strokes, const VtRenderFrame *frame, const VtEvent *death)
{
  VtColour colour = vt_palette_team (frame->scene->poses[death->bot].team, VT_THEME_LIGHT);
  double radius = MAX (KILLER_RING * vt_render_frame_get_unit (frame),
                       frame->scene->setup->settings.radius / 2);
  VtPoint way = vt_point_unit (vt_point_sub (death->other_position, death->position));

  vt_strokes_add_ground_point (strokes, vt_point_advance (death->position, way, radius), black);
  vt_strokes_add_ground_point (strokes, death->other_position, black);
  vt_strokes_end_line (strokes, &(VtPen){ 1.5, VT_NO_RIM, 5 });
  vt_strokes_add_ring (strokes, death->position, radius, colour, &(VtPen){ 2.4, white });
}

/* A heatmap has crosses and rings of its own. */
static gboolean
shows_death (const VtRenderFrame *frame, guint bot)
{
  return frame->scene->poses[bot].health == 0 && !vt_render_frame_is_close (frame)
         && !vt_render_frame_has_heat (frame) && vt_render_frame_shows (frame, VT_DRAW_FALLEN, bot);
}

/* @radius is in the metres of the figure's model. */
static void
encircle (VtStrokes *strokes, const VtActor *figure, double radius, VtColour colour, double width)
{
  vt_strokes_add_ring (strokes, vt_world_to_map (figure->foot), radius * figure->scale, colour,
                       &(VtPen){ width, VT_DARK_RIM });
}

/* A dark pad sets the figure off from the ground, and from the lines on it. */
static void
add_pad (VtStrokes *strokes, const VtRenderFrame *frame, guint bot)
{
  const VtActor *figure = vt_scene_get_figure (frame->scene, bot);

  vt_strokes_add_disc (strokes, vt_world_to_map (figure->foot), 0.8 * figure->scale,
                       vt_colour_fade (black, 0.62));
  encircle (strokes, figure, 0.8, team_colour (frame->scene, bot), 1.5);
}

void
vt_bot_marks_add (VtStrokes *strokes, const VtRenderFrame *frame)
{
  const VtScene *scene = frame->scene;
  int carrier = scene->flag.carrier;
  gboolean few = scene->n_bots <= FEW_BOTS;

  for (guint bot = 0; bot < scene->n_bots && few && !vt_render_frame_is_close (frame); bot++)
    if (scene->poses[bot].health > 0 && vt_render_frame_shows (frame, VT_DRAW_BADGES, bot))
      add_pad (strokes, frame, bot);
  for (guint bot = 0; bot < scene->n_bots; bot++)
    if (shows_death (frame, bot)
        && (few || vt_render_frame_has_selected (frame, bot)
            || vt_render_frame_has_selected (frame, scene->lives[bot].death.bot)))
      add_killer (strokes, frame, &scene->lives[bot].death);
  for (guint bot = 0; bot < scene->n_bots; bot++)
    if (shows_death (frame, bot))
      add_cross (strokes, frame, bot, few ? 1 : 0.6);

  encircle (strokes,
            carrier != VT_NO_BOT ? vt_scene_get_figure (scene, carrier)
                                 : &scene->actors[VT_MARKER_FLAG],
            1.2, vt_palette_ink (VT_INK_FLAG, VT_THEME_DARK), 2.5);
  for (guint i = 0; i < frame->n_selected; i++)
    if (frame->selection[i] < scene->n_bots)
      encircle (strokes, vt_scene_get_figure (scene, frame->selection[i]), 0.9,
                vt_palette_ink (VT_INK_SELECTION, VT_THEME_DARK), 2.5);
}

#include "app/maps/vt-minimap-drawing.h"

#include "charts/vt-icons.h"

/* With more bots than this, each is drawn smaller. */
#define CROWD 40

/* With more than this, each is a square, which is many times quicker to draw. */
#define THRONG 200

static void
draw_dart (cairo_t *cr, VtPoint centre, const VtPose *pose, double size, VtTheme theme)
{
  static const VtPoint corners[] = { { 0.65, 0 }, { -0.45, 0.45 }, { -0.2, 0 }, { -0.45, -0.45 } };

  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      VtPoint corner = vt_point_advance (centre, vt_point_rotate (corners[i], pose->heading), size);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
  vt_colour_set_source (cr, vt_palette_ink (VT_INK_PAPER, theme));
  cairo_stroke_preserve (cr);
  vt_colour_set_source (cr, vt_palette_team (pose->team, theme));
  cairo_fill (cr);
}

static void
draw_square (cairo_t *cr, VtPoint centre, double size, VtColour colour)
{
  vt_colour_set_source (cr, colour);
  cairo_rectangle (cr, round (centre.x - size / 2), round (centre.y - size / 2), size, size);
  cairo_fill (cr);
}

static void
draw_speck (cairo_t *cr, VtPoint centre, const VtPose *pose, gboolean selected, VtTheme theme)
{
  VtColour colour = vt_palette_team (pose->team, theme);

  if (selected)
    draw_square (cr, centre, 5, vt_palette_ink (VT_INK_SELECTION, theme));
  draw_square (cr, centre, 3, vt_colour_fade (colour, pose->health > 0 ? 1 : 0.25));
}

void
vt_minimap_draw_sites (const VtFloorPlan *plan, cairo_t *cr, const VtSpace *space, VtTheme theme)
{
  guint count;
  const VtPoint *sites = vt_space_get_flag_sites (space, &count);
  VtColour colour = vt_palette_ink (VT_INK_FLAG, theme);

  for (guint i = 0; i < count && count > 1; i++)
    {
      VtPoint centre = vt_floor_plan_to_surface (plan, sites[i]);

      vt_icon_draw_symbol (cr, VT_SYMBOL_KILL, colour,
                           vt_colour_fade (vt_colour_contrast (colour), 0.5), centre.x, centre.y,
                           9);
    }
}

void
vt_minimap_draw_bots (const VtFloorPlan *plan,
                      cairo_t *cr,
                      const VtRecording *recording,
                      guint tick,
                      VtSelection *selection,
                      VtTheme theme)
{
  guint count = vt_recording_count_bots (recording);
  double size = CLAMP (3 * plan->scale, 8, 14) * (count > CROWD ? 0.6 : 1);

  /* The fallen come first, so that they never hide the living. */
  for (guint i = 0; i < 2 * count; i++)
    {
      guint bot = i < count ? i : i - count;
      VtPose pose = vt_recording_get_pose (recording, bot, tick);
      VtPoint centre = vt_floor_plan_to_surface (plan, pose.position);

      if ((pose.health > 0) != (i >= count))
        continue;
      if (count > THRONG)
        {
          draw_speck (cr, centre, &pose, vt_selection_contains (selection, bot), theme);
          continue;
        }
      cairo_set_line_width (cr, 1.5);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      if (vt_selection_contains (selection, bot))
        {
          cairo_arc (cr, centre.x, centre.y, 0.85 * size, 0, 2 * G_PI);
          vt_colour_set_source (cr, vt_palette_ink (VT_INK_SELECTION, theme));
          cairo_stroke (cr);
        }
      if (pose.health > 0)
        draw_dart (cr, centre, &pose, size, theme);
      else
        vt_icon_draw_symbol (cr, VT_SYMBOL_DEATH,
                             vt_colour_fade (vt_palette_team (pose.team, theme), 0.7),
                             (VtColour){ 0 }, centre.x, centre.y, 0.75 * size);
    }
}

void
vt_minimap_draw_camera (const VtFloorPlan *plan, cairo_t *cr, const VtCamera *camera, VtTheme theme)
{
  VtColour ink = vt_palette_ink (VT_INK_TEXT, theme);
  VtPoint corners[4], focus = vt_floor_plan_to_surface (plan, camera->focus);

  cairo_save (cr);
  cairo_rectangle (cr, plan->box.x, plan->box.y, plan->box.width, plan->box.height);
  cairo_clip (cr);
  vt_camera_get_footprint (camera, corners);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      VtPoint corner = vt_floor_plan_to_surface (plan, corners[i]);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
  cairo_move_to (cr, focus.x - 3, focus.y);
  cairo_rel_line_to (cr, 6, 0);
  cairo_move_to (cr, focus.x, focus.y - 3);
  cairo_rel_line_to (cr, 0, 6);
  vt_colour_set_source (cr, vt_colour_fade (ink, 0.75));
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

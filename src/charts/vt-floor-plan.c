#include "charts/vt-floor-plan.h"

#include "charts/vt-icons.h"

VtFloorPlan
vt_floor_plan_fit (VtBounds bounds, VtBox room)
{
  VtPoint size = vt_bounds_size (bounds);
  double scale = MIN (MAX (room.width, 1) / size.x, MAX (room.height, 1) / size.y);
  VtPoint drawn = vt_point_scale (size, scale);
  VtBox box = { room.x + (room.width - drawn.x) / 2, room.y + (room.height - drawn.y) / 2, drawn.x,
                drawn.y };

  return (VtFloorPlan){ bounds, box, scale };
}

VtPoint
vt_floor_plan_to_surface (const VtFloorPlan *plan, VtPoint metres)
{
  return vt_point_advance (vt_point (plan->box.x, plan->box.y),
                           vt_point_sub (metres, plan->bounds.min), plan->scale);
}

VtPoint
vt_floor_plan_to_metres (const VtFloorPlan *plan, VtPoint surface)
{
  return vt_point_advance (plan->bounds.min,
                           vt_point_sub (surface, vt_point (plan->box.x, plan->box.y)),
                           1 / plan->scale);
}

void
vt_floor_plan_trace (const VtFloorPlan *plan, cairo_t *cr, const VtRegion *region)
{
  for (const VtRing *ring = region->rings; ring < region->rings + region->n_rings; ring++)
    {
      cairo_new_sub_path (cr);
      for (guint i = 0; i < ring->count; i++)
        {
          VtPoint point = vt_floor_plan_to_surface (plan, region->points[ring->first + i]);
          cairo_line_to (cr, point.x, point.y);
        }
      cairo_close_path (cr);
    }
}

static void
fill_region (const VtFloorPlan *plan, cairo_t *cr, const VtRegion *region, VtColour colour)
{
  vt_floor_plan_trace (plan, cr, region);
  vt_colour_set_source (cr, colour);
  cairo_fill (cr);
}

void
vt_floor_plan_draw (const VtFloorPlan *plan, cairo_t *cr, const VtMap *map, VtTheme theme)
{
  /* A rim, so that a floor that reaches the map's edge still ends in a wall. */
  cairo_rectangle (cr, plan->box.x - 1.5, plan->box.y - 1.5, plan->box.width + 3,
                   plan->box.height + 3);
  vt_colour_set_source (cr, vt_palette_ink (VT_INK_WALL, theme));
  cairo_fill (cr);

  if (map->see_through != NULL)
    fill_region (plan, cr, map->see_through, vt_palette_ink (VT_INK_WINDOW, theme));
  fill_region (plan, cr, map->walkable, vt_palette_ink (VT_INK_FLOOR, theme));
}

void
vt_floor_plan_draw_marker (const VtFloorPlan *plan,
                           cairo_t *cr,
                           VtMarker marker,
                           VtPoint metres,
                           double size,
                           VtTheme theme)
{
  VtPoint at = vt_floor_plan_to_surface (plan, metres);
  gboolean is_flag = marker == VT_MARKER_FLAG;
  VtColour colour =
      is_flag ? vt_palette_ink (VT_INK_FLAG, theme) : vt_palette_team ((VtTeam) marker, theme);

  vt_icon_draw_symbol (cr, is_flag ? VT_SYMBOL_FLAG : VT_SYMBOL_BASE, colour,
                       vt_colour_contrast (colour), at.x, at.y, size);
}

#include "render/overlays/vt-heat.h"

void
vt_heat_clear (VtHeat *heat)
{
  g_clear_pointer (&heat->heatmap, vt_heatmap_unref);
  g_clear_pointer (&heat->field, vt_field_picture_unref);
  g_free (heat->pixels);
  *heat = (VtHeat){ 0 };
}

VtRamp
vt_heat_get_ramp (const VtHeat *heat, VtHeatKind kind)
{
  return heat->is_difference      ? VT_RAMP_DIFFERENCE
         : kind == VT_HEAT_DEATHS ? VT_RAMP_DEATHS
         : kind == VT_HEAT_KILLS  ? VT_RAMP_KILLS
                                  : VT_RAMP_PRESENCE;
}

static gboolean
has_negative_cell (const VtHeatmap *heatmap)
{
  for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    for (guint i = 0; i < heatmap->columns * heatmap->rows; i++)
      if (heatmap->cells[kind][i] < 0)
        return TRUE;
  return FALSE;
}

/* Where two kinds meet the stronger wins, since red and green would mix to mud. */
static void
paint_kind (VtHeat *heat, VtHeatKind kind)
{
  g_autofree float *intensities = vt_heatmap_intensities (heat->heatmap, kind);
  VtRamp ramp = vt_heat_get_ramp (heat, kind);

  for (guint i = 0; i < heat->heatmap->columns * heat->heatmap->rows; i++)
    {
      VtColour colour =
          vt_palette_ramp (ramp, heat->is_difference ? (intensities[i] + 1) / 2 : intensities[i]);
      double alpha = 255 * colour.alpha;
      guint8 *pixel = &heat->pixels[4 * i];

      if (alpha > pixel[3])
        memcpy (pixel,
                (guint8[]){ colour.red * alpha, colour.green * alpha, colour.blue * alpha, alpha },
                4);
    }

  if (kind != VT_HEAT_PRESENCE && !heat->is_difference)
    heat->n_spots[kind] =
        vt_heatmap_find_hot_spots (heat->heatmap, kind, heat->spots[kind], VT_MAX_HEAT_SYMBOLS);
}

static void
take_field (VtHeat *heat, VtFieldPicture *field)
{
  const guint32 *argb = (const guint32 *) cairo_image_surface_get_data (field->surface);

  heat->field = vt_field_picture_ref (field);
  heat->columns = cairo_image_surface_get_width (field->surface);
  heat->rows = cairo_image_surface_get_height (field->surface);
  heat->bounds = field->bounds;
  heat->pixels = g_malloc_n (heat->columns * heat->rows, 4);
  for (gsize i = 0; i < (gsize) heat->columns * heat->rows; i++)
    memcpy (&heat->pixels[4 * i], (guint8[]){ argb[i] >> 16, argb[i] >> 8, argb[i], argb[i] >> 24 },
            4);
}

gboolean
vt_heat_update (VtHeat *heat, const VtRenderFrame *frame)
{
  VtDrawHeatmap choice = frame->heatmap != NULL && frame->field == NULL
                             ? vt_render_frame_get (frame, VT_DRAW_HEATMAP)
                             : 0;
  VtHeatmap *heatmap = choice != VT_DRAW_HEATMAP_OFF ? frame->heatmap : NULL;

  if (heatmap == heat->heatmap && choice == heat->choice && frame->field == heat->field)
    return FALSE;
  vt_heat_clear (heat);
  if (frame->field != NULL)
    take_field (heat, frame->field);
  if (heatmap == NULL)
    return TRUE;

  heat->heatmap = vt_heatmap_ref (heatmap);
  heat->choice = choice;
  heat->is_difference = has_negative_cell (heatmap);
  heat->shown[VT_HEAT_PRESENCE] = choice == VT_DRAW_HEATMAP_PRESENCE;
  heat->shown[VT_HEAT_DEATHS] =
      choice == VT_DRAW_HEATMAP_DEATHS || choice == VT_DRAW_HEATMAP_FIGHTS;

  /* Differences share one ramp, so only one can be told at a time. */
  heat->shown[VT_HEAT_KILLS] =
      choice == VT_DRAW_HEATMAP_KILLS || (choice == VT_DRAW_HEATMAP_FIGHTS && !heat->is_difference);

  heat->columns = heatmap->columns;
  heat->rows = heatmap->rows;
  heat->bounds = vt_heatmap_get_bounds (heatmap);
  heat->pixels = g_malloc0_n (heatmap->columns * heatmap->rows, 4);
  for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    if (heat->shown[kind])
      paint_kind (heat, kind);
  return TRUE;
}

#include "charts/vt-heatmap-chart.h"

#include <glib/gi18n.h>

#include "base/vt-csv.h"
#include "charts/vt-chart-axis.h"
#include "charts/vt-chart-frame.h"
#include "charts/vt-floor-plan.h"
#include "charts/vt-labels.h"

#define MAX_PANELS 3
#define GAP 14.0
#define MARKER_SIZE 13.0
#define HEADING 20.0
#define KEY_HEIGHT 18.0
#define LEFT_ROOM 38.0
#define RIGHT_ROOM 8.0
#define HEAD_AND_FOOT (HEADING + 2 * VT_AXIS_LINE + KEY_HEIGHT + 4)
#define LEAST_PANEL_WIDTH 250.0
#define MAX_PANEL_HEIGHT 480.0
#define TIGHT_PANEL_HEIGHT 230.0

/* More deaths or kills than this would bury the map in symbols, so only the hottest
 * spots get one. */
#define MAX_SYMBOLS 60
#define MAX_HOT_SPOTS 5

/* Cells from the pointer that a tooltip counts. */
#define TIP_REACH 2

typedef struct
{
  char *key, *title;
  VtHeatmap *heatmap;
  guint kinds;
  char *more_a, *more_b; /* the ends of a difference's scale; NULL for counts */
  VtQuery *query;        /* may be NULL */
} Panel;

typedef struct
{
  VtChart chart;
  VtSpace *space;
  Panel panels[MAX_PANELS];
  guint n_panels;
} HeatmapChart;

const char *
vt_heat_kind_title (VtHeatKind kind)
{
  return kind == VT_HEAT_PRESENCE ? _("Where bots were")
                                  : kind == VT_HEAT_DEATHS
      ? _("Where bots died")
      : _("Where bots killed from");
}

static VtRamp
ramp_of (const Panel *panel, VtHeatKind kind)
{
  static const VtRamp ramps[] = { VT_RAMP_PRESENCE, VT_RAMP_DEATHS, VT_RAMP_KILLS };

  return panel->more_a != NULL ? VT_RAMP_DIFFERENCE : ramps[kind];
}

static VtPoint
centre_of (const VtHeatmap *heatmap, guint cell)
{
  guint column = cell % heatmap->columns, row = cell / heatmap->columns;

  return vt_point_advance (heatmap->origin, vt_point (column + 0.5, row + 0.5), heatmap->cell_size);
}

static guint32
premultiply (VtColour colour)
{
  double alpha = 255 * colour.alpha;

  return (guint32) alpha << 24 | (guint32) (colour.red * alpha) << 16
         | (guint32) (colour.green * alpha) << 8 | (guint32) (colour.blue * alpha);
}

static void
paint_heat (const Panel *panel, VtHeatKind kind, cairo_t *cr, const VtFloorPlan *plan)
{
  const VtHeatmap *heatmap = panel->heatmap;
  g_autofree float *heat = vt_heatmap_intensities (heatmap, kind);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, heatmap->columns, heatmap->rows);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  VtPoint origin = vt_floor_plan_to_surface (plan, heatmap->origin);
  VtRamp ramp = ramp_of (panel, kind);

  for (guint i = 0; i < heatmap->columns * heatmap->rows; i++)
    pixels[i] = premultiply (
        vt_palette_ramp (ramp, ramp == VT_RAMP_DIFFERENCE ? (heat[i] + 1) / 2 : heat[i]));
  cairo_surface_mark_dirty (image);

  cairo_save (cr);
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, plan->scale * heatmap->cell_size, plan->scale * heatmap->cell_size);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

static void
draw_symbols (const VtHeatmap *heatmap, VtHeatKind kind, VtCanvas *canvas, const VtFloorPlan *plan)
{
  VtHotSpot spots[MAX_SYMBOLS];
  guint count = 0;

  if (vt_heatmap_total (heatmap, kind) > MAX_SYMBOLS)
    {
      count = vt_heatmap_find_hot_spots (heatmap, kind, spots, MAX_HOT_SPOTS);
      while (count > 1 && spots[count - 1].share < spots[0].share / 4)
        count--;
    }
  else
    {
      for (guint i = 0; i < heatmap->columns * heatmap->rows; i++)
        if (heatmap->cells[kind][i] > 0)
          spots[count++].centre = centre_of (heatmap, i);
    }

  for (guint i = 0; i < count; i++)
    {
      VtPoint at = vt_floor_plan_to_surface (plan, spots[i].centre);
      gboolean death = kind == VT_HEAT_DEATHS;

      vt_icon_draw_symbol (canvas->cr, death ? VT_SYMBOL_DEATH : VT_SYMBOL_KILL,
                           vt_canvas_ink (canvas, death ? VT_INK_BAD : VT_INK_GOOD),
                           vt_canvas_ink (canvas, VT_INK_PAPER), at.x, at.y, 10);
    }
}

static double
sum_around (const VtHeatmap *heatmap, VtHeatKind kind, guint cell)
{
  int column = cell % heatmap->columns, row = cell / heatmap->columns;
  double sum = 0;

  for (int y = MAX (row - TIP_REACH, 0); y <= row + TIP_REACH && y < (int) heatmap->rows; y++)
    for (int x = MAX (column - TIP_REACH, 0); x <= column + TIP_REACH && x < (int) heatmap->columns;
         x++)
      sum += heatmap->cells[kind][y * heatmap->columns + x];
  return sum;
}

static VtPoint
locate (const HeatmapChart *self, double across, double down)
{
  VtBounds bounds = vt_space_get_map (self->space)->bounds;
  VtPoint size = vt_bounds_size (bounds);

  return vt_point (bounds.min.x + across * size.x, bounds.min.y + down * size.y);
}

/* Of the very cells that the tooltip counts. */
static VtQuery *
ask (const VtChart *chart, guint item, double across, double down)
{
  const HeatmapChart *self = (const HeatmapChart *) chart;
  const Panel *panel = &self->panels[item];
  VtPoint centre =
      centre_of (panel->heatmap, vt_heatmap_cell_at (panel->heatmap, locate (self, across, down)));
  double reach = (TIP_REACH + 0.5) * panel->heatmap->cell_size;
  VtQuery *query;

  if (panel->query == NULL)
    return NULL;
  query = vt_query_copy (panel->query);
  query->deeds = panel->kinds & (VT_DEED_DEATH | VT_DEED_KILL);
  query->area = (VtBounds){ vt_point_advance (centre, vt_point (1, 1), -reach),
                            vt_point_advance (centre, vt_point (1, 1), reach) };
  return query;
}

static char *
describe (const VtChart *chart, guint item, double across, double down)
{
  const HeatmapChart *self = (const HeatmapChart *) chart;
  const Panel *panel = &self->panels[item];
  VtPoint at = locate (self, across, down);
  guint cell = vt_heatmap_cell_at (panel->heatmap, at);
  g_autofree char *place = g_strdup_printf (_("Around x %.0f m, y %.0f m"), at.x, at.y);
  double sums[VT_N_HEAT_KINDS];

  for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    sums[kind] = sum_around (panel->heatmap, kind, cell);
  if (panel->more_a == NULL)
    return g_strdup_printf (_("%s\nTime spent: %.1f s\nDeaths: %.0f\nKills from here: %.0f"),
                               place, vt_seconds (sums[VT_HEAT_PRESENCE]), sums[VT_HEAT_DEATHS],
                               sums[VT_HEAT_KILLS]);

  sums[0] = sums[g_bit_nth_lsf (panel->kinds, -1)];
  return g_strdup_printf (_("%s\n%s, by %.1f points of its total"), place,
                             sums[0] >= 0 ? panel->more_a : panel->more_b, 100 * fabs (sums[0]));
}

static void
draw_scale (const Panel *panel, VtHeatKind kind, VtCanvas *canvas, VtBox box)
{
  const int steps = 24;
  const char *most = kind == VT_HEAT_PRESENCE ? _("most time")
                                              : kind == VT_HEAT_DEATHS
      ? _("most deaths")
      : _("most kills");
  VtColour muted = vt_canvas_ink (canvas, VT_INK_MUTED);
  double bar = MIN (box.width * 0.24, 96);
  double left = (box.width - bar) / 2 - (panel->more_b != NULL ? 4 : 20);

  const char *ends[] = { panel->more_b != NULL ? panel->more_b : C_ ("heat", "none"),
                         panel->more_a != NULL ? panel->more_a : most, NULL };
  g_autofree char *low = vt_canvas_abridge (canvas, VT_FONT_SMALL, left, ends[0], ends);
  g_autofree char *high =
      vt_canvas_abridge (canvas, VT_FONT_SMALL, box.width - left - bar - 8, ends[1], ends);

  vt_canvas_text (canvas, VT_FONT_SMALL, muted, vt_box_cut_left (&box, left), 1, low);
  vt_box_cut_left (&box, 4);
  for (int i = 0; i < steps; i++)
    {
      VtColour heat = vt_palette_ramp (ramp_of (panel, kind), (i + 0.5) / steps);
      VtColour colour = vt_colour_mix (vt_canvas_ink (canvas, VT_INK_FLOOR), heat, heat.alpha);

      colour.alpha = 1;
      vt_canvas_fill (
          canvas,
          (VtBox){ vt_box_cut_left (&box, bar / steps).x, vt_box_middle (box) - 4, bar / steps, 8 },
          colour);
    }
  vt_box_cut_left (&box, 4);
  vt_canvas_text (canvas, VT_FONT_SMALL, muted, box, 0, high);
}

/* In outline, since the heat is often greatest just where they stand. */
static void
draw_markers (const VtSpace *space, VtCanvas *canvas, const VtFloorPlan *plan)
{
  guint n_sites;
  const VtPoint *sites = vt_space_get_flag_sites (space, &n_sites);

  for (guint i = 0; i < n_sites; i++)
    {
      VtPoint at = vt_floor_plan_to_surface (plan, sites[i]);

      vt_icon_outline_symbol (canvas->cr, VT_SYMBOL_FLAG, vt_canvas_ink (canvas, VT_INK_TEXT), at.x,
                              at.y, MARKER_SIZE);
    }
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      VtPoint at = vt_floor_plan_to_surface (plan, vt_space_get_marker (space, (VtMarker) team));

      vt_icon_outline_symbol (canvas->cr, VT_SYMBOL_BASE, vt_palette_team (team, canvas->theme),
                              at.x, at.y, MARKER_SIZE);
    }
}

static void
draw_ground (const HeatmapChart *self,
             const Panel *panel,
             VtCanvas *canvas,
             const VtFloorPlan *plan)
{
  const VtMap *map = vt_space_get_map (self->space);

  vt_floor_plan_draw (plan, canvas->cr, map, canvas->theme);
  cairo_save (canvas->cr);
  vt_floor_plan_trace (plan, canvas->cr, map->walkable);
  cairo_clip (canvas->cr);
  for (VtHeatKind kind = VT_N_HEAT_KINDS; kind-- > 0;)
    if (panel->kinds & 1u << kind)
      paint_heat (panel, kind, canvas->cr, plan);
  cairo_restore (canvas->cr);

  draw_markers (self->space, canvas, plan);
  for (VtHeatKind kind = VT_HEAT_KILLS; kind >= VT_HEAT_DEATHS; kind--)
    if (panel->kinds & 1u << kind && panel->more_a == NULL)
      draw_symbols (panel->heatmap, kind, canvas, plan);
}

static VtFloorPlan
fit_plan (const HeatmapChart *self, VtBox cell)
{
  vt_box_cut_left (&cell, LEFT_ROOM);
  vt_box_cut_right (&cell, RIGHT_ROOM);
  vt_box_cut_top (&cell, HEADING);
  vt_box_cut_bottom (&cell, HEAD_AND_FOOT - HEADING);
  return vt_floor_plan_fit (vt_space_get_map (self->space)->bounds, cell);
}

static void
draw_panel (const HeatmapChart *self, guint index, VtCanvas *canvas, VtBox cell)
{
  const Panel *panel = &self->panels[index];
  VtFloorPlan plan = fit_plan (self, cell);
  VtBox box = plan.box;
  VtBox key = { cell.x + LEFT_ROOM - RIGHT_ROOM, box.y + box.height + 2 * VT_AXIS_LINE + 2,
                cell.width - LEFT_ROOM + RIGHT_ROOM, KEY_HEIGHT };
  VtChartAxis x = { plan.bounds.min.x, plan.bounds.max.x, VT_NOTATION_COUNT };
  VtChartAxis y = { plan.bounds.min.y, plan.bounds.max.y, VT_NOTATION_COUNT, .downwards = TRUE };
  guint n_kinds = __builtin_popcount (panel->kinds), place = 0;

  const char *titles[] = { self->panels[0].title, self->n_panels > 1 ? self->panels[1].title : NULL,
                           NULL };
  g_autofree char *title =
      vt_canvas_abridge (canvas, VT_FONT_NORMAL, key.width, panel->title, titles);

  vt_canvas_text (canvas, VT_FONT_NORMAL, vt_canvas_ink (canvas, VT_INK_TEXT),
                  (VtBox){ key.x, box.y - HEADING, key.width, HEADING - 4 }, 0.5, title);
  vt_chart_axis_draw_x (&x, canvas, box, _("x (m)"));
  vt_chart_axis_draw_y (&y, canvas, box);
  vt_canvas_text_upright (canvas, (VtBox){ box.x - LEFT_ROOM, box.y, VT_AXIS_LINE, box.height },
                          _("y (m)"));
  draw_ground (self, panel, canvas, &plan);
  for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    if (panel->kinds & 1u << kind)
      draw_scale (panel, kind, canvas, vt_box_cell (key, n_kinds, 1, place++, 0, 0));
  vt_canvas_tip (canvas, box, describe, &self->chart, index);
  vt_canvas_link (canvas, ask);
}

static void
draw (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const HeatmapChart *self = (const HeatmapChart *) chart;
  guint count = self->n_panels;
  gboolean across = fit_plan (self, vt_box_cell (body, count, 1, 0, 0, GAP)).scale
                    >= fit_plan (self, vt_box_cell (body, 1, count, 0, 0, GAP)).scale;

  for (guint i = 0; i < count; i++)
    draw_panel (self, i, canvas,
                across ? vt_box_cell (body, count, 1, i, 0, GAP)
                       : vt_box_cell (body, 1, count, 0, i, GAP));
}

static double
measure (const VtChart *chart, VtCanvas *canvas, double width)
{
  const HeatmapChart *self = (const HeatmapChart *) chart;
  guint columns = width >= self->n_panels * LEAST_PANEL_WIDTH ? self->n_panels : 1;
  VtBox room = { 0, 0, width, canvas->tight ? TIGHT_PANEL_HEIGHT : MAX_PANEL_HEIGHT };
  VtBox cell = vt_box_cell (room, columns, 1, 0, 0, GAP);
  guint rows = self->n_panels / columns;

  return rows * (fit_plan (self, cell).box.height + HEAD_AND_FOOT + GAP) - GAP;
}

static void
write_csv (const VtChart *chart, GString *csv)
{
  const HeatmapChart *self = (const HeatmapChart *) chart;

  for (const Panel *panel = self->panels; panel < self->panels + self->n_panels; panel++)
    for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
      for (guint i = 0; i < panel->heatmap->columns * panel->heatmap->rows; i++)
        if (panel->kinds & 1u << kind && panel->heatmap->cells[kind][i] != 0)
          {
            vt_csv_add_text (csv, panel->key);
            vt_csv_add_text (csv, vt_heat_kind_name (kind));
            vt_csv_add_number (csv, centre_of (panel->heatmap, i).x, 3);
            vt_csv_add_number (csv, centre_of (panel->heatmap, i).y, 3);
            vt_csv_add_number (csv, panel->heatmap->cells[kind][i], panel->more_a != NULL ? 8 : 0);
            vt_csv_end_row (csv);
          }
}

static void
clear (VtChart *chart)
{
  HeatmapChart *self = (HeatmapChart *) chart;

  for (Panel *panel = self->panels; panel < self->panels + self->n_panels; panel++)
    {
      g_free (panel->key);
      g_free (panel->title);
      g_free (panel->more_a);
      g_free (panel->more_b);
      g_clear_pointer (&panel->query, vt_query_free);
      vt_heatmap_unref (panel->heatmap);
    }
  vt_space_unref (self->space);
}

VtChart *
vt_heatmap_chart_new_empty (VtSpace *space, const char *title)
{
  static const VtChartKind kind = {
    sizeof (HeatmapChart), "series,kind,x,y,value", measure, draw, write_csv, clear
  };
  HeatmapChart *self = vt_chart_new (&kind, "heatmap", title);

  self->space = vt_space_ref (space);
  return &self->chart;
}

void
vt_heatmap_chart_add (VtChart *chart,
                      const char *key,
                      const char *title,
                      VtHeatmap *heatmap,
                      guint kinds)
{
  HeatmapChart *self = (HeatmapChart *) chart;

  g_assert (self->n_panels < MAX_PANELS);
  self->panels[self->n_panels++] =
      (Panel){ g_strdup (key), g_strdup (title), vt_heatmap_ref (heatmap), kinds };
}

void
vt_heatmap_chart_link (VtChart *chart, guint index, const VtQuery *query)
{
  HeatmapChart *self = (HeatmapChart *) chart;

  g_assert (index < self->n_panels && self->panels[index].query == NULL);
  self->panels[index].query = vt_query_copy (query);
}

void
vt_heatmap_chart_add_pair (VtChart *chart,
                           VtHeatKind kind,
                           const char *label_a,
                           VtHeatmap *a,
                           const char *label_b,
                           VtHeatmap *b)
{
  HeatmapChart *self = (HeatmapChart *) chart;
  g_autoptr (VtHeatmap) difference = vt_heatmap_difference (a, b);

  vt_heatmap_chart_add (chart, "a", label_a, a, 1u << kind);
  vt_heatmap_chart_add (chart, "b", label_b, b, 1u << kind);
  vt_heatmap_chart_add (chart, "difference", _("Difference"), difference, 1u << kind);
  self->panels[self->n_panels - 1].more_a = g_strdup_printf (_("more %s"), label_a);
  self->panels[self->n_panels - 1].more_b = g_strdup_printf (_("more %s"), label_b);
}

VtChart *
vt_heatmap_chart_new (const VtRecording *recording, const VtHeatFilter *filter)
{
  g_autoptr (VtHeatmap) heatmap = vt_heatmap_from_recording (recording, filter);
  VtChart *chart = vt_heatmap_chart_new_empty (vt_recording_get_setup (recording)->space,
                                               _("Where bots were, died and killed from"));
  VtHeatFilter counted = filter != NULL ? *filter : vt_heat_filter_all ();
  VtQuery query = { .teams = counted.teams,
                    .states = counted.states != vt_heat_filter_all ().states ? counted.states : 0 };

  if (counted.bot != VT_NO_BOT)
    {
      VtPose pose = vt_recording_get_pose (recording, counted.bot, 0);

      query.teams = 1u << pose.team;
      query.number = pose.number;
    }
  chart->subtitle = vt_label_heat_filter (recording, filter);
  chart->caption = vt_label_match (recording);
  vt_heatmap_chart_add (chart, "match", _("Presence"), heatmap, 1u << VT_HEAT_PRESENCE);
  vt_heatmap_chart_add (
      chart, "match", _("Deaths and kills"), heatmap, 1u << VT_HEAT_DEATHS | 1u << VT_HEAT_KILLS);
  for (guint i = 0; i < 2; i++)
    vt_heatmap_chart_link (chart, i, &query);
  vt_chart_add_key (chart, VT_SYMBOL_DEATH, VT_INK_BAD, _("died here"));
  vt_chart_add_key (chart, VT_SYMBOL_KILL, VT_INK_GOOD, _("killed from here"));
  vt_chart_add_team_key (chart, VT_SYMBOL_BASE, VT_TEAM_RED, _("red base"));
  vt_chart_add_team_key (chart, VT_SYMBOL_BASE, VT_TEAM_BLUE, _("blue base"));
  vt_chart_add_key (chart, VT_SYMBOL_FLAG, VT_INK_TEXT, _("flag site"));
  return chart;
}

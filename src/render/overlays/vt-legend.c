#include "render/overlays/vt-legend.h"

#include <glib/gi18n.h>

#include "render/overlays/vt-map-overlays.h"

#define MARGIN 8
#define MAX_ENTRIES 20

typedef struct
{
  VtSprite picture, words;
} Entry;

/* In units. */
typedef struct
{
  double row, lettering, icon, line, spacing;
} Sizes;

static const Sizes roomy = { 22, 11, 16, 22, 6 }, compact = { 17, 10, 13, 17, 3 };

typedef struct
{
  VtSprites *sprites;
  const Sizes *sizes;
  Entry entries[MAX_ENTRIES];
  guint count;
} Legend;

typedef enum
{
  LINE_TRAIL,
  LINE_PLAN,
  LINE_ATTACK,
} Line;

static const VtColour white = { 1, 1, 1, 1 };

static void
add_entry (Legend *legend, VtSprite picture, const char *words)
{
  VtLettering lettering = { legend->sizes->lettering, FALSE,
                            vt_palette_ink (VT_INK_TEXT, VT_THEME_DARK) };

  legend->entries[legend->count++] =
      (Entry){ picture, vt_sprites_letter (legend->sprites, words, &lettering) };
}

static void
paint_state (cairo_t *cr, VtPoint size, gconstpointer data)
{
  vt_icon_draw_state (cr, *(const VtState *) data, VT_THEME_DARK, size.x / 2, size.y / 2, size.x);
}

static void
paint_line (cairo_t *cr, VtPoint size, gconstpointer data)
{
  Line line = *(const Line *) data;
  double middle = size.y / 2, head = line == LINE_TRAIL ? 0 : line == LINE_PLAN ? 7 : 10;

  vt_colour_set_source (cr, line == LINE_TRAIL ? vt_palette_state (VT_STATE_EXPLORE, VT_THEME_DARK)
                                               : white);
  cairo_set_line_width (cr, line == LINE_ATTACK ? 4 : 2);
  cairo_set_dash (cr, (double[]){ 5, 3 }, line == LINE_PLAN ? 2 : 0, 0);
  cairo_move_to (cr, 0, middle);
  cairo_line_to (cr, size.x - head, middle);
  cairo_stroke (cr);
  cairo_move_to (cr, size.x, middle);
  cairo_rel_line_to (cr, -head, -head / 2);
  cairo_rel_line_to (cr, 0, head);
  cairo_fill (cr);
}

static void
paint_site (cairo_t *cr, VtPoint size, gconstpointer data)
{
  double middle = size.x / 2;

  vt_colour_set_source (cr, vt_palette_ink (VT_INK_FLAG, VT_THEME_DARK));
  cairo_arc (cr, middle, middle, 2, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_arc (cr, middle, middle, middle - 1, 0, 2 * G_PI);
  cairo_set_line_width (cr, 1.5);
  cairo_set_dash (cr, (double[]){ 4, 2.3 }, 2, 0);
  cairo_stroke (cr);
}

static void
paint_ramp (cairo_t *cr, VtPoint size, gconstpointer data)
{
  for (int x = 0; x < size.x; x++)
    {
      vt_colour_set_source (cr, vt_palette_ramp (*(const VtRamp *) data, x / (size.x - 1)));
      cairo_rectangle (cr, x, 0, 1, size.y);
      cairo_fill (cr);
    }
}

static VtSprite
get_picture (Legend *legend, const char *kind, guint which, VtPoint size, VtPaintFunc paint)
{
  g_autofree char *key = g_strdup_printf ("%s %u %g", kind, which, size.x);

  return vt_sprites_paint (legend->sprites, key, size, paint, &which);
}

static VtSprite
get_ramp (Legend *legend, VtRamp ramp)
{
  return get_picture (legend, "ramp", ramp, vt_point (56, 10), paint_ramp);
}

static void
add_bots (Legend *legend, const VtRenderFrame *frame)
{
  static const struct
  {
    VtDrawOption option;
    const char *label;
  } lines[] = {
    [LINE_TRAIL] = { VT_DRAW_TRAILS, N_ ("route taken") },
    [LINE_PLAN] = { VT_DRAW_PATHS, N_ ("plan") },
    [LINE_ATTACK] = { VT_DRAW_TARGETS, N_ ("aims at") },
  };
  const Sizes *sizes = legend->sizes;
  guint n_sites;

  if (vt_render_frame_get (frame, VT_DRAW_BADGES) || vt_render_frame_get (frame, VT_DRAW_TRAILS))
    for (VtState state = 0; state < VT_N_STATES; state++)
      add_entry (
          legend,
          get_picture (legend, "state", state, vt_point (sizes->icon, sizes->icon), paint_state),
          vt_state_name (state));

  for (Line line = 0; line < G_N_ELEMENTS (lines); line++)
    if (vt_render_frame_get (frame, lines[line].option))
      add_entry (legend, get_picture (legend, "key", line, vt_point (sizes->line, 12), paint_line),
                 _(lines[line].label));

  if (vt_render_frame_get (frame, VT_DRAW_FALLEN) && !vt_render_frame_has_heat (frame))
    {
      add_entry (legend, vt_symbol_sprite (legend->sprites, VT_SYMBOL_DEATH, white, 12),
                 _("died"));
      add_entry (legend, vt_symbol_sprite (legend->sprites, VT_SYMBOL_KILL, white, 12),
                 _("killed from"));
    }

  vt_space_get_flag_sites (frame->scene->setup->space, &n_sites);
  if (n_sites > 1)
    add_entry (legend, get_picture (legend, "site", 0, vt_point (14, 14), paint_site),
               _("flag site"));
}

static void
add_skeleton (Legend *legend, const VtRenderFrame *frame)
{
  VtDrawSkeleton measure = vt_render_frame_get (frame, VT_DRAW_SKELETON);
  g_autofree char *words = NULL;
  double low, high;

  vt_map_overlays_get_range (frame->scene->setup->space, measure, &low, &high);
  words = g_strdup_printf (measure == VT_DRAW_SKELETON_WIDTH ? _("width, %g to %g m")
                                                             : measure == VT_DRAW_SKELETON_CURVATURE
                           ? _("curvature, %g to %g per m")
                           : _("ways out, %g to %g"), low, high);
  add_entry (legend, get_ramp (legend, VT_RAMP_MEASURE), words);
  add_entry (legend, vt_symbol_sprite (legend->sprites, VT_SYMBOL_DIAMOND, white, 12),
             _("chokepoint"));
}

static void
add_heat (Legend *legend, const VtRenderFrame *frame, const VtHeat *heat)
{
  static const char *const labels[VT_N_HEAT_KINDS][2] = {
    [VT_HEAT_PRESENCE] = { N_ ("time spent"), N_ ("difference in time spent") },
    [VT_HEAT_DEATHS] = { N_ ("× died here"), N_ ("difference in deaths") },
    [VT_HEAT_KILLS] = { N_ ("○ killed from here"), N_ ("difference in kills") },
  };

  for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
    if (heat->shown[kind])
      add_entry (legend, get_ramp (legend, vt_heat_get_ramp (heat, kind)),
                 _(labels[kind][heat->is_difference]));
  if (heat->field != NULL)
    add_entry (legend,
               heat->field->has_ramp ? get_ramp (legend, heat->field->ramp) : (VtSprite){ 0 },
               heat->field->legend);
  if (heat->heatmap != NULL && frame->heatmap_title != NULL)
    add_entry (legend, (VtSprite){ 0 }, frame->heatmap_title);
}

static void
fill (Legend *legend, const Sizes *sizes, const VtRenderFrame *frame, const VtHeat *heat)
{
  legend->sizes = sizes;
  legend->count = 0;
  add_bots (legend, frame);
  if (vt_render_frame_get (frame, VT_DRAW_SKELETON))
    add_skeleton (legend, frame);
  add_heat (legend, frame, heat);
}

/* Of the entries from @first up to @end. */
static double
get_width (const Legend *legend, guint first, guint end)
{
  double width = 0;

  for (const Entry *entry = &legend->entries[first]; entry < &legend->entries[end]; entry++)
    width += entry->picture.size.x + 2 + entry->words.size.x + legend->sizes->spacing;
  return width;
}

/* The entry after the row that starts with @first. */
static guint
find_row_end (const Legend *legend, guint first, double room)
{
  guint end = first + 1;

  while (end < legend->count && get_width (legend, first, end + 1) <= room)
    end++;
  return end;
}

static guint
count_rows (const Legend *legend, double room)
{
  guint rows = 0;

  for (guint next = 0; next < legend->count; next = find_row_end (legend, next, room))
    rows++;
  return rows;
}

/* The least room that takes no more rows than @room, so that they come out about equally long. */
static double
balance (const Legend *legend, double room)
{
  guint rows = count_rows (legend, room);

  while (rows > 1 && room > MARGIN && count_rows (legend, room - MARGIN) == rows)
    room -= MARGIN;
  return room;
}

/* @y is the row's middle. */
static void
add_row (const Legend *legend, guint first, guint end, double y)
{
  vt_sprites_add_line (legend->sprites, vt_point (MARGIN, y),
                       vt_point (MARGIN + get_width (legend, first, end), y), legend->sizes->row,
                       vt_colour_fade (VT_PLATE, 0.8));
  for (guint i = first; i < end; i++)
    {
      const Entry *entry = &legend->entries[i];
      double x = MARGIN + legend->sizes->spacing / 2 + get_width (legend, first, i);

      vt_sprites_add (legend->sprites, entry->picture, vt_point (x, y), vt_point (0, 0.5));
      vt_sprites_add (legend->sprites, entry->words, vt_point (x + entry->picture.size.x + 2, y),
                      vt_point (0, 0.5));
    }
}

double
vt_legend_add (VtSprites *sprites, const VtRenderFrame *frame, const VtHeat *heat)
{
  VtPoint size = vt_render_frame_get_size (frame);
  Legend legend = { sprites };
  double room = size.x - 2 * MARGIN;

  if (!vt_render_frame_get (frame, VT_DRAW_LEGEND))
    return 0;
  fill (&legend, &roomy, frame, heat);
  if (count_rows (&legend, room) > 1)
    fill (&legend, &compact, frame, heat);

  /* Rows past a third of the picture are left out. Side by side one is enough, unless it takes more
   * to tell of the heat. */
  guint rows = count_rows (&legend, room), most = (guint) (size.y / 3 / legend.sizes->row);
  if (frame->title != NULL && !vt_render_frame_has_heat (frame))
    most = MIN (most, 1);
  if (rows <= most)
    room = balance (&legend, room);
  rows = MIN (rows, most);

  for (guint below = rows, first = 0; below-- > 0;)
    {
      guint end = find_row_end (&legend, first, room);

      add_row (&legend, first, end, size.y - MARGIN - (below + 0.5) * legend.sizes->row);
      first = end;
    }
  return MARGIN + rows * legend.sizes->row;
}

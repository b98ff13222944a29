#include "app/maps/vt-import-preview.h"

#include <glib/gi18n.h>

#include "app/widgets/vt-theme.h"
#include "charts/vt-canvas.h"
#include "charts/vt-floor-plan.h"

/* Pixels. */
#define CLOSE_UP_SIZE 200
#define GAP 12

#define CLOSE_UP_RADII 40 /* of a bot, across */

struct _VtImportPreview
{
  GtkDrawingArea parent_instance;

  VtMap *map;
  double radius, scale;
  VtPoint focus; /* from 0 to 1 across the map's bounds */
};

G_DEFINE_FINAL_TYPE (VtImportPreview, vt_import_preview, GTK_TYPE_DRAWING_AREA)

/* Gives the plan of the whole map, and the box of the close-up. */
static VtFloorPlan
lay_out (VtImportPreview *self, VtBox *close_up)
{
  VtBox room = { 2, 2, gtk_widget_get_allocated_width (GTK_WIDGET (self)) - 4,
                 gtk_widget_get_allocated_height (GTK_WIDGET (self)) - 4 };
  VtBox side = vt_box_cut_right (&room, CLOSE_UP_SIZE);

  vt_box_cut_right (&room, GAP);
  *close_up = vt_box_around (side.x + side.width / 2, round (vt_box_middle (side)), CLOSE_UP_SIZE);
  return vt_floor_plan_fit (self->map->bounds, room);
}

/* Where a bot of @radius stands against the wall that is nearest @point. */
static VtPoint
stand_by_wall (const VtRegion *floor, VtPoint point, double radius)
{
  double least = INFINITY;
  VtPoint place = point;

  for (const VtRing *ring = floor->rings; ring < floor->rings + floor->n_rings; ring++)
    for (guint i = 0; i < ring->count; i++)
      {
        VtPoint a = floor->points[ring->first + i];
        VtPoint b = floor->points[ring->first + (i + 1) % ring->count];
        VtPoint inwards = vt_point_perpendicular (vt_point_unit (vt_point_sub (b, a)));
        double distance = vt_point_distance (point, vt_point_on_segment (point, a, b));

        if (distance < least)
          {
            least = distance;
            place = vt_point_advance (
                vt_point_lerp (vt_point_on_segment (point, a, b), vt_point_lerp (a, b, 0.5), 0.1),
                inwards, 1.2 * radius);
          }
      }
  return least > radius && vt_region_contains (floor, point) && least < 12 * radius ? point : place;
}

static void
draw_close_up (VtImportPreview *self, VtCanvas *canvas, const VtFloorPlan *plan, VtBox box)
{
  g_autofree char *caption = g_strdup_printf (
      _("A bot, in %g × %g m"), CLOSE_UP_RADII * self->radius, CLOSE_UP_RADII * self->radius);
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  vt_floor_plan_draw (plan, cr, self->map, canvas->theme);
  cairo_arc (cr, box.x + box.width / 2, vt_box_middle (box), box.width / CLOSE_UP_RADII, 0,
             2 * G_PI);
  vt_colour_set_source (cr, vt_palette_team (VT_TEAM_RED, canvas->theme));
  cairo_fill (cr);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
  cairo_restore (cr);
  vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_MUTED),
                  (VtBox){ box.x, box.y + box.height + 2, box.width, 18 }, 0.5, caption);
}

static gboolean
vt_import_preview_draw (GtkWidget *widget, cairo_t *cr)
{
  VtImportPreview *self = VT_IMPORT_PREVIEW (widget);
  g_auto (VtCanvas) canvas = vt_canvas_make (cr, vt_widget_get_theme (widget), NULL);
  VtFloorPlan whole, close;
  VtPoint bot, reach, middle;
  VtBox box, frame;
  double radius;

  if (self->map == NULL)
    return GDK_EVENT_PROPAGATE;
  whole = lay_out (self, &box);
  radius = self->radius * self->map->scale / self->scale;
  bot = stand_by_wall (
      self->map->walkable,
      vt_floor_plan_to_metres (&whole, vt_point (whole.box.x + self->focus.x * whole.box.width,
                                                 whole.box.y + self->focus.y * whole.box.height)),
      radius);
  reach = vt_point_scale (vt_point (radius, radius), CLOSE_UP_RADII / 2.0);
  close =
      vt_floor_plan_fit ((VtBounds){ vt_point_sub (bot, reach), vt_point_add (bot, reach) }, box);
  middle = vt_floor_plan_to_surface (&whole, bot);
  frame = vt_box_around (middle.x, middle.y, 2 * reach.x * whole.scale);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, box.x - GAP / 2.0, gtk_widget_get_allocated_height (widget));
  cairo_clip (cr);
  vt_floor_plan_draw (&whole, cr, self->map, canvas.theme);
  cairo_rectangle (cr, frame.x, frame.y, frame.width, frame.height);
  vt_colour_set_source (cr, vt_palette_team (VT_TEAM_RED, canvas.theme));
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  cairo_restore (cr);
  draw_close_up (self, &canvas, &close, box);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
vt_import_preview_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  VtImportPreview *self = VT_IMPORT_PREVIEW (widget);
  VtBox close_up, whole;

  if (self->map == NULL)
    return GDK_EVENT_PROPAGATE;
  whole = lay_out (self, &close_up).box;
  if (event->x < close_up.x)
    self->focus =
        vt_point ((event->x - whole.x) / whole.width, (event->y - whole.y) / whole.height);
  gtk_widget_queue_draw (widget);
  return GDK_EVENT_STOP;
}

static void
vt_import_preview_finalize (GObject *object)
{
  g_clear_pointer (&VT_IMPORT_PREVIEW (object)->map, vt_map_unref);
  G_OBJECT_CLASS (vt_import_preview_parent_class)->finalize (object);
}

static void
vt_import_preview_class_init (VtImportPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_import_preview_finalize;
  GTK_WIDGET_CLASS (klass)->draw = vt_import_preview_draw;
  GTK_WIDGET_CLASS (klass)->button_press_event = vt_import_preview_button_press_event;
}

static void
vt_import_preview_init (VtImportPreview *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->focus = vt_point (0.5, 0.5);
  gtk_widget_set_size_request (widget, 600, 360);
  gtk_widget_add_events (widget, GDK_BUTTON_PRESS_MASK);
  gtk_widget_set_tooltip_text (widget, _("Click the map to put the bot there"));
  atk_object_set_name (gtk_widget_get_accessible (widget), _("Preview"));
}

VtImportPreview *
vt_import_preview_new (double radius)
{
  VtImportPreview *self =
      g_object_new (VT_TYPE_IMPORT_PREVIEW, "visible", TRUE, "expand", TRUE, NULL);

  self->radius = radius;
  return self;
}

void
vt_import_preview_show (VtImportPreview *self, VtMap *map, double scale)
{
  G_GNUC_UNUSED g_autoptr (VtMap) replaced = self->map;

  self->map = map != NULL ? vt_map_ref (map) : NULL;
  self->scale = scale;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

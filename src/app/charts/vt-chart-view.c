#include "app/charts/vt-chart-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/vt-theme.h"
#include "base/vt-task.h"
#include "charts/vt-chart-export.h"

/* In logical pixels; cairo's images end at 32767 real ones. */
#define MAX_HEIGHT 8000

/* One drawing of a chart: what was asked for, and then what came of it. */
typedef struct
{
  VtChartSource *source;
  VtChartPage page; /* its width is 0 unless this is a preview */
  VtTheme theme;
  int width, height, scale;

  int needed_height;
  cairo_surface_t *image; /* NULL without a chart */
  VtTooltips *tooltips;
} Picture;

struct _VtChartView
{
  GtkDrawingArea parent_instance;

  VtChartSource *source;
  VtChartPage page;
  Picture *picture;
  gboolean busy;

  VtFinder *finder; /* may be NULL */
  VtScope scope;
};

G_DEFINE_FINAL_TYPE (VtChartView, vt_chart_view, GTK_TYPE_DRAWING_AREA)

static void
picture_free (Picture *picture)
{
  vt_chart_source_unref (picture->source);
  g_clear_pointer (&picture->image, cairo_surface_destroy);
  vt_tooltips_free (picture->tooltips);
  g_free (picture);
}

static void
draw_preview (const Picture *picture, const VtChart *chart, cairo_t *cr)
{
  VtChartPage page = picture->page;
  double scale;

  if (page.height == 0)
    page.height = vt_chart_suggest_height (chart, page.width);
  scale = MIN ((double) picture->width / page.width, (double) picture->height / page.height);
  cairo_translate (cr, floor ((picture->width - page.width * scale) / 2),
                   floor ((picture->height - page.height * scale) / 2));
  cairo_scale (cr, scale, scale);
  vt_chart_draw_page (chart, cr, page.theme, page.width, page.height);
}

static void
draw_in_thread (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  Picture *picture = data;
  const VtChart *chart = vt_chart_source_get_chart (picture->source);
  VtChartStyle style = { picture->theme, .bare = TRUE };

  if (chart != NULL)
    {
      gboolean is_preview = picture->page.width > 0;
      double needed = is_preview ? 0 : vt_chart_measure (chart, style, picture->width);
      cairo_t *cr;

      picture->needed_height = MIN (needed, MAX_HEIGHT);
      picture->height = MAX (picture->height, picture->needed_height);
      picture->image = cairo_image_surface_create (
          CAIRO_FORMAT_ARGB32, picture->width * picture->scale, picture->height * picture->scale);
      cairo_surface_set_device_scale (picture->image, picture->scale, picture->scale);
      cr = cairo_create (picture->image);
      if (is_preview)
        draw_preview (picture, chart, cr);
      else
        vt_chart_draw (chart, cr, style, picture->width, picture->height, picture->tooltips);
      cairo_destroy (cr);
    }
  g_task_return_boolean (task, TRUE);
}

static void
on_drawn (GObject *object, GAsyncResult *result, gpointer data)
{
  VtChartView *self = VT_CHART_VIEW (object);
  Picture *picture = data;
  const VtChart *chart = vt_chart_source_get_chart (picture->source);
  const char *subtitle = chart != NULL ? vt_chart_get_subtitle (chart) : NULL;
  AtkObject *accessible;

  self->busy = FALSE;
  if (self->source == NULL)
    {
      picture_free (picture);
      return;
    }

  g_clear_pointer (&self->picture, picture_free);
  self->picture = picture;
  accessible = gtk_widget_get_accessible (GTK_WIDGET (self));
  atk_object_set_name (accessible, chart != NULL ? vt_chart_get_title (chart) : "");
  atk_object_set_description (accessible, subtitle != NULL ? subtitle : "");
  if (picture->page.width == 0)
    gtk_widget_set_size_request (GTK_WIDGET (self), -1, picture->needed_height);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Starts a new picture if the one on screen is out of date. One is drawn at a time, so a source
 * that changes faster than that is skipped. */
static void
refresh (VtChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const Picture *old = self->picture;
  g_autoptr (GTask) task = NULL;
  Picture wanted = { self->source,
                     self->page,
                     vt_widget_get_theme (widget),
                     gtk_widget_get_allocated_width (widget),
                     gtk_widget_get_allocated_height (widget),
                     gtk_widget_get_scale_factor (widget) };
  Picture *picture;

  if (self->busy || self->source == NULL || !gtk_widget_get_mapped (widget))
    return;
  if (old != NULL && old->source == wanted.source && old->theme == wanted.theme
      && memcmp (&old->page, &wanted.page, sizeof wanted.page) == 0 && old->width == wanted.width
      && old->height == MAX (wanted.height, old->needed_height) && old->scale == wanted.scale)
    return;

  picture = g_memdup2 (&wanted, sizeof wanted);
  vt_chart_source_ref (picture->source);
  picture->tooltips = vt_tooltips_new ();
  self->busy = TRUE;
  task = g_task_new (self, NULL, on_drawn, picture);
  g_task_set_task_data (task, picture, NULL);
  vt_task_run_in_thread (task, draw_in_thread);
}

static gboolean
vt_chart_view_draw (GtkWidget *widget, cairo_t *cr)
{
  VtChartView *self = VT_CHART_VIEW (widget);

  if (self->picture != NULL && self->picture->image != NULL)
    {
      cairo_set_source_surface (cr, self->picture->image, 0, 0);
      cairo_paint (cr);
    }
  refresh (self);
  return GDK_EVENT_PROPAGATE;
}

static VtQuery *
find_query (VtChartView *self, double x, double y)
{
  return self->finder != NULL && self->picture != NULL
             ? vt_tooltips_find_query (self->picture->tooltips, x, y)
             : NULL;
}

static gboolean
vt_chart_view_motion_notify_event (GtkWidget *widget, GdkEventMotion *event)
{
  g_autoptr (VtQuery) query = find_query (VT_CHART_VIEW (widget), event->x, event->y);
  g_autoptr (GdkCursor) cursor =
      query != NULL ? gdk_cursor_new_from_name (gtk_widget_get_display (widget), "pointer") : NULL;

  gdk_window_set_cursor (event->window, cursor);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
vt_chart_view_button_press_event (GtkWidget *widget, GdkEventButton *event)
{
  VtChartView *self = VT_CHART_VIEW (widget);
  g_autoptr (VtQuery) query = find_query (self, event->x, event->y);

  if (query == NULL || event->button != GDK_BUTTON_PRIMARY || event->type != GDK_BUTTON_PRESS)
    return GDK_EVENT_PROPAGATE;
  vt_finder_ask (self->finder, query, self->scope);
  return GDK_EVENT_STOP;
}

static gboolean
vt_chart_view_query_tooltip (GtkWidget *widget,
                             int x,
                             int y,
                             gboolean keyboard,
                             GtkTooltip *tooltip)
{
  const Picture *picture = VT_CHART_VIEW (widget)->picture;
  g_autofree char *text = picture != NULL ? vt_tooltips_find (picture->tooltips, x, y) : NULL;
  g_autoptr (VtQuery) query = text != NULL ? find_query (VT_CHART_VIEW (widget), x, y) : NULL;
  g_autofree char *hinted =
      query != NULL ? g_strjoin ("\n", text, _("Click to find these moments"), NULL) : NULL;

  gtk_tooltip_set_text (tooltip, hinted != NULL ? hinted : text);
  return text != NULL;
}

static void
vt_chart_view_dispose (GObject *object)
{
  VtChartView *self = VT_CHART_VIEW (object);

  g_clear_pointer (&self->source, vt_chart_source_unref);
  g_clear_pointer (&self->picture, picture_free);
  G_OBJECT_CLASS (vt_chart_view_parent_class)->dispose (object);
}

static void
vt_chart_view_class_init (VtChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vt_chart_view_dispose;
  widget_class->draw = vt_chart_view_draw;
  widget_class->motion_notify_event = vt_chart_view_motion_notify_event;
  widget_class->button_press_event = vt_chart_view_button_press_event;
  widget_class->query_tooltip = vt_chart_view_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_CHART);
}

static void
vt_chart_view_init (VtChartView *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_add_events (GTK_WIDGET (self), GDK_POINTER_MOTION_MASK | GDK_BUTTON_PRESS_MASK);
}

void
vt_chart_view_set_finder (VtChartView *self, VtFinder *finder, VtScope scope)
{
  self->finder = finder;
  self->scope = scope;
}

void
vt_chart_view_set_source (VtChartView *self, VtChartSource *source)
{
  G_GNUC_UNUSED g_autoptr (VtChartSource) replaced = self->source;

  self->source = source != NULL ? vt_chart_source_ref (source) : NULL;
  if (source == NULL)
    {
      g_clear_pointer (&self->picture, picture_free);
      gtk_widget_set_size_request (GTK_WIDGET (self), -1, -1);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  refresh (self);
}

void
vt_chart_view_set_page (VtChartView *self, VtChartPage page)
{
  self->page = page;
  refresh (self);
}

#include "charts/vt-chart-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/vt-error.h"
#include "base/vt-file.h"

/* A drawing is laid out at about this size, and magnified to fill a larger one. */
#define LAYOUT_WIDTH 960.0
#define LAYOUT_HEIGHT 540.0

typedef enum
{
  FORMAT_PNG,
  FORMAT_SVG,
  FORMAT_PDF,
  FORMAT_CSV,
  N_FORMATS,
} Format;

static Format
format_of (const char *name)
{
  static const char *const extensions[N_FORMATS] = { ".png", ".svg", ".pdf", ".csv" };
  Format format = 0;

  while (format < N_FORMATS && !vt_file_has_extension (name, extensions[format]))
    format++;
  return format;
}

gboolean
vt_chart_check_file_name (const char *name, GError **error)
{
  g_autofree char *shown = g_filename_display_name (name);

  if (format_of (name) == N_FORMATS)
    return vt_error_at (error, VT_ERROR_USAGE, shown, 0, 0,
                        _("The name of a chart must end in .png, .svg, .pdf or .csv"));
  return TRUE;
}

guint
vt_chart_suggest_height (const VtChart *chart, guint width)
{
  double scale = MAX (width / LAYOUT_WIDTH, 1);
  double needed = vt_chart_measure (chart, (VtChartStyle){ 0 }, width / scale) * scale;

  return CLAMP (ceil (needed), VT_CHART_MIN_SIZE, VT_CHART_MAX_SIZE);
}

/* Magnifies as far as the chart still gets the room that it asks for. */
static double
choose_scale (const VtChart *chart, double width, double height)
{
  double scale = MAX (width / LAYOUT_WIDTH, 1);
  double least = MAX (MIN (width / LAYOUT_WIDTH, height / LAYOUT_HEIGHT) / 2, 1);

  while (scale > least
         && vt_chart_measure (chart, (VtChartStyle){ 0 }, width / scale) * scale > height)
    scale = MAX (scale * 0.9, least);
  return scale;
}

void
vt_chart_draw_page (const VtChart *chart, cairo_t *cr, VtTheme theme, guint width, guint height)
{
  double scale = choose_scale (chart, width, height);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  vt_chart_draw (chart, cr, (VtChartStyle){ theme }, width / scale, height / scale, NULL);
  cairo_restore (cr);
}

static void
paint (const VtChart *chart, cairo_surface_t *surface, VtTheme theme, guint width, guint height)
{
  cairo_t *cr = cairo_create (surface);

  vt_chart_draw_page (chart, cr, theme, width, height);
  cairo_destroy (cr);
}

cairo_surface_t *
vt_chart_to_image (const VtChart *chart, VtTheme theme, guint width, guint height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);

  paint (chart, image, theme, width, height);
  return image;
}

static cairo_status_t
append (void *data, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (data, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
encode (const VtChart *chart, Format format, VtTheme theme, guint width, guint height, GString *out)
{
  cairo_surface_t *surface;
  cairo_status_t status;

  if (format == FORMAT_PNG)
    {
      surface = vt_chart_to_image (chart, theme, width, height);
      status = cairo_surface_write_to_png_stream (surface, append, out);
    }
  else
    {
      if (format == FORMAT_SVG)
        {
          surface = cairo_svg_surface_create_for_stream (append, out, width, height);
          cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
        }
      else
        {
          surface = cairo_pdf_surface_create_for_stream (append, out, width, height);
          cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE,
                                          vt_chart_get_title (chart));
        }
      paint (chart, surface, theme, width, height);
      cairo_surface_finish (surface);
      status = cairo_surface_status (surface);
    }
  cairo_surface_destroy (surface);
  return status;
}

static gboolean
size_is_allowed (guint size)
{
  return size == 0 || (size >= VT_CHART_MIN_SIZE && size <= VT_CHART_MAX_SIZE);
}

gboolean
vt_chart_export (const VtChart *chart,
                 GFile *file,
                 VtTheme theme,
                 guint width,
                 guint height,
                 GError **error)
{
  g_autofree char *name = vt_file_describe (file);
  Format format = format_of (name);
  g_autoptr (GString) data = NULL;
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  if (!vt_chart_check_file_name (name, error))
    return FALSE;
  if (!size_is_allowed (width) || !size_is_allowed (height))
    return vt_error_at (error, VT_ERROR_LIMIT, name, 0, 0,
                        _("A chart must be from %d to %d pixels wide and high"), VT_CHART_MIN_SIZE,
                           VT_CHART_MAX_SIZE);

  if (format == FORMAT_CSV)
    {
      data = vt_chart_to_csv (chart);
    }
  else
    {
      width = width > 0 ? width : VT_CHART_DEFAULT_WIDTH;
      height = height > 0 ? height : vt_chart_suggest_height (chart, width);
      data = g_string_new (NULL);
      status = encode (chart, format, theme, width, height, data);
    }

  if (status != CAIRO_STATUS_SUCCESS)
    return vt_error_at (error, VT_ERROR_FAILED, name, 0, 0,
                        _("The chart could not be drawn: %s"), cairo_status_to_string (status));
  return vt_file_write (file, data->str, data->len, error);
}

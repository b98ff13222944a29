#include "app/charts/vt-chart-source.h"

struct _VtChartSource
{
  char *name;
  VtChartFunc make;
  gpointer data;
  GDestroyNotify clear;
  gsize made;
  VtChart *chart;
};

VtChartSource *
vt_chart_source_new (const char *name, VtChartFunc make, gpointer data, GDestroyNotify clear)
{
  VtChartSource *source = g_atomic_rc_box_new (VtChartSource);

  *source = (VtChartSource){ g_strdup (name), make, data, clear };
  return source;
}

VtChartSource *
vt_chart_source_ref (VtChartSource *source)
{
  return g_atomic_rc_box_acquire (source);
}

static void
clear_source (gpointer data)
{
  VtChartSource *source = data;

  g_clear_pointer (&source->chart, vt_chart_unref);
  source->clear (source->data);
  g_free (source->data);
  g_free (source->name);
}

void
vt_chart_source_unref (VtChartSource *source)
{
  g_atomic_rc_box_release_full (source, clear_source);
}

const char *
vt_chart_source_get_name (const VtChartSource *source)
{
  return source->name;
}

VtChart *
vt_chart_source_get_chart (VtChartSource *source)
{
  if (g_once_init_enter (&source->made))
    {
      source->chart = source->make (source->data);
      g_once_init_leave (&source->made, TRUE);
    }
  return source->chart;
}

#include <math.h>

#include "charts/vt-chart-frame.h"

static void
clear_key (gpointer key)
{
  g_free (((VtLegendKey *) key)->label);
}

gpointer
vt_chart_new (const VtChartKind *kind, const char *name, const char *title)
{
  VtChart *chart = g_atomic_rc_box_alloc0 (kind->size);

  chart->kind = kind;
  chart->name = g_strdup (name);
  chart->title = g_strdup (title);
  chart->legend = g_array_new (FALSE, FALSE, sizeof (VtLegendKey));
  g_array_set_clear_func (chart->legend, clear_key);
  return chart;
}

VtChart *
vt_chart_ref (VtChart *chart)
{
  return g_atomic_rc_box_acquire (chart);
}

static void
clear_chart (gpointer data)
{
  VtChart *chart = data;

  chart->kind->clear (chart);
  g_free (chart->name);
  g_free (chart->title);
  g_free (chart->subtitle);
  g_free (chart->caption);
  g_array_unref (chart->legend);
}

void
vt_chart_unref (VtChart *chart)
{
  g_atomic_rc_box_release_full (chart, clear_chart);
}

const char *
vt_chart_get_title (const VtChart *chart)
{
  return chart->title;
}

const char *
vt_chart_get_subtitle (const VtChart *chart)
{
  return chart->subtitle;
}

void
vt_chart_add_key (VtChart *chart, VtSymbol symbol, VtInk ink, const char *label)
{
  VtLegendKey key = { g_strdup (label), -1, symbol };

  for (VtTheme theme = 0; theme < VT_N_THEMES; theme++)
    key.colours[theme] = vt_palette_ink (ink, theme);
  g_array_append_val (chart->legend, key);
}

void
vt_chart_add_team_key (VtChart *chart, VtSymbol symbol, VtTeam team, const char *label)
{
  VtLegendKey key = { g_strdup (label), -1, symbol };

  for (VtTheme theme = 0; theme < VT_N_THEMES; theme++)
    key.colours[theme] = vt_palette_team (team, theme);
  g_array_append_val (chart->legend, key);
}

void
vt_chart_add_state_keys (VtChart *chart)
{
  for (int state = 0; state < VT_N_STATES; state++)
    {
      VtLegendKey key = { g_strdup (vt_state_name (state)), state };
      g_array_append_val (chart->legend, key);
    }
}

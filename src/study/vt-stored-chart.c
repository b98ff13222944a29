#include "study/vt-stored-chart.h"

#include "charts/vt-plot.h"
#include "charts/vt-sheet.h"

/* The key, label, ink and position. */
#define HEADING_TYPE "(ssud)"

/* The form, name, title, subtitle, notation, the names of both axes, the reference, reach, the inks
 * above and below, whether it has a legend, and whether it is wide; then series, rows and cells. */
#define PLOT_TYPE                                                                                  \
  "((ussmsumsmsdduubb)a" HEADING_TYPE "a" HEADING_TYPE "a" VT_STORED_ESTIMATE_TYPE ")"

/* The name, title, subtitle, caption and plots. */
#define SHEET_TYPE "(ssmsmsa" PLOT_TYPE ")"

GVariant *
vt_stored_estimates_pack (const VtEstimate *estimates, gsize count)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" VT_STORED_ESTIMATE_TYPE));

  for (gsize i = 0; i < count; i++)
    g_variant_builder_add (&list, VT_STORED_ESTIMATE_TYPE, estimates[i].value, estimates[i].low,
                           estimates[i].high, estimates[i].p_value, estimates[i].pairs);
  return g_variant_builder_end (&list);
}

gboolean
vt_stored_estimates_unpack (GVariant *stored, VtEstimate *estimates, gsize count)
{
  if (g_variant_n_children (stored) != count)
    return FALSE;
  for (gsize i = 0; i < count; i++)
    g_variant_get_child (stored, i, VT_STORED_ESTIMATE_TYPE, &estimates[i].value, &estimates[i].low,
                         &estimates[i].high, &estimates[i].p_value, &estimates[i].pairs);
  return TRUE;
}

static GVariant *
pack_headings (const GArray *headings)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" HEADING_TYPE));

  for (guint i = 0; i < headings->len; i++)
    {
      const VtPlotHeading *heading = &g_array_index (headings, VtPlotHeading, i);

      g_variant_builder_add (&list, HEADING_TYPE, heading->key, heading->label, heading->ink,
                             heading->position);
    }
  return g_variant_builder_end (&list);
}

static GVariant *
pack_plot (const VtPlot *plot, gboolean wide)
{
  const VtChart *chart = &plot->chart;

  return g_variant_new ("((ussmsumsmsdduubb)***)", plot->form, chart->name, chart->title,
                        chart->subtitle, plot->notation, plot->axis_name, plot->position_name,
                        plot->reference, plot->reach, plot->above, plot->below,
                        chart->legend->len > 0, wide, pack_headings (plot->series),
                        pack_headings (plot->rows),
                        vt_stored_estimates_pack ((const VtEstimate *) (gpointer) plot->cells->data,
                                                  plot->cells->len));
}

GVariant *
vt_stored_chart_pack (const VtChart *sheet)
{
  GVariantBuilder plots = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" PLOT_TYPE));
  const VtChart *part;
  gboolean wide;

  for (guint i = 0; (part = vt_sheet_get_part (sheet, i, &wide)) != NULL; i++)
    if (g_strcmp0 (part->kind->csv_columns, VT_PLOT_CSV_COLUMNS) == 0)
      g_variant_builder_add_value (&plots, pack_plot ((const VtPlot *) part, wide));
  return g_variant_new ("(ssmsms*)", sheet->name, sheet->title, sheet->subtitle, sheet->caption,
                        g_variant_builder_end (&plots));
}

static gboolean
unpack_table (GVariant *stored, VtPlot *plot)
{
  g_autoptr (GVariantIter) series = NULL;
  g_autoptr (GVariantIter) rows = NULL;
  g_autoptr (GVariant) cells = NULL;
  const char *key, *label;
  double position;
  guint ink;

  g_variant_get (stored, "(*a" HEADING_TYPE "a" HEADING_TYPE "*)", NULL, &series, &rows, &cells);
  if (g_variant_iter_n_children (series) == 0
      || g_variant_iter_n_children (series) * g_variant_iter_n_children (rows)
             != g_variant_n_children (cells))
    return FALSE;
  while (g_variant_iter_next (series, "(&s&sud)", &key, &label, &ink, NULL))
    vt_plot_add_series (plot, key, label, ink % VT_N_INKS);
  while (g_variant_iter_next (rows, "(&s&sud)", &key, &label, NULL, &position))
    vt_plot_add_row (plot, key, label)->position = position;
  return vt_stored_estimates_unpack (cells, (VtEstimate *) (gpointer) plot->cells->data,
                                     plot->cells->len);
}

static gboolean
unpack_plot (GVariant *stored, VtChart *sheet)
{
  const char *name, *title, *subtitle, *axis_name, *position_name;
  guint form, notation, above, below;
  gboolean has_legend, wide;
  double reference, reach;
  VtPlot *plot;

  g_variant_get_child (stored, 0, "(u&s&sm&sum&sm&sdduubb)", &form, &name, &title, &subtitle,
                       &notation, &axis_name, &position_name, &reference, &reach, &above, &below,
                       &has_legend, &wide);
  if (form > VT_PLOT_CURVE || notation > VT_NOTATION_CHANGE)
    return FALSE;
  plot = vt_plot_new (form, name, title, notation, axis_name);
  plot->chart.subtitle = g_strdup (subtitle);
  plot->position_name = g_strdup (position_name);
  plot->reference = reference;
  plot->reach = reach;
  plot->above = above % VT_N_INKS;
  plot->below = below % VT_N_INKS;
  vt_sheet_add (sheet, &plot->chart, wide);
  if (!unpack_table (stored, plot))
    return FALSE;
  if (has_legend)
    vt_plot_add_legend (plot);
  return TRUE;
}

VtChart *
vt_stored_chart_unpack (GVariant *stored)
{
  g_autoptr (GVariant) plots = NULL;
  g_autoptr (VtChart) sheet = NULL;
  const char *name, *title, *subtitle, *caption;

  if (stored == NULL || !g_variant_is_of_type (stored, G_VARIANT_TYPE (SHEET_TYPE)))
    return NULL;
  g_variant_get (stored, "(&s&sm&sm&s*)", &name, &title, &subtitle, &caption, &plots);
  sheet = vt_sheet_new (name, title);
  sheet->subtitle = g_strdup (subtitle);
  sheet->caption = g_strdup (caption);
  for (gsize i = 0; i < g_variant_n_children (plots); i++)
    {
      g_autoptr (GVariant) plot = g_variant_get_child_value (plots, i);

      if (!unpack_plot (plot, sheet))
        return NULL;
    }
  return g_steal_pointer (&sheet);
}

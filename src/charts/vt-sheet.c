#include "charts/vt-sheet.h"

#include "charts/vt-plot.h"

#define GAP 18.0
#define COLUMN_GAP 28.0
#define LEAST_COLUMN_WIDTH 330.0

/* How far lines may be squeezed and stretched to fill a drawing. */
#define LEAST_STRETCH 0.88
#define MOST_STRETCH 1.8

typedef struct
{
  VtChart *chart;
  gboolean wide;
} Part;

typedef struct
{
  VtChart chart;
  GArray *parts;
} Sheet;

/* One or two parts that stand side by side. */
typedef struct
{
  const Part *first;
  guint count;
  double heights[2];
  double height;
} Line;

static GArray *
list_lines (const Sheet *self, VtCanvas *canvas, double width)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

  for (guint i = 0; i < self->parts->len;)
    {
      Line line = { &g_array_index (self->parts, Part, i), 1 };

      if (width >= 2 * LEAST_COLUMN_WIDTH + COLUMN_GAP && i + 1 < self->parts->len
          && !line.first[0].wide && !line.first[1].wide)
        line.count = 2;
      for (guint j = 0; j < line.count; j++)
        {
          line.heights[j] =
              vt_chart_measure_framed (line.first[j].chart, canvas, VT_FRAME_PART,
                                       (width + COLUMN_GAP) / line.count - COLUMN_GAP);
          line.height = MAX (line.height, line.heights[j]);
        }
      g_array_append_val (lines, line);
      i += line.count;
    }
  return lines;
}

static double
measure (const VtChart *chart, VtCanvas *canvas, double width)
{
  g_autoptr (GArray) lines = list_lines ((const Sheet *) chart, canvas, width);
  double height = 0;

  for (guint i = 0; i < lines->len; i++)
    height += g_array_index (lines, Line, i).height + GAP;
  return MAX (height - GAP, 0);
}

static void
draw (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  g_autoptr (GArray) lines = list_lines ((const Sheet *) chart, canvas, body.width);
  double height = 0, stretch = 1;
  guint shown = 0;

  for (; shown < lines->len; shown++)
    {
      double more = height + g_array_index (lines, Line, shown).height;
      double squeezed = (body.height - shown * GAP) / more;

      if (shown > 0 && squeezed < LEAST_STRETCH)
        break;
      height = more;
      stretch = MIN (squeezed, MOST_STRETCH);
    }

  for (guint i = 0; i < shown; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);
      VtBox box = vt_box_cut_top (&body, line->height * stretch);

      for (guint j = 0; j < line->count; j++)
        {
          VtBox cell = vt_box_cell (box, line->count, 1, j, 0, COLUMN_GAP);

          cell.height = MIN (cell.height, line->heights[j] * MOST_STRETCH);
          vt_chart_draw_framed (line->first[j].chart, canvas, VT_FRAME_PART, cell);
        }
      vt_box_cut_top (&body, GAP);
    }
}

static void
write_csv (const VtChart *chart, GString *csv)
{
  const Sheet *self = (const Sheet *) chart;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const VtChart *part = g_array_index (self->parts, Part, i).chart;

      if (g_str_equal (part->kind->csv_columns, chart->kind->csv_columns))
        part->kind->write_csv (part, csv);
    }
}

static void
clear_part (gpointer part)
{
  vt_chart_unref (((Part *) part)->chart);
}

static void
clear (VtChart *chart)
{
  g_array_unref (((Sheet *) chart)->parts);
}

VtChart *
vt_sheet_new (const char *name, const char *title)
{
  static const VtChartKind kind = { sizeof (Sheet), VT_PLOT_CSV_COLUMNS, measure,
                                    draw,           write_csv,           clear };
  Sheet *self = vt_chart_new (&kind, name, title);

  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_array_set_clear_func (self->parts, clear_part);
  return &self->chart;
}

void
vt_sheet_add (VtChart *sheet, VtChart *chart, gboolean wide)
{
  Part part = { chart, wide };

  if (chart != NULL)
    g_array_append_val (((Sheet *) sheet)->parts, part);
}

const VtChart *
vt_sheet_get_part (const VtChart *chart, guint index, gboolean *wide)
{
  const GArray *parts = chart->kind->draw == draw ? ((const Sheet *) chart)->parts : NULL;

  *wide = TRUE;
  if (parts == NULL)
    return index == 0 ? chart : NULL;
  if (index >= parts->len)
    return NULL;
  *wide = g_array_index (parts, Part, index).wide;
  return g_array_index (parts, Part, index).chart;
}

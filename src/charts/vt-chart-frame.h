/* What a kind of chart builds on: the frame of title, legend and caption around its body. */
#pragma once

#include "charts/vt-canvas.h"
#include "charts/vt-icons.h"

typedef struct
{
  gsize size;              /* of the kind's struct, which starts with a VtChart */
  const char *csv_columns; /* the header line */
  double (*measure) (const VtChart *chart, VtCanvas *canvas, double width);
  void (*draw) (const VtChart *chart, VtCanvas *canvas, VtBox body);
  void (*write_csv) (const VtChart *chart, GString *csv);
  void (*clear) (VtChart *chart);
} VtChartKind;

typedef struct
{
  char *label;
  int state; /* -1 for a symbol */
  VtSymbol symbol;
  VtColour colours[VT_N_THEMES];
} VtLegendKey;

/* The chart owns its strings. A sheet shows the title and legend of each of its parts. */
struct _VtChart
{
  const VtChartKind *kind;
  char *name;
  char *title;
  char *subtitle; /* may be NULL */
  char *caption;  /* may be NULL */
  GArray *legend;
};

typedef enum
{
  VT_FRAME_FULL,
  VT_FRAME_PART, /* a small title and the legend */
  VT_FRAME_BARE, /* the legend */
} VtFrame;

/* A zeroed struct of @kind. */
gpointer vt_chart_new (const VtChartKind *kind, const char *name, const char *title);

void vt_chart_add_key (VtChart *chart, VtSymbol symbol, VtInk ink, const char *label);
void vt_chart_add_team_key (VtChart *chart, VtSymbol symbol, VtTeam team, const char *label);
void vt_chart_add_state_keys (VtChart *chart);

double
vt_chart_measure_framed (const VtChart *chart, VtCanvas *canvas, VtFrame frame, double width);
void vt_chart_draw_framed (const VtChart *chart, VtCanvas *canvas, VtFrame frame, VtBox box);

/* Linear axes: round tick values, their grid lines and their labels. */
#pragma once

#include "charts/vt-canvas.h"

/* The room that the numbers and the name of an axis each take beside a plot. */
#define VT_AXIS_LINE 15.0

typedef enum
{
  VT_NOTATION_NUMBER,
  VT_NOTATION_COUNT,  /* ticks fall on whole numbers */
  VT_NOTATION_SHARE,  /* 0.25 is "25%" */
  VT_NOTATION_CHANGE, /* of a share: 0.25 is "+25", in percentage points */
} VtNotation;

typedef struct
{
  double low, high;
  VtNotation notation;
  gboolean downwards; /* as a map's y runs */
} VtChartAxis;

typedef struct
{
  char text[32];
} VtValueText;

/* For people, in their locale; @precise gives one more digit than an axis needs. */
VtValueText vt_value_text (double value, VtNotation notation, gboolean precise);

/* The axis from round numbers at or beyond @low and @high. */
VtChartAxis vt_chart_axis_around (double low, double high, VtNotation notation);

/* Where @value lies in @plot, clamped to it. */
double vt_chart_axis_x (const VtChartAxis *axis, VtBox plot, double value);
double vt_chart_axis_y (const VtChartAxis *axis, VtBox plot, double value);

/* The room that vt_chart_axis_draw_y() needs for its numbers. */
double vt_chart_axis_measure_y (const VtChartAxis *axis, VtCanvas *canvas);

/* Grid lines in @plot, with numbers below it and, below those, @name unless it is NULL. */
void vt_chart_axis_draw_x (const VtChartAxis *axis, VtCanvas *canvas, VtBox plot, const char *name);

/* Grid lines in @plot, with numbers to its left. */
void vt_chart_axis_draw_y (const VtChartAxis *axis, VtCanvas *canvas, VtBox plot);

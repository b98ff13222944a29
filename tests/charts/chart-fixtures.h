/* Matches to chart, and ways to look at the pixels of a drawing. */
#pragma once

#include "charts/vt-chart.h"
#include "replay/vt-recording.h"

/* A chart as a panel shows it, on the light theme's paper. */
typedef struct
{
  cairo_surface_t *image;
  VtTooltips *tooltips;
  int width, height;
} Drawing;

VtRules *parse_rules (const char *name, const char *text);

/* The match of two rule texts on the built-in crossroads, with "NAME=VALUE" @settings. Both files
 * are called @name. */
VtRecording *play (const char *name, const char *red, const char *blue, const char *settings);

/* A @height of 0 means what the chart asks for. */
Drawing draw (const VtChart *chart, int width, int height);
void drawing_clear (Drawing *drawing);

VtColour pixel_at (cairo_surface_t *image, int x, int y);
gboolean colours_match (VtColour a, VtColour b);

/* The longest run of @colour down any column from @left up to @right. */
int tallest_run (const Drawing *drawing, VtColour colour, int left, int right);

/* The set of all of the drawing's tooltips. */
GHashTable *list_tooltips (const Drawing *drawing);

/* The cells of the first row of the chart's CSV that starts with @prefix; fails without one. */
GStrv find_csv_row (const VtChart *chart, const char *prefix);

void add_look_tests (void);
void add_match_tests (void);
void add_export_tests (void);
void add_results_tests (void);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Drawing, drawing_clear)

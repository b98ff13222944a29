/* Natural ground from depths alone: meadows where bots walk, and cliffs and hills beyond. */
#pragma once

#include "base/vt-point.h"

/* Metres: how high the hills grow before the look's height scales them, and where water stands. */
#define VT_LANDSCAPE_HEIGHT 10.0
#define VT_LANDSCAPE_WATER_HEIGHT (-0.6)

/* Each is metres of height at @point. */

/* The gentle swell of open ground. */
double vt_landscape_meadow (guint32 seed, VtPoint point);

/* What a hill adds, @depth metres within it. @bulk is the mean depth round about. */
double vt_landscape_hill (guint32 seed, VtPoint point, double depth, double bulk);

/* What becomes of ground of @height in a river, @depth metres from its bank. */
double vt_landscape_river (guint32 seed, VtPoint point, double depth, double height);

/* Trigonometry that gives the same bits on every machine, which libm does not promise. */
#pragma once

#include "base/vt-point.h"

#define VT_RADIANS_PER_DEGREE (G_PI / 180)

/* Degrees. Any number of turns by it point all ways about evenly. */
#define VT_GOLDEN_ANGLE 137.50776

/* The unit vector (cos, sin) of an angle; exact at quarter turns. */
VtPoint vt_direction_from_degrees (double degrees);

/* The angle of @direction in degrees, from -180 to 180; 0 for the zero vector. */
double vt_direction_to_degrees (VtPoint direction);

/* Much quicker, and less than VT_ROUGH_DEGREES out. */
#define VT_ROUGH_DEGREES 0.25
double vt_direction_to_rough_degrees (VtPoint direction);

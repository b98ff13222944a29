/* The values of all sensors that need no target, two to a row. */
#pragma once

#include <gtk/gtk.h>

#define VT_TYPE_SENSOR_GRID (vt_sensor_grid_get_type ())
G_DECLARE_FINAL_TYPE (VtSensorGrid, vt_sensor_grid, VT, SENSOR_GRID, GtkGrid)

/* @values has one for each sensor of the game's vocabulary. */
void vt_sensor_grid_show (VtSensorGrid *self, const double *values);

/* The game's settings, and the table that names, bounds and explains them. */
#pragma once

#include <glib.h>

#define VT_TICKS_PER_SECOND 20
#define VT_FULL_HEALTH 100

/* Metres. A bot picks up the flag, or brings it home, when its body touches that circle. */
#define VT_FLAG_RADIUS 0.5
#define VT_BASE_RADIUS 2.0

/* Metres, seconds and degrees. */
typedef struct
{
  double bots; /* a side; a whole number */
  double time_limit;
  double captures;
  double respawn_time; /* 0 if the dead stay dead */
  double hidden_flag;  /* 0 or 1 */
  double radius;
  double speed;
  double sneak_speed;
  double carrier_speed;
  double turn_rate;
  double field_of_view;
  double sight_range;
  double hearing_range;
  double weapon_range;
  double damage;
  double reload_time;
  double accuracy;
  double memory_time;
  double near_range;
  double scale; /* 0 for the map's own */
} VtSettings;

/* The label, unit and help are untranslated; pass them through gettext. */
typedef struct
{
  const char *name;
  gsize offset;
  double initial, low, high;
  gboolean whole;
  const char *label;
  const char *unit; /* may be NULL */
  const char *help;
} VtSetting;

const VtSetting *vt_settings_list (guint *count);
VtSettings vt_settings_default (void);

/* What a stored file of engine 1 means by a setting that it leaves out. */
VtSettings vt_settings_of_engine_1 (void);

double vt_settings_get (const VtSettings *settings, const VtSetting *setting);

/* Refuses an unknown name, with a suggestion, and a value out of range. */
gboolean vt_settings_set (VtSettings *settings, const char *name, double value, GError **error);

/* Applies "NAME=VALUE" assignments, parted by spaces. */
gboolean vt_settings_assign (VtSettings *settings, const char *assignments, GError **error);

/* The assignments that give @settings: all of them, or only those that differ from the defaults. */
char *vt_settings_to_string (const VtSettings *settings, gboolean all);

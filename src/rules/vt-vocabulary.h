/* The names that a game gives the rule language, and the calls through which rules read the game.
 * Help texts are untranslated; pass them through gettext. */
#pragma once

#include <glib.h>

#define VT_MAX_SENSOR_TARGETS 3
#define VT_MAX_WAYPOINTS 8

typedef enum
{
  VT_VALUE_NUMBER, /* NaN is unknown */
  VT_VALUE_TRUTH,  /* 0 or 1 */
  VT_VALUE_STATE,  /* an index into the vocabulary's states */
} VtValueType;

/* The bot that is deciding, and where it finds a target to be. The game defines both. */
typedef struct _VtAgent VtAgent;
typedef struct _VtLocation VtLocation;

typedef struct _VtTarget VtTarget;
typedef struct _VtRule VtRule;

typedef struct
{
  const char *name;
  const char *help;

  /* There are VT_MAX_SENSOR_TARGETS @targets; those that are not given are NULL. */
  double (*read) (VtAgent *agent, const VtTarget *const *targets);
  VtValueType type;
  guint8 min_targets, max_targets;
  gboolean spatial;
  double low, high; /* a number stays within these; both are 0 if that is not known */
  double typical_low, typical_high; /* where thresholds are worth trying; both 0 if not known */

  /* Added after the first release. Files may have had the name first, so hiding it is no fault. */
  gboolean is_recent;
} VtSensorWord;

typedef struct
{
  const char *name;
  const char *help;
  gboolean (*find) (VtAgent *agent, const VtTarget *target, VtLocation *spot);
  gboolean is_kind_of_place; /* so it takes "near T" or "between T and T" */
  int detail;                /* for the game's own use */
  gboolean always_exists;    /* on every map and in every tick; for finding unreachable rules */
  gboolean spatial;
} VtTargetWord;

typedef struct
{
  const char *name;
  const char *help;
  const char *default_target;
  gboolean minds_from; /* "from X" is another order than "to X" */
  gboolean runs_away;  /* so a bot as its target, with no little word, earns a warning */
} VtStateWord;

typedef struct
{
  const char *name;
  const char *help;
  gboolean spatial;
} VtRouteWord;

/* A target as a rule file writes it. */
struct _VtTarget
{
  const VtTargetWord *word; /* NULL for a map's label */
  const char *label;        /* folded by vt_name_fold() */
  const VtTarget *first;    /* after "near" or "between"; may be NULL */
  const VtTarget *second;   /* after "and"; may be NULL */
  const char *text;         /* in canonical spelling */
  guint64 hash;             /* of what it says */
  guint index;              /* below vt_rules_count_targets(); equal targets of a file are one */
  guint line, column;       /* of its first mention */
};

typedef struct
{
  const VtSensorWord *sensors;
  guint n_sensors;
  const VtTargetWord *targets;
  guint n_targets;
  const VtStateWord *states;
  guint n_states;
  const VtRouteWord *routes; /* the first is the default */
  guint n_routes;

  /* A number from 0 up to 1 for chance(), which is a function of the agent, the time and @salt. */
  double (*draw) (VtAgent *agent, guint64 salt);

  /* The target or waypoint of @rule that does not exist just now, or NULL if the rule can act. */
  const VtTarget *(*find_missing) (VtAgent *agent, const VtRule *rule);
} VtVocabulary;

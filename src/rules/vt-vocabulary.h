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
typedef struct _VtPlace VtPlace;           /* see vt-place.h */
typedef struct _VtExpression VtExpression; /* compiled; see vt_expression_evaluate() */

/* A use of since(), count() or rank_by(), whose value the game keeps. Equal uses are one slot. */
typedef struct
{
  /* Among vt_rules_get_memories() for since(), else among vt_rules_get_team_slots(). In each list,
   * the slots that one depends on come before it. */
  guint index;
  guint64 key;      /* unique in a file, and the same in any file that writes the same */
  const char *text; /* such as "since(under_fire)" */
  const VtExpression *argument;
} VtRuleSlot;

typedef double (*VtRuleSlotFunc) (VtAgent *agent, const VtRuleSlot *slot);

typedef struct
{
  const char *name;
  const char *help;

  /* There are VT_MAX_SENSOR_TARGETS @targets; those that are not given are NULL. A number is
   * unknown while one of them is missing. */
  double (*read) (VtAgent *agent, const VtTarget *const *targets);
  VtValueType type;
  guint8 min_targets, max_targets;
  gboolean spatial;
  double low, high; /* a number stays within these; both are 0 if that is not known */
  double typical_low, typical_high; /* where thresholds are worth trying; both 0 if not known */

  /* Added after the first release. Files may have had the name first, so hiding it is no fault. */
  gboolean is_recent;

  /* For a sensor that is dear, and is compared with @limit; may be NULL. As read(), but any value
   * may stand for another on the same side of @limit. */
  double (*read_against) (VtAgent *agent, const VtTarget *const *targets, double limit);

  /* Each is a bit of read_facts(), or 0. The sensor reads 1 or more with the first and 0 without;
   * it is unknown without the second. */
  guint32 counts_with, known_with;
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
  guint32 exists_with; /* a bit of read_facts() that says whether it exists, or 0 */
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
  const char *written;      /* a label as first written, without its quotes */
  const VtPlace *place;     /* the file's own place that it names, or NULL */
  guint64 meaning;          /* a hash of the file's places within it; 0 if there are none */
  guint nesting;            /* of places and slots within it */
  gboolean has_spot;        /* it is "spot" or is found from it, so it differs for each candidate */
  guint index;              /* below vt_rules_count_targets(); equal targets of a file are one */
  guint line, column, width; /* of its first mention */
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

  /* What follows is optional. A word is not offered while the game leaves its field 0. */

  /* The truths that rules ask most, a bit for each, so that one call answers them all. */
  guint32 (*read_facts) (VtAgent *agent);

  gboolean has_waypoints; /* a rule may have more than one */
  gboolean has_facing;    /* a rule fires even while the target that it would face is missing */

  /* The words of the targets that "place" brings. The first one's find() picks among the candidates
   * for target->place, as vt-place.h says; the second one's, named "spot", gives the candidate in
   * hand. A clause may name another place, so whoever sets the candidate restores the one before.
   * No place depends on another's candidate, so each need be found only once for a bot and tick. */
  const VtTargetWord *place, *spot;

  /* Seconds since the slot's argument last held for this bot: 0 while it holds, NaN if it never
   * has. Rules may pass over a since(), so the game evaluates every slot for every living bot in
   * every tick before any decides, one slot after the other. When rules are swapped, a memory goes
   * to the new slot of the same key. */
  VtRuleSlotFunc since;

  /* For how many of the team's living bots the argument holds; and this bot's place among them by
   * the argument, least first and from 1, with NaN last and ties by number. An argument does not
   * depend on who asks, so the game need evaluate it only once for each bot and tick. */
  VtRuleSlotFunc count, rank_by;
} VtVocabulary;

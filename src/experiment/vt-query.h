/* What to look for in matches: a condition of the rule language, and what an onlooker knows beyond
 * it. A bot is found where all parts hold; a part that is zero always does. */
#pragma once

#include "experiment/vt-heatmap.h"

/* Holds a reference to each part when made by vt_query_copy(); a plain struct that borrows them
 * serves as an argument too. */
typedef struct
{
  char *condition; /* it may name the params, lets and places of the bot's own rules */
  guint teams;     /* a bit for each VtTeam */
  VtRules *rules;  /* that the bot plays by */
  VtSpace *space;  /* that the match is on */

  /* With one line, the rule there is in force. With two, rising, the bot flaps between them. Line 0
   * is "no rule". */
  guint n_lines;
  guint lines[2];

  VtHeatKind deed; /* but for presence: the tick in which the bot dies, or kills */
  VtPoint centre;  /* the bot is within @radius metres of it */
  double radius;
} VtQuery;

VtQuery *vt_query_copy (const VtQuery *query);
void vt_query_free (VtQuery *query);

gboolean vt_query_has_condition (const VtQuery *query);

/* All but the condition, as "mine · line 7"; NULL if there is nothing else. */
char *vt_query_describe_filter (const VtQuery *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtQuery, vt_query_free)

/* What to look for in matches: a condition of the rule language, and what an onlooker knows beyond
 * it. A bot is found where all parts hold; a part that is zero always does. */
#pragma once

#include "experiment/vt-heatmap.h"

#define VT_DEED_DEATH (1u << VT_HEAT_DEATHS)
#define VT_DEED_KILL (1u << VT_HEAT_KILLS)

/* Holds a reference to each part when made by vt_query_copy(); a plain struct that borrows them
 * serves as an argument too. */
typedef struct
{
  char *condition; /* it may name the params, lets and places of the bot's own rules */
  guint teams;     /* a bit for each VtTeam */
  guint number;    /* of the bot, from 1 */
  guint states;    /* a bit for each VtState that it may have chosen in the tick */
  VtRules *rules;  /* that the bot plays by */
  VtSpace *space;  /* that the match is on */
  guint view;      /* from 1: which of several recordings, or of the matches of each seed */

  /* With one line, the rule there is in force. With two, rising, the bot flaps between them. Line 0
   * is "no rule". */
  guint n_lines;
  guint lines[2];

  guint deeds;   /* VT_DEED_DEATH, VT_DEED_KILL or both: the bot does that in the tick */
  VtBounds area; /* that the bot stands in; its far edges are outside */
} VtQuery;

VtQuery *vt_query_copy (const VtQuery *query);
void vt_query_free (VtQuery *query);

gboolean vt_query_has_condition (const VtQuery *query);

static inline gboolean
vt_query_has_area (const VtQuery *query)
{
  return query->area.max.x > query->area.min.x;
}

/* All but the condition, as "mine · line 7"; NULL if there is nothing else. */
char *vt_query_describe_filter (const VtQuery *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtQuery, vt_query_free)

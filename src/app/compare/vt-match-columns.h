/* What the list of matches says of each, and the words by which it is filtered. */
#pragma once

#include "experiment/vt-plan.h"

typedef enum
{
  VT_MATCH_SEED,
  VT_MATCH_RESULT,
  VT_MATCH_FILE,
  VT_MATCH_SIDE,
  VT_MATCH_REASON,
  VT_MATCH_TIME,
  VT_MATCH_OPPONENT,
  VT_MATCH_MAP,
  VT_N_MATCH_COLUMNS,
} VtMatchColumn;

const char *vt_match_column_get_title (VtMatchColumn column);

/* A number that orders the rows, and the text for such a @key. */
guint64 vt_match_column_get_key (VtMatchColumn column, const VtRow *row);
char *vt_match_column_describe (VtMatchColumn column, const VtPlan *plan, guint64 key);

/* Lets a match through if each word of @text is its seed, or is part of one of its other cells.
 * "<20" and ">60" bound its seconds. */
typedef struct _VtMatchFilter VtMatchFilter;
VtMatchFilter *vt_match_filter_new (const VtPlan *plan, const char *text);
void vt_match_filter_free (VtMatchFilter *filter);
gboolean vt_match_filter_passes (const VtMatchFilter *filter, const VtRow *row);

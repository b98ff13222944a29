/* What an edit did to a map: its fairness, captures, length of matches, ground used and each file's
 * score, before and after. Changes are paired by seed. The interval of red's score stands alone,
 * and the others hold together. */
#pragma once

#include "analysis/vt-playtest.h"
#include "report/vt-report-table.h"

typedef enum
{
  VT_ASPECT_RED_SCORE,
  VT_ASPECT_CAPTURES, /* the share of matches that end in one */
  VT_ASPECT_LENGTH,   /* seconds */
  VT_ASPECT_GROUND_USED,
  VT_N_ASPECTS,
} VtAspect;

typedef struct
{
  double before, after;
  VtEstimate change; /* after less before; see vt_verdict_of() */
} VtShift;

typedef struct
{
  /* Those of VtAspect, and then the score of each file, unless one file played itself. */
  VtShift *shifts;
  guint n_shifts;

  char *sentence;    /* in the user's language, as is all that follows */
  char *gist;        /* its first part, on fairness */
  GPtrArray *tables; /* of VtReportTable; there is one, with a row for each shift */
} VtMapVerdict;

/* Whether the two have the same files, settings and seeds, as a verdict needs. */
gboolean vt_playtests_are_comparable (const VtPlaytest *before, const VtPlaytest *after);

VtMapVerdict *vt_map_verdict_new (const VtPlaytest *before, const VtPlaytest *after);
void vt_map_verdict_free (VtMapVerdict *verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMapVerdict, vt_map_verdict_free)

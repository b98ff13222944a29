/* The way from a count to the moments behind it, and from a moment to the 3D view. Any panel may
 * ask; the Find panel answers.
 *
 * Properties:
 *   query        what was last asked for; notified even if it is the same again
 *   experiment   the results that are on show, and their matches
 */
#pragma once

#include "app/model/vt-inputs.h"
#include "app/model/vt-selection.h"
#include "experiment/vt-query.h"
#include "experiment/vt-results.h"

typedef enum
{
  VT_SCOPE_MATCH, /* those on screen */
  VT_SCOPE_SEEDS, /* those, on the many seeds that the States panel last played */
  VT_SCOPE_EXPERIMENT,
  VT_N_SCOPES,
} VtScope;

#define VT_TYPE_FINDER (vt_finder_get_type ())
G_DECLARE_FINAL_TYPE (VtFinder, vt_finder, VT, FINDER, GObject)

/* The parts must outlive it. */
VtFinder *vt_finder_new (VtInputs *inputs, VtPlayback *playback, VtSelection *selection);

/* Brings the Find panel to the front, with the moments at which @query holds. */
void vt_finder_ask (VtFinder *self, const VtQuery *query, VtScope scope);
const VtQuery *vt_finder_get_query (VtFinder *self, VtScope *scope);

/* Many matches, as far as finding, watching and reporting need them. */
typedef struct
{
  VtPlan *plan;        /* NULL if there are none */
  VtResults *results;  /* NULL unless they are an experiment */
  GArray *rows;        /* of VtRow; it may grow */
  VtRecording *origin; /* the match that a what-if goes on from, or NULL */
} VtMatchSet;

VtMatchSet vt_match_set_copy (const VtMatchSet *set);
void vt_match_set_clear (VtMatchSet *set);

const VtMatchSet *vt_finder_get_experiment (VtFinder *self);
void vt_finder_set_experiment (VtFinder *self, const VtMatchSet *set);

const VtMatchSet *vt_finder_get_seeds (VtFinder *self);
void vt_finder_set_seeds (VtFinder *self, const VtMatchSet *set);

/* Puts the match of @row on screen. With a @bot it is paused at @tick, with that bot selected; with
 * VT_NO_BOT it plays from @tick. FALSE for a what-if whose origin is not known. */
gboolean
vt_finder_open (VtFinder *self, const VtMatchSet *set, const VtRow *row, int bot, guint tick);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtMatchSet, vt_match_set_clear)

/* An experiment as the window asks for it: the match on screen, and what to vary in it. */
#pragma once

#include "experiment/vt-plan.h"
#include "kinds/vt-kinds.h"
#include "replay/vt-recording.h"

/* Filled in on the main thread, and only read after that. */
typedef struct
{
  const VtKind *kind;
  VtSetup setup; /* gives the map, the settings and the first seed */
  VtTeam team;   /* whose file is studied; the other team's is the opponent */

  /* The files to judge: VtRules, and after them those that are still to be read from a GFile. */
  GPtrArray *rules;
  GPtrArray *files;
  gboolean is_edit; /* they are one file after an edit, and before it or as its baseline */

  gboolean all_maps;      /* the built-in maps too */
  gboolean all_opponents; /* the built-in rule files too */
  guint pairs;
  gboolean until_decided;
  char *vary;
  guint steps;

  /* For a what-if: where to go on from. */
  VtRecording *recording;
  guint tick;
} VtQuestion;

VtQuestion *vt_question_new (const VtKind *kind, const VtSetup *setup, VtTeam team);
void vt_question_free (VtQuestion *question);

/* Reads files and prepares maps, so call it on a worker. */
VtPlan *vt_question_plan (const VtQuestion *question, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtQuestion, vt_question_free)

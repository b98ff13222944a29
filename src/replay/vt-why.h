/* Why a bot did what it did in any tick of a recording, and what its sensors read. */
#pragma once

#include "replay/vt-recording.h"

typedef struct
{
  guint tick;       /* that the explanation is of: not the one asked for if there is a note */
  guint since_tick; /* in which the rule took over */
  VtState state;
  gboolean has_decided;       /* FALSE in the tick in which a life begins */
  VtExplanation *explanation; /* empty until then */
  char *note;                 /* a sentence on why the tick is another, or NULL */
  double *sensors; /* for each of the vocabulary's, or NULL if the match cannot be played again */
} VtWhy;

/* May have to play the match on from a checkpoint, or a replay's from its start, so a window
 * should call it on a worker. NULL only if cancelled. */
VtWhy *vt_why_new (VtRecording *recording, guint bot, guint tick, GCancellable *cancellable);
void vt_why_free (VtWhy *why);

/* The statement in @line of the rules that decide for @team in @tick, less its comment; empty if
 * there is none. */
char *vt_why_quote_rule (const VtRecording *recording, VtTeam team, guint tick, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtWhy, vt_why_free)

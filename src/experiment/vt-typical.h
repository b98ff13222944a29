/* Picking a typical match out of any number, in constant memory: of those that ended in the
 * commonest way, one of about the median length. */
#pragma once

#include "sim/vt-event.h"

#define VT_TYPICAL_LENGTHS 96

/* The first match that ended in one way at about one length, and how many did. */
typedef struct
{
  guint64 count;
  guint64 number; /* in its plan */
  VtOutcome outcome;
} VtExample;

/* Start with all zeros. */
typedef struct
{
  VtExample examples[VT_N_REASONS][VT_TYPICAL_LENGTHS];
} VtTypical;

void vt_typical_add (VtTypical *typical, guint64 number, const VtOutcome *outcome);

/* NULL if none was added. */
const VtExample *vt_typical_pick (const VtTypical *typical);

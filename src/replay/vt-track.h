/* A few whole numbers for each tick, packed as their changes, with an index for seeking. */
#pragma once

#include "replay/vt-packing.h"

/* Their order is that of the file format; those that change most often come first. */
typedef enum
{
  VT_FIELD_X, /* millimetres */
  VT_FIELD_Y,
  VT_FIELD_HEADING,  /* degrees */
  VT_FIELD_TARGET_X, /* centimetres */
  VT_FIELD_TARGET_Y,
  VT_FIELD_PATH_NEXT,
  VT_FIELD_PLANS,      /* made so far; the latest is in force */
  VT_FIELD_TARGET_BOT, /* 1 + an index, or 0; the flag's is its carrier */
  VT_FIELD_AIM_BOT,
  VT_FIELD_HEALTH,
  VT_FIELD_STATE,
  VT_FIELD_RULE_LINE,
  VT_FIELD_KILLS,
  VT_FIELD_HAS_FLAG,
  VT_N_FIELDS,
} VtSampleField;

/* The flag's track has its position and carrier, and these in place of what only a bot has. */
#define VT_FIELD_HIDDEN VT_FIELD_HEADING /* a bit for each team that has yet to find it */
#define VT_FIELD_CAPTURES(team) (VT_FIELD_TARGET_X + (team))

typedef struct
{
  gint64 fields[VT_N_FIELDS];
} VtSample;

/* What the next sample is packed against. Start with all zeros. */
typedef struct
{
  VtSample sample;
  gint64 step[2]; /* the latest change of x and y, which is expected again */
} VtTrackState;

typedef struct
{
  guint n_ticks;
  GByteArray *bytes;
  GArray *index;
  VtTrackState last;
} VtTrack;

void vt_track_init (VtTrack *track);
void vt_track_clear (VtTrack *track);
void vt_track_append (VtTrack *track, const VtSample *sample);
gsize vt_track_get_size (const VtTrack *track);

/* The sample of @tick, or else the last; the track must have one. */
VtSample vt_track_get (const VtTrack *track, guint tick);

/* Moves @state on by one sample of packed bytes. */
void vt_track_unpack (VtUnpacker *unpacker, VtTrackState *state);

static inline VtPoint
vt_sample_get_position (const VtSample *sample)
{
  return vt_dequantize (sample->fields[VT_FIELD_X], sample->fields[VT_FIELD_Y], VT_MILLIMETRES);
}

static inline VtPoint
vt_sample_get_target (const VtSample *sample)
{
  return vt_dequantize (sample->fields[VT_FIELD_TARGET_X], sample->fields[VT_FIELD_TARGET_Y],
                        VT_CENTIMETRES);
}

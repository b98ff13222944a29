#include "replay/vt-track.h"

#define TICKS_PER_ENTRY 64

/* The state once the sample of a tick has been read, and where the next sample starts. */
typedef struct
{
  VtTrackState state;
  guint offset;
} Entry;

void
vt_track_init (VtTrack *track)
{
  *track = (VtTrack){ 0, g_byte_array_new (), g_array_new (FALSE, FALSE, sizeof (Entry)) };
}

void
vt_track_clear (VtTrack *track)
{
  g_byte_array_unref (track->bytes);
  g_array_unref (track->index);
}

void
vt_track_append (VtTrack *track, const VtSample *sample)
{
  VtTrackState *last = &track->last;
  gint64 surprises[VT_N_FIELDS];
  guint mask = 0;

  for (guint i = 0; i < VT_N_FIELDS; i++)
    {
      gint64 change = sample->fields[i] - last->sample.fields[i];

      surprises[i] = change;
      if (i <= VT_FIELD_Y)
        {
          surprises[i] -= last->step[i];
          last->step[i] = change;
        }
      mask |= (guint) (surprises[i] != 0) << i;
    }
  last->sample = *sample;

  vt_pack_unsigned (track->bytes, mask);
  for (guint i = 0; mask != 0; i++, mask >>= 1)
    if (mask & 1)
      vt_pack_signed (track->bytes, surprises[i]);

  if (track->n_ticks++ % TICKS_PER_ENTRY == 0)
    {
      Entry entry = { *last, track->bytes->len };
      g_array_append_val (track->index, entry);
    }
}

gsize
vt_track_get_size (const VtTrack *track)
{
  return track->bytes->len + track->index->len * sizeof (Entry);
}

void
vt_track_unpack (VtUnpacker *unpacker, VtTrackState *state)
{
  guint mask = vt_unpack_unsigned (unpacker, (1 << VT_N_FIELDS) - 1);

  for (guint i = 0; mask != 0; i++, mask >>= 1)
    if (mask & 1)
      *(i <= VT_FIELD_Y ? &state->step[i] : &state->sample.fields[i]) +=
          vt_unpack_signed (unpacker);
  state->sample.fields[VT_FIELD_X] += state->step[0];
  state->sample.fields[VT_FIELD_Y] += state->step[1];
}

VtSample
vt_track_get (const VtTrack *track, guint tick)
{
  if (tick >= track->n_ticks - 1)
    return track->last.sample;

  Entry entry = g_array_index (track->index, Entry, tick / TICKS_PER_ENTRY);
  VtUnpacker unpacker =
      vt_unpacker (track->bytes->data + entry.offset, track->bytes->len - entry.offset);
  for (guint i = 0; i < tick % TICKS_PER_ENTRY; i++)
    vt_track_unpack (&unpacker, &entry.state);
  return entry.state.sample;
}

/* Recordings as self-contained files. docs/formats.md describes the format. */
#pragma once

#include "replay/vt-recording.h"

#define VT_REPLAY_FORMAT_VERSION 2

/* Bytes, of the file and of its contents once inflated. */
#define VT_MAX_REPLAY_SIZE (256 << 20)

typedef struct
{
  guint format, engine;
} VtReplayVersions;

/* @recording must be finished. */
gboolean vt_replay_save (const VtRecording *recording, GFile *file, GError **error);
VtRecording *vt_replay_load (GFile *file, GCancellable *cancellable, GError **error);

/* Whether @file is an ordinary file that begins as a replay does. */
gboolean vt_replay_sniff (GFile *file);

/* A file's bytes, and back. They may come from a stranger; @name is for messages. */
GBytes *vt_replay_to_bytes (const VtRecording *recording, GError **error);
VtRecording *
vt_replay_parse (const char *name, GBytes *bytes, GCancellable *cancellable, GError **error);

/* The inside of a file, and a whole file around such @contents. */
GBytes *
vt_replay_unwrap (const char *name, GBytes *bytes, VtReplayVersions *versions, GError **error);
GBytes *vt_replay_wrap (GBytes *contents, guint engine_version);

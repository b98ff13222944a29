/* The outside of a replay file: its versions, its compression and its checksum. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "base/vt-file.h"
#include "replay/vt-replay.h"

#define MAGIC "VTREPLAY"
#define DIGEST_SIZE 32

/* Little-endian. */
typedef struct
{
  char magic[sizeof MAGIC - 1];
  guint32 format_version;
  guint32 engine_version;
} Header;

static void
compute_digest (const guint8 *data, gsize size, guint8 digest[DIGEST_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize length = DIGEST_SIZE;

  g_checksum_update (checksum, data, size);
  g_checksum_get_digest (checksum, digest, &length);
}

GBytes *
vt_replay_wrap (GBytes *contents, guint engine_version)
{
  Header header = { .format_version = GUINT32_TO_LE (VT_REPLAY_FORMAT_VERSION),
                    .engine_version = GUINT32_TO_LE (engine_version) };
  GByteArray *file = g_bytes_unref_to_array (vt_bytes_deflate (contents));
  guint8 digest[DIGEST_SIZE];

  memcpy (header.magic, MAGIC, sizeof header.magic);
  g_byte_array_prepend (file, (const guint8 *) &header, sizeof header);
  compute_digest (file->data, file->len, digest);
  return g_byte_array_free_to_bytes (g_byte_array_append (file, digest, sizeof digest));
}

static gboolean
read_header (const char *name, const guint8 *data, gsize size, Header *header, GError **error)
{
  guint8 digest[DIGEST_SIZE];

  if (size < sizeof *header || memcmp (data, MAGIC, sizeof header->magic) != 0)
    return vt_error_at (error, VT_ERROR_INVALID, name, 0, 0, _("This is not a Vantage replay"));

  memcpy (header, data, sizeof *header);
  if (GUINT32_FROM_LE (header->format_version) > VT_REPLAY_FORMAT_VERSION)
    return vt_error_at (
        error, VT_ERROR_VERSION, name, 0, 0,
        _("This replay has format version %u, and this program reads up to version %u"),
           GUINT32_FROM_LE (header->format_version), VT_REPLAY_FORMAT_VERSION);

  if (size >= sizeof *header + DIGEST_SIZE)
    {
      compute_digest (data, size - DIGEST_SIZE, digest);
      if (memcmp (digest, data + size - DIGEST_SIZE, DIGEST_SIZE) == 0)
        return TRUE;
    }
  return vt_error_at (error, VT_ERROR_INVALID, name, 0, 0,
                      _("This replay is damaged or cut short: its checksum is wrong"));
}

GBytes *
vt_replay_unwrap (const char *name, GBytes *bytes, VtReplayVersions *versions, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  Header header = { 0 };

  if (!read_header (name, data, size, &header, error))
    return NULL;

  g_autoptr (GBytes) deflated =
      g_bytes_new_from_bytes (bytes, sizeof header, size - sizeof header - DIGEST_SIZE);
  *versions = (VtReplayVersions){ GUINT32_FROM_LE (header.format_version),
                                  GUINT32_FROM_LE (header.engine_version) };
  return vt_bytes_inflate (deflated, VT_MAX_REPLAY_SIZE, name, error);
}

gboolean
vt_replay_sniff (GFile *file)
{
  g_autoptr (GFileInputStream) stream =
      g_file_query_file_type (file, 0, NULL) == G_FILE_TYPE_REGULAR ? g_file_read (file, NULL, NULL)
                                                                    : NULL;
  char start[sizeof MAGIC] = "";

  return stream != NULL
         && g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start - 1, NULL, NULL,
                                     NULL)
         && g_str_equal (start, MAGIC);
}

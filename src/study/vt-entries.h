/* All that a study keeps but versions: experiments, searches, scores and the state of the window.
 * Each is an entry, which has a heading for lists, and contents that are read only when asked for.
 * The maps that entries use are kept once, for as long as one of them does. */
#pragma once

#include "space/vt-space.h"
#include "study/vt-study.h"

/* Counted by reference. It is filled in by one thread, and may then be shared. */
typedef struct
{
  char *kind;                    /* such as "experiment"; never translated */
  char *key;                     /* an entry replaces the one that has its kind and key */
  gint64 time;                   /* seconds since 1970 */
  char *title, *answer, *detail; /* plain text: what was asked, and found. Each may be empty */

  GVariant *contents; /* an a{sv}; NULL in a listing */
  GPtrArray *spaces;  /* those to be written with it */
} VtEntry;

/* With no contents yet, and the time now. */
VtEntry *vt_entry_new (const char *kind, const char *key);
VtEntry *vt_entry_ref (VtEntry *entry);
void vt_entry_unref (VtEntry *entry);

/* Each text may be NULL. */
void
vt_entry_set_heading (VtEntry *entry, const char *title, const char *answer, const char *detail);

/* Takes what @contents hold, which leaves that dictionary cleared. */
void vt_entry_set_contents (VtEntry *entry, GVariantDict *contents);

/* Has @space stored with @entry. Returns the floating string to put in its contents, by which
 * vt_entries_read_space() finds it. */
GVariant *vt_entry_add_space (VtEntry *entry, VtSpace *space);

gboolean vt_entries_write (VtStudy *study, const VtEntry *entry, GError **error);

/* An array of the VtEntry of @kind, the newest first, without their contents. */
GPtrArray *vt_entries_list (VtStudy *study, const char *kind, GError **error);

/* An entry with its contents, of which nothing can be trusted but that they are an
 * a{sv}. If there is no such entry, the error is G_IO_ERROR_NOT_FOUND. */
VtEntry *vt_entries_find (VtStudy *study, const char *kind, const char *key, GError **error);

/* It is no error if there is no such entry. */
gboolean vt_entries_delete (VtStudy *study, const char *kind, const char *key, GError **error);

/* Deletes the oldest entries of @kind, until the rest take no more than @bytes. */
gboolean vt_entries_trim (VtStudy *study, const char *kind, gint64 bytes, GError **error);

/* Prepares the space, unless it is at hand, so call it on a worker. */
VtSpace *
vt_entries_read_space (VtStudy *study, const char *key, GCancellable *cancellable, GError **error);

/* Puts @space at hand, for entries that were played on one like it. */
void vt_entries_offer_space (VtStudy *study, VtSpace *space);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtEntry, vt_entry_unref)

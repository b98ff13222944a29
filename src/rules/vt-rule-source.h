/* One version of a rule file: which file it is, where it came from, and its text. Immutable, and
 * shared by threads.
 *
 * Three things are kept apart. The identity says which file this is a version of, and is for
 * programs. The name is what messages call the file. The label tells versions apart for people. */
#pragma once

#include <gio/gio.h>

#define VT_MAX_RULES_SIZE (1 << 20) /* bytes */

typedef enum
{
  VT_RULE_ORIGIN_FILE,    /* as a file held it */
  VT_RULE_ORIGIN_BUILTIN, /* shipped with the program */
  VT_RULE_ORIGIN_REPLAY,  /* stored in a replay */
  VT_RULE_ORIGIN_UNSAVED, /* typed or generated, and in no file */
} VtRuleOrigin;

typedef struct _VtRuleSource VtRuleSource;

/* In all of these, @text is any @length bytes, or a string if @length is -1. It is copied. */

/* A source with no file, and an identity of its own. */
VtRuleSource *
vt_rule_source_new (VtRuleOrigin origin, const char *name, const char *text, gssize length);

/* Its identity is the URI of @file, which may be a built-in one. */
VtRuleSource *vt_rule_source_new_for_file (GFile *file, const char *text, gssize length);
VtRuleSource *vt_rule_source_load (GFile *file, GError **error);

/* Unsaved text with the identity, name and file of @source. */
VtRuleSource *vt_rule_source_edit (const VtRuleSource *source, const char *text, gssize length);

/* @source as version number @version, from 1. Whoever keeps the history gives the numbers. */
VtRuleSource *vt_rule_source_with_version (const VtRuleSource *source, guint version);

VtRuleSource *vt_rule_source_ref (VtRuleSource *source);
void vt_rule_source_unref (VtRuleSource *source);

const char *vt_rule_source_get_identity (const VtRuleSource *source);
VtRuleOrigin vt_rule_source_get_origin (const VtRuleSource *source);
guint vt_rule_source_get_version (const VtRuleSource *source); /* 0 if it has no number */
GFile *vt_rule_source_get_file (const VtRuleSource *source);   /* may be NULL */

/* The same for all versions: "bots/mine.rules", or "rusher". */
const char *vt_rule_source_get_name (const VtRuleSource *source);

/* The bytes as they came, with a NUL after them. @length may be NULL. */
const char *vt_rule_source_get_text (const VtRuleSource *source, gsize *length);

/* Whether the two are versions of one file. */
gboolean vt_rule_source_is_same_file (const VtRuleSource *a, const VtRuleSource *b);

/* For titles and legends: "mine", "mine v3", "mine (unsaved)" or "mine (replay)". */
char *vt_rule_source_dup_label (const VtRuleSource *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtRuleSource, vt_rule_source_unref)

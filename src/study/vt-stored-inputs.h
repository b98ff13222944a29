/* The inputs of a match as parts of an entry, so that they can be had again when their files have
 * changed or gone. What these functions pack is floating; what they unpack may be NULL or of any
 * type, which counts as damage. */
#pragma once

#include "replay/vt-branch.h"
#include "study/vt-entries.h"

/* NULL unless @uri is of a local or built-in file: a study never leads to the network. */
GFile *vt_stored_file_new (const char *uri);

/* With their file, version, changed params and removed lines. */
GVariant *vt_stored_rules_pack (const VtRules *rules);
VtRules *vt_stored_rules_unpack (VtStudy *study, GVariant *stored, GError **error);

/* Likewise for an array of VtRules. Unpacking appends to @rules. */
GVariant *vt_stored_rules_pack_all (const GPtrArray *rules);
gboolean
vt_stored_rules_unpack_all (VtStudy *study, GVariant *stored, GPtrArray *rules, GError **error);

/* Adds the map to @entry. Unpacking may prepare it, so do that on a worker; clear @setup whether or
 * not it fails. */
GVariant *vt_stored_setup_pack (VtEntry *entry, const VtSetup *setup);
gboolean vt_stored_setup_unpack (VtStudy *study,
                                 GVariant *stored,
                                 VtSetup *setup,
                                 GCancellable *cancellable,
                                 GError **error);

/* Appends to @spaces the VtSpace of each of the NULL-terminated @keys. It is damage if there is
 * none. */
gboolean vt_stored_spaces_unpack (VtStudy *study,
                                  const char *const *keys,
                                  GPtrArray *spaces,
                                  GCancellable *cancellable,
                                  GError **error);

/* An array of VtBranch, of which there may be none. */
GVariant *vt_stored_branches_pack (const GArray *branches);
GArray *vt_stored_branches_unpack (VtStudy *study, GVariant *stored, GError **error);

/* Settings that were added since they were stored have their defaults. */
GVariant *vt_stored_settings_pack (const VtSettings *settings);
gboolean vt_stored_settings_unpack (VtStudy *study,
                                    const char *stored,
                                    VtSettings *settings,
                                    GError **error);

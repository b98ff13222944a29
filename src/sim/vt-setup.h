/* The inputs of a match, of which it is a pure function, and how they are loaded. */
#pragma once

#include "base/vt-random.h"
#include "base/vt-team.h"
#include "rules/vt-rules.h"
#include "sim/vt-settings.h"
#include "space/vt-space.h"

/* Raised whenever the same inputs come to give another match. */
#define VT_ENGINE_VERSION 2

/* The largest that a spreadsheet keeps whole. */
#define VT_MAX_SEED G_GUINT64_CONSTANT (999999999999999)

/* Holds a reference to each part when made by vt_setup_copy(); a plain struct that borrows them
 * serves as an argument too. */
typedef struct
{
  VtSpace *space; /* prepared for these settings */
  VtRules *rules[VT_N_TEAMS];
  VtSettings settings;
  guint64 seed;
} VtSetup;

VtSetup vt_setup_copy (const VtSetup *setup);
void vt_setup_clear (VtSetup *setup);

/* The source of all chance in the match. It comes from the seed and from where the bases are, so
 * one seed does not favour one colour on every map, but the rule files do not enter into it. */
guint64 vt_setup_get_luck (const VtSetup *setup);

/* Which sun shines on the match, as for vt_space_light_at(). */
guint vt_setup_get_sun (const VtSetup *setup);

/* Each takes a path or the bare name of a built-in file. */
VtSpace *vt_setup_load_space (const char *map,
                              const VtSettings *settings,
                              GCancellable *cancellable,
                              GError **error);
VtRules *vt_setup_load_rules (const char *rules, GError **error);

/* A warning for each label or kind of place that @rules name and the map lacks; such a rule never
 * fires. The first gives an array of VtDiagnostic, and the second whole messages. */
GPtrArray *vt_setup_diagnose_places (const VtSpace *space, const VtRules *rules);
GStrv vt_setup_check_places (const VtSpace *space, const VtRules *rules);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtSetup, vt_setup_clear)

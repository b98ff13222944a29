/* The kinds of experiment. Each is a descriptor in a file of its own in this folder. */
#pragma once

#include "experiment/vt-kind.h"

/* The one list, in the order of the window's menu and of the help. */
#define VT_KINDS(X)                                                                                \
  X (compare)                                                                                      \
  X (against)                                                                                      \
  X (tournament)                                                                                   \
  X (sweep)                                                                                        \
  X (ablate)                                                                                       \
  X (map_report)                                                                                   \
  X (what_if)

#define VT_DECLARE_KIND(name) extern const VtKind vt_kind_##name;
VT_KINDS (VT_DECLARE_KIND)

/* All of them, and then NULL. */
extern const VtKind *const vt_kinds[];

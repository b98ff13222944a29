#include "kinds/vt-kinds.h"

#define POINT_AT(name) &vt_kind_##name,

const VtKind *const vt_kinds[] = { VT_KINDS (POINT_AT) NULL };

/* The verdict of an experiment, in plain sentences. */
#pragma once

#include "analysis/vt-results.h"

char *vt_verdict_describe (const VtResults *results);

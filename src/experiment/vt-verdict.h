/* The verdict of an experiment, in plain sentences. */
#pragma once

#include "experiment/vt-results.h"

char *vt_verdict_describe (const VtResults *results);

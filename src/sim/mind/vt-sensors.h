/* The sensors of the rule language. Each is a pure function of what the bot's team may know. */
#pragma once

#include "rules/vt-vocabulary.h"

const VtSensorWord *vt_sensors_list (guint *count);

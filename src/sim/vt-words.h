/* The game's side of the rule language: its states, sensors, targets and routes. */
#pragma once

#include "rules/vt-vocabulary.h"

typedef enum
{
  VT_STATE_ATTACK,
  VT_STATE_FLEE,
  VT_STATE_EXPLORE,
  VT_STATE_CAMP,
  VT_STATE_SNEAK,
  VT_STATE_DEFEND,
  VT_N_STATES,
} VtState;

const VtVocabulary *vt_game_vocabulary (void);

/* The word in rule files. It is shown as it is in every language. */
const char *vt_state_name (VtState state);

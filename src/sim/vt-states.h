/* What each state trades: speed, aim and noise. None is another state but better. */
#pragma once

#include "sim/vt-words.h"

/* The noise of a shot, and the most that steps may make. */
#define VT_LOUDEST 2

typedef struct
{
  double speed;                 /* a share of the setting */
  double aim_still, aim_moving; /* shares of the accuracy setting; zero holds fire */
  double noise;                 /* its steps are heard within this share of the hearing range */
} VtStateTraits;

static inline const VtStateTraits *
vt_state_get_traits (VtState state)
{
  /* A sneaker's speed is a setting of its own, and a camper that is dug in has all its aim. */
  static const VtStateTraits traits[VT_N_STATES] = {
    [VT_STATE_ATTACK] = { 0.9, 0.6, 0.55, 1 }, [VT_STATE_FLEE] = { 1.2, 0, 0, VT_LOUDEST },
    [VT_STATE_EXPLORE] = { 1, 0.45, 0.15, 1 }, [VT_STATE_CAMP] = { 0.9, 0.45, 0.15, 1 },
    [VT_STATE_SNEAK] = { 1, 0, 0, 0 },         [VT_STATE_DEFEND] = { 0.85, 0.85, 0.25, 0.6 },
  };

  return &traits[state];
}

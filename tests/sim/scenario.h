/* Small maps and matches, written out in a test. */
#pragma once

#include "sim/vt-match.h"

#define RUNNER "when carrying_flag then explore to own_base\notherwise explore to flag\n"
#define STATUE "otherwise camp\n"
#define PACIFIST "otherwise sneak to here\n"

/* The first box is the arena and the rest are walls. A label "post" is at @post. */
typedef struct
{
  const VtBounds *boxes;
  guint n_boxes;
  VtPoint red_base, blue_base, flag, post;
} Stage;

/* @settings are assignments, as for --set; unless they say otherwise, the dead stay dead and time
 * ends at 180 s. Clear the result with vt_setup_clear(). */
VtSetup stage_set_up (const Stage *stage, const char *red, const char *blue, const char *settings);
VtSetup builtin_set_up (const char *map, const char *red, const char *blue, const char *settings);

const VtBot *get_bot (const VtMatch *match, VtTeam team, guint number);

/* Plays @ticks more ticks, or to the end. */
void play (VtMatch *match, guint ticks);
const VtOutcome *play_out (VtMatch *match);

void add_decision_tests (void);
void add_fairness_tests (void);
void add_game_tests (void);
void add_invariant_tests (void);
void add_movement_tests (void);
void add_pin_tests (void);
void add_shortcut_tests (void);
void add_spawn_tests (void);
void add_state_tests (void);

/* The phases of a tick in which bodies sense and act. They see the rules only as a VtOrder. */
#pragma once

#include "sim/vt-world.h"

/* Works out the speeds that the settings give, for a new match. */
void vt_behaviour_prepare (VtMatch *match);

/* In the order of a tick. The rules are asked after the first two. */
void vt_perception_update (VtMatch *match);
void vt_flag_search_update (VtMatch *match, VtTeam colour);
void vt_behaviour_obey (VtMatch *match, guint index, const VtOrder *order);
void vt_combat_aim (VtMatch *match, guint index);
void vt_behaviour_intend (VtMatch *match, guint index);
void vt_path_following_plan (VtMatch *match, guint index);
void vt_flocking_gather (VtMatch *match);
void vt_movement_step (VtMatch *match, guint index);
void vt_combat_resolve (VtMatch *match);

/* Makes a new path for the bot's intent. */
void vt_path_following_replan (VtMatch *match, guint index);

/* The unit vector in which the shortest way from @from to @to sets out; zero if they are one. */
VtPoint vt_path_following_find_bearing (VtMatch *match, VtPoint from, VtPoint to);

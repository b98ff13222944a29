/* The commands of vantage-cli. */
#pragma once

#include "cli/vt-command.h"

extern const VtCommand vt_command_run __attribute__ ((weak));
extern const VtCommand vt_command_check __attribute__ ((weak));
extern const VtCommand vt_command_compare __attribute__ ((weak));
extern const VtCommand vt_command_tournament __attribute__ ((weak));
extern const VtCommand vt_command_sweep __attribute__ ((weak));
extern const VtCommand vt_command_ablate __attribute__ ((weak));
extern const VtCommand vt_command_merge __attribute__ ((weak));
extern const VtCommand vt_command_map_info __attribute__ ((weak));
extern const VtCommand vt_command_map_probe __attribute__ ((weak));
extern const VtCommand vt_command_map_path __attribute__ ((weak));
extern const VtCommand vt_command_map_maze __attribute__ ((weak));
extern const VtCommand vt_command_map_heightmap __attribute__ ((weak));
extern const VtCommand vt_command_map_report __attribute__ ((weak));
extern const VtCommand vt_command_replay_info __attribute__ ((weak));
extern const VtCommand vt_command_replay_verify __attribute__ ((weak));
extern const VtCommand vt_command_replay_trace __attribute__ ((weak));
extern const VtCommand vt_command_replay_events __attribute__ ((weak));
extern const VtCommand vt_command_replay_why __attribute__ ((weak));
extern const VtCommand vt_command_chart __attribute__ ((weak));
extern const VtCommand vt_command_render __attribute__ ((weak));
extern const VtCommand vt_command_reference __attribute__ ((weak));

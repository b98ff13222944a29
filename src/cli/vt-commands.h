/* The commands of vantage-cli. */
#pragma once

#include "cli/vt-command.h"

extern const VtCommand vt_command_run;
extern const VtCommand vt_command_check;
extern const VtCommand vt_command_compare;
extern const VtCommand vt_command_tournament;
extern const VtCommand vt_command_sweep;
extern const VtCommand vt_command_ablate;
extern const VtCommand vt_command_merge;
extern const VtCommand vt_command_map_info;
extern const VtCommand vt_command_map_probe;
extern const VtCommand vt_command_map_path;
extern const VtCommand vt_command_map_maze;
extern const VtCommand vt_command_map_heightmap;
extern const VtCommand vt_command_map_report;
extern const VtCommand vt_command_replay_info;
extern const VtCommand vt_command_replay_verify;
extern const VtCommand vt_command_replay_trace;
extern const VtCommand vt_command_replay_events;
extern const VtCommand vt_command_replay_why;
extern const VtCommand vt_command_chart;
extern const VtCommand vt_command_render;
extern const VtCommand vt_command_reference;

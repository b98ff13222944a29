/* The commands of vantage-cli. */
#pragma once

#include "cli/vt-command.h"
#include "experiment/vt-kind.h"

/* The one list, in the order of the help. Each row names a VtCommand, and KINDS stands for the
 * commands of the kinds of experiment. */
#define VT_COMMANDS(X, KINDS)                                                                      \
  X (run)                                                                                          \
  X (check)                                                                                        \
  KINDS                                                                                            \
  X (tune)                                                                                         \
  X (improve)                                                                                      \
  X (league)                                                                                       \
  X (worth)                                                                                        \
  X (map_balance)                                                                                  \
  X (map_info)                                                                                     \
  X (map_probe)                                                                                    \
  X (map_path)                                                                                     \
  X (map_maze)                                                                                     \
  X (map_heightmap)                                                                                \
  X (merge)                                                                                        \
  X (find)                                                                                         \
  X (replay_info)                                                                                  \
  X (replay_verify)                                                                                \
  X (replay_trace)                                                                                 \
  X (replay_events)                                                                                \
  X (replay_why)                                                                                   \
  X (chart)                                                                                        \
  X (render)                                                                                       \
  X (reference)

#define VT_DECLARE_COMMAND(name) extern const VtCommand vt_command_##name;
VT_COMMANDS (VT_DECLARE_COMMAND, )

/* The command that plays an experiment of @kind. */
VtCommand vt_command_of_kind (const VtKind *kind);

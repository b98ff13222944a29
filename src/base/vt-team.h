/* The two teams. */
#pragma once

#include <glib.h>

typedef enum
{
  VT_TEAM_RED,
  VT_TEAM_BLUE,
  VT_N_TEAMS,
} VtTeam;

static inline VtTeam
vt_team_other (VtTeam team)
{
  return team == VT_TEAM_RED ? VT_TEAM_BLUE : VT_TEAM_RED;
}

/* The name in files and commands; never translated. */
static inline const char *
vt_team_name (VtTeam team)
{
  return team == VT_TEAM_RED ? "red" : "blue";
}

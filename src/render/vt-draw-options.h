/* What the 3D view draws, as plain data, and the one table from which command-line options, menu
 * items and preferences are derived. */
#pragma once

#include "base/vt-team.h"

typedef enum
{
  /* These overlays can also be switched for one bot or a team. */
  VT_DRAW_PATHS,
  VT_DRAW_TRAILS,
  VT_DRAW_TARGETS,
  VT_DRAW_FALLEN,
  VT_DRAW_VISION,
  VT_DRAW_BADGES,

  /* Of the selected bot. */
  VT_DRAW_KNOWLEDGE,
  VT_DRAW_CANDIDATES,

  VT_DRAW_HEATMAP,
  VT_DRAW_SKELETON,
  VT_DRAW_NAVIGATION_MESH,
  VT_DRAW_LABELS,
  VT_DRAW_LEGEND,

  VT_DRAW_SHADOWS,
  VT_DRAW_DETAIL_TEXTURE,
  VT_DRAW_DECAL,
  VT_DRAW_LEVEL_OF_DETAIL,
  VT_DRAW_QUALITY,
  VT_DRAW_TARGET_RATE,
  VT_DRAW_RATE_CAP,

  VT_DRAW_EDGE_PAN,

  VT_DRAW_STATISTICS,
  VT_DRAW_WIREFRAME,
  VT_DRAW_LOCAL_BOXES,
  VT_DRAW_WORLD_BOXES,
  VT_DRAW_TREE,
  VT_DRAW_TREE_LEVEL,
  VT_DRAW_TREE_DEPTH,
  VT_DRAW_CULLING,

  VT_N_DRAW_OPTIONS,
} VtDrawOption;

#define VT_N_BOT_OVERLAYS (VT_DRAW_BADGES + 1)
#define VT_MAX_DRAWN_TEAM 500

typedef enum
{
  VT_DRAW_HEATMAP_OFF,
  VT_DRAW_HEATMAP_FIGHTS, /* deaths and kills together */
  VT_DRAW_HEATMAP_DEATHS,
  VT_DRAW_HEATMAP_KILLS,
  VT_DRAW_HEATMAP_PRESENCE,
} VtDrawHeatmap;

typedef enum
{
  VT_DRAW_SKELETON_OFF,
  VT_DRAW_SKELETON_WIDTH,
  VT_DRAW_SKELETON_CURVATURE,
  VT_DRAW_SKELETON_CONNECTIVITY,
} VtDrawSkeleton;

typedef enum
{
  VT_DRAW_QUALITY_AUTO, /* fast on a software renderer, else best */
  VT_DRAW_QUALITY_FAST,
  VT_DRAW_QUALITY_BEST,
} VtDrawQuality;

typedef enum
{
  VT_DRAW_CULLING_ON,
  VT_DRAW_CULLING_OFF,
  VT_DRAW_CULLING_FROZEN,
} VtDrawCulling;

typedef enum
{
  VT_DRAW_GROUP_BOTS,
  VT_DRAW_GROUP_MAP,
  VT_DRAW_GROUP_QUALITY,
  VT_DRAW_GROUP_CAMERA,
  VT_DRAW_GROUP_DEBUG,
  VT_N_DRAW_GROUPS,
} VtDrawGroup;

typedef enum
{
  VT_DRAW_TYPE_SWITCH, /* 0 or 1 */
  VT_DRAW_TYPE_CHOICE, /* an index into the choices */
  VT_DRAW_TYPE_NUMBER, /* whole, from low to high */
} VtDrawType;

/* Names are fixed, and valid for options, actions and settings keys. Pass labels through
 * gettext. */
typedef struct
{
  const char *name;
  const char *label;
} VtDrawChoice;

typedef struct
{
  const char *name;
  const char *label;
  VtDrawGroup group;
  VtDrawType type;
  int initial;
  int low, high;               /* of a number */
  const VtDrawChoice *choices; /* of a choice; ends with a NULL name */
} VtDrawOptionInfo;

typedef struct
{
  int values[VT_N_DRAW_OPTIONS];

  /* By bot number, a bit for each overlay in which it differs from the rest; 0 is the team. */
  guint8 exceptions[VT_N_TEAMS][VT_MAX_DRAWN_TEAM + 1];

  /* Badges are small, as in a crowd, and flag sites have no names. It is no preference. */
  gboolean map_first;
} VtDrawOptions;

const VtDrawOptionInfo *vt_draw_option_info (VtDrawOption option);

/* In the user's language. */
const char *vt_draw_group_label (VtDrawGroup group);

VtDrawOptions vt_draw_options_default (void);

/* Setting an overlay sets it for all bots. A value out of range becomes the nearest valid one. */
void vt_draw_options_set (VtDrawOptions *options, VtDrawOption option, int value);

/* A value as text: "on" or "off", a choice's name, or a number. */
char *vt_draw_options_to_text (const VtDrawOptions *options, VtDrawOption option);
gboolean vt_draw_options_set_text (VtDrawOptions *options,
                                   VtDrawOption option,
                                   const char *text,
                                   GError **error);

/* "Shadows: off" and the like, in the user's language. */
char *vt_draw_options_describe (const VtDrawOptions *options, VtDrawOption option);

/* For the bot of @team with @number, or for the whole team if that is 0. A team counts as showing
 * @overlay when its bots do unless switched one by one. */
void vt_draw_options_show (VtDrawOptions *options,
                           VtDrawOption overlay,
                           VtTeam team,
                           guint number,
                           gboolean shown);
gboolean vt_draw_options_shows (const VtDrawOptions *options,
                                VtDrawOption overlay,
                                VtTeam team,
                                guint number);

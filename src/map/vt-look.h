/* How a map is shown: the style of its obstacles, and the pictures that dress it. */
#pragma once

#include "map/vt-map.h"
#include "map/vt-picture.h"

typedef enum
{
  VT_LOOK_HEIGHTMAP,
  VT_LOOK_LOOKUP,
  VT_LOOK_DETAIL,
  VT_LOOK_DECAL,
  VT_N_LOOK_PICTURES,
} VtLookPicture;

struct _VtLook
{
  gboolean upright;    /* obstacles are walls, not hills */
  VtRegion *buildings; /* among hills, the walls and the windows in them; or NULL */
  double wall_height;  /* metres */
  double height;       /* metres: of the highest hills, or from black to white in the heightmap */
  gboolean invert;     /* black is high in the heightmap */
  guint32 seed;
  VtPicture *pictures[VT_N_LOOK_PICTURES]; /* each may be NULL */
};

VtLook *vt_look_new (void);
void vt_look_free (VtLook *look);

/* The picture's name in key files and replays. */
const char *vt_look_picture_name (VtLookPicture picture);

/* A floating a{sv}, and back; the variant may come from a stranger. */
GVariant *vt_look_to_variant (const VtLook *look);
gboolean vt_look_read_variant (VtLook *look, GVariant *variant, GError **error);

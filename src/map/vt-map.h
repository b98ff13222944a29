/* A map as its file describes it, whatever the format: floor, markers, named places and looks. */
#pragma once

#include <gio/gio.h>

#include "base/vt-region.h"
#include "map/vt-import.h"

/* The bases have their team's number. */
typedef enum
{
  VT_MARKER_RED_BASE,
  VT_MARKER_BLUE_BASE,
  VT_MARKER_FLAG,
  VT_N_MARKERS,
} VtMarker;

typedef struct
{
  char *name; /* as written; compare through vt_name_fold() */
  VtPoint position;
} VtLabel;

#define VT_MAX_FLAG_SITES 16

/* Heights and pictures, which are for the eye alone. */
typedef struct _VtLook VtLook;

/* The shapes as they were drawn. */
typedef struct _VtMapDocument VtMapDocument;

typedef enum
{
  VT_FORMAT_DIA,
  VT_FORMAT_GRID,
  VT_FORMAT_PICTURE,
  VT_FORMAT_TILED,
} VtMapFormat;

/* How the names of map files end; for the braces of an array. */
#define VT_MAP_EXTENSIONS                                                                          \
  ".dia", ".tmx", ".tmj", ".map", ".png", ".jpg", ".jpeg", ".pgm", ".bmp", ".tif", ".tiff", ".svg"

/* Immutable once loaded, and shared by threads. All lengths are metres, after scaling. */
typedef struct _VtMap VtMap;
struct _VtMap
{
  char *name; /* as vt_file_describe() gives it */
  double scale;
  VtBounds bounds;
  VtRegion *walkable;    /* inside the map's edge, less obstacles and windows; may be empty */
  VtRegion *see_through; /* the walkable area with the windows; NULL if there are none */
  gboolean marked[VT_N_MARKERS];
  VtPoint markers[VT_N_MARKERS];
  VtLabel *labels; /* with the numbered flag sites, such as "flag 2", so that rules can name them */
  guint n_labels;
  guint n_shapes;
  gboolean has_outline;
  double obstacle_area;
  VtLook *look;
  /* These three are not stored in a replay. */
  VtMapFormat format;
  VtImport import;         /* as it was read, with nothing that bears on its format unsaid */
  VtMapDocument *document; /* of a drawing or a Tiled map; else NULL */
  GStrv warnings;          /* whole messages for the user; never NULL */
  GStrv files;     /* the paths that it was loaded from, with key file and pictures; never NULL */
  VtMap *original; /* if markers were moved, the map that owns all but the labels; else NULL */
};

/* Reads a Dia drawing, a Tiled map, a grid or a picture, and the key file beside it. A @scale of 0
 * means the map's own: the key file's, or else 1. */
VtMap *vt_map_load (GFile *file, double scale, GCancellable *cancellable, GError **error);

/* As vt_map_load(), with what @import says in place of what the key file says: for a preview. */
VtMap *
vt_map_import (GFile *file, const VtImport *import, GCancellable *cancellable, GError **error);

/* The names of the layers from which to choose those that block; none unless it is a Tiled map. */
GStrv vt_map_list_layers (GFile *file, GCancellable *cancellable, GError **error);

/* As vt_map_load(), from the @contents of a file called @name, with no key file. */
VtMap *vt_map_parse (const char *name, GBytes *contents, GError **error);

/* An unmarked map with plain looks. Takes @walkable. The caller may fill in more before sharing. */
VtMap *vt_map_new (const char *name, VtRegion *walkable);

/* @map with other @markers, rounded as a key file would keep them. This is quick, since the two
 * share all else. */
VtMap *vt_map_move_markers (VtMap *map, const VtPoint markers[VT_N_MARKERS]);

/* Likewise, with the one marker, flag site or label called @name put at @position. */
VtMap *vt_map_move_place (VtMap *map, const char *name, VtPoint position);

/* Fills @sites with the marked flag sites, and returns how many there are: first "flag" if it is
 * marked, then "flag 2" and so on by number. The names belong to @map. */
guint vt_map_get_flag_sites (const VtMap *map, VtLabel sites[VT_MAX_FLAG_SITES]);

/* N for "flag N", in any case and spacing; 0 for every other name, "flag" itself included. */
guint vt_flag_site_number (const char *name);

VtMap *vt_map_ref (VtMap *map);
void vt_map_unref (VtMap *map);

/* The whole map, pictures included, for a replay: a floating a{sv}. Reading one back touches no
 * file. */
GVariant *vt_map_to_variant (const VtMap *map);
VtMap *vt_map_from_variant (GVariant *variant, GError **error);

/* "red base", "blue base" or "flag"; never translated. */
const char *vt_marker_name (VtMarker marker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMap, vt_map_unref)

/* What a Tiled map refers to: its tilesets and templates, in the file or beside it. Errors are kept
 * in the map's XML. */
#pragma once

#include "map/document/vt-transform.h"
#include "map/vt-map.h"
#include "map/vt-xml.h"

typedef struct _VtTilesets VtTilesets;

typedef struct
{
  xmlNode *tileset;
  xmlNode *collision; /* its group of collision shapes, or NULL */
  VtPoint size;       /* pixels, before it is flipped */
  VtPoint offset;
} VtTile;

/* Each file that is read is noted in @map. Without the map's @file, none can be. */
VtTilesets *vt_tilesets_new (VtMap *map, VtXml *xml, GFile *file, GCancellable *cancellable);
void vt_tilesets_free (VtTilesets *tilesets);

/* The tile @gid, whose flips do not matter, as an element in the same file as @user means it. */
gboolean vt_tilesets_find (VtTilesets *tilesets, xmlNode *user, guint32 gid, VtTile *tile);

/* The object of the template of @object, or NULL. */
xmlNode *vt_tilesets_get_template (VtTilesets *tilesets, xmlNode *object);

/* From the pixels of a tile of @size to a square from (0, 0) to (1, 1), flipped as @gid says. */
VtTransform vt_tile_get_flips (guint32 gid, VtPoint size);
gboolean vt_tile_is_transposed (guint32 gid);
gboolean vt_tile_is_empty (guint32 gid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTilesets, vt_tilesets_free)

#include "render/overlays/vt-symbols.h"

typedef struct
{
  VtSymbol symbol;
  VtColour colour;
} Symbol;

static void
paint_symbol (cairo_t *cr, VtPoint size, gconstpointer data)
{
  const Symbol *symbol = data;

  vt_icon_draw_symbol (cr, symbol->symbol, symbol->colour, VT_PLATE, size.x / 2, size.y / 2,
                       size.x - 4);
}

VtSprite
vt_symbol_sprite (VtSprites *sprites, VtSymbol symbol, VtColour colour, int size)
{
  char key[48];

  g_snprintf (key, sizeof key, "symbol %d %d %d %d %d", symbol, size, (int) (255 * colour.red),
              (int) (255 * colour.green), (int) (255 * colour.blue));
  return vt_sprites_paint (sprites, key, vt_point (size + 2, size + 2), paint_symbol,
                           &(Symbol){ symbol, colour });
}

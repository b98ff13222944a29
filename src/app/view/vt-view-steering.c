/* Turns the held keys, and the pointer at the view's edge, into the camera's controls. */

#include "app/view/vt-view-private.h"
#include "app/widgets/vt-keys.h"

#define EDGE 12 /* units */

static const struct
{
  guint key;
  VtControl control, control_on_foot;
  int direction;
} keys[] = {
  { GDK_KEY_w, VT_CONTROL_FORWARD, VT_CONTROL_FORWARD, 1 },
  { GDK_KEY_s, VT_CONTROL_FORWARD, VT_CONTROL_FORWARD, -1 },
  { GDK_KEY_d, VT_CONTROL_RIGHT, VT_CONTROL_RIGHT, 1 },
  { GDK_KEY_a, VT_CONTROL_RIGHT, VT_CONTROL_RIGHT, -1 },
  { GDK_KEY_Up, VT_CONTROL_FORWARD, VT_CONTROL_FORWARD, 1 },
  { GDK_KEY_Down, VT_CONTROL_FORWARD, VT_CONTROL_FORWARD, -1 },
  { GDK_KEY_Right, VT_CONTROL_RIGHT, VT_CONTROL_TURN, 1 },
  { GDK_KEY_Left, VT_CONTROL_RIGHT, VT_CONTROL_TURN, -1 },
  { GDK_KEY_e, VT_CONTROL_TURN, VT_CONTROL_TURN, 1 },
  { GDK_KEY_q, VT_CONTROL_TURN, VT_CONTROL_TURN, -1 },
  { GDK_KEY_f, VT_CONTROL_TILT, VT_CONTROL_TILT, 1 },
  { GDK_KEY_r, VT_CONTROL_TILT, VT_CONTROL_TILT, -1 },
  { GDK_KEY_Page_Up, VT_CONTROL_UP, VT_CONTROL_UP, 1 },
  { GDK_KEY_Page_Down, VT_CONTROL_UP, VT_CONTROL_UP, -1 },
  { GDK_KEY_minus, VT_CONTROL_UP, VT_CONTROL_UP, 1 },
  { GDK_KEY_KP_Subtract, VT_CONTROL_UP, VT_CONTROL_UP, 1 },
  { GDK_KEY_plus, VT_CONTROL_UP, VT_CONTROL_UP, -1 },
  { GDK_KEY_equal, VT_CONTROL_UP, VT_CONTROL_UP, -1 },
  { GDK_KEY_KP_Add, VT_CONTROL_UP, VT_CONTROL_UP, -1 },
};

void
vt_view_update_controls (VtView *self)
{
  gboolean on_foot = self->rig.mode == VT_CAMERA_RIG_WALK;
  int sums[VT_N_CONTROLS] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (self->held_keys & 1u << i)
      sums[on_foot ? keys[i].control_on_foot : keys[i].control] += keys[i].direction;

  if (self->options.values[VT_DRAW_EDGE_PAN] && self->hovering && self->drag == VT_DRAG_NONE
      && self->rig.mode == VT_CAMERA_RIG_FREE)
    {
      int width = gtk_widget_get_allocated_width (GTK_WIDGET (self->area));
      int height = gtk_widget_get_allocated_height (GTK_WIDGET (self->area));

      sums[VT_CONTROL_RIGHT] += (self->pointer.x > width - EDGE) - (self->pointer.x < EDGE);
      sums[VT_CONTROL_FORWARD] += (self->pointer.y < EDGE) - (self->pointer.y > height - EDGE);
    }

  for (VtControl control = 0; control < VT_N_CONTROLS; control++)
    self->rig.controls[control] = CLAMP (sums[control], -1, 1);
}

/* It goes by the key's plain meaning, since Shift may change between press and release. */
guint32
vt_view_find_key (const GdkEventKey *event)
{
  guint plain = vt_keys_get_plain (event);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].key == plain)
      return 1u << i;
  return 0;
}

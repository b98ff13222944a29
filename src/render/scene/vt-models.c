#include "render/scene/vt-models.h"

#include <math.h>

#define TEAM 0xffffffff
#define TEAM_DARK 0x9c9c9cff
#define ARMOUR 0x3a3e4800
#define HELMET 0xf4f1e830
#define VISOR 0x14161c00
#define STONE 0x6f6d6a00
#define STONE_DARK 0x55535000

static const graphene_point3d_t origin = { 0, 0, 0 };

static void
add_both_sides (GArray *mesh, const graphene_point3d_t corners[4], guint32 lower, guint32 upper)
{
  vt_solid_add_quad (mesh, corners, lower, upper);
  vt_solid_add_quad (mesh, (graphene_point3d_t[]){ corners[1], corners[0], corners[3], corners[2] },
                     lower, upper);
}

/* It spreads out behind, so that from above a bot is an arrowhead. */
static void
add_cloak (GArray *mesh)
{
  for (int side = -1; side <= 1; side += 2)
    {
      const graphene_point3d_t back[] = {
        { -0.88f, 0.22f, 0.58f * side },
        { -0.70f, 0.34f, 0 },
        { -0.24f, 1.40f, 0 },
        { -0.06f, 1.34f, 0.42f * side },
      };

      add_both_sides (mesh, back, TEAM, TEAM);
    }
}

static void
add_body (GArray *mesh)
{
  static const VtSolidRing leg[] = { { 0.13f, 0, ARMOUR }, { 0.15f, 0.6f, ARMOUR } };
  static const VtSolidRing body[] = {
    { 0, 0.5f, TEAM_DARK },
    { 0.34f, 0.5f, TEAM_DARK },
    { 0.44f, 1.2f, TEAM },
    { 0.16f, 1.42f, TEAM },
  };
  static const VtSolidRing head[] = {
    { 0.15f, 1.38f, HELMET }, { 0.27f, 1.52f, HELMET },       { 0.27f, 1.68f, HELMET },
    { 0.16f, 1.81f, HELMET }, { 0, VT_MODEL_HEIGHT, HELMET },
  };

  vt_solid_add_turned (mesh, (graphene_point3d_t){ 0.06f, 0, -0.17f }, leg, 2, 4, 0);
  vt_solid_add_turned (mesh, (graphene_point3d_t){ -0.02f, 0, 0.17f }, leg, 2, 4, 0);
  vt_solid_add_turned (mesh, origin, body, G_N_ELEMENTS (body), 8, 0);
  vt_solid_add_turned (mesh, origin, head, G_N_ELEMENTS (head), 8, G_PI / 8);
  vt_solid_add_box (mesh, (graphene_point3d_t){ 0.1f, 1.54f, -0.18f },
                    (graphene_point3d_t){ 0.29f, 1.66f, 0.18f }, VISOR);
  vt_solid_add_box (mesh, (graphene_point3d_t){ 0.1f, 0.95f, 0.2f },
                    (graphene_point3d_t){ 1.0f, 1.09f, 0.32f }, ARMOUR);
}

static void
add_bot (GArray *mesh)
{
  add_body (mesh);
  add_cloak (mesh);
}

static void
add_far_bot (GArray *mesh)
{
  static const VtSolidRing body[] = { { 0.62f, 0.1f, TEAM_DARK, -0.2f }, { 0.3f, 1.42f, TEAM } };
  static const VtSolidRing head[] = { { 0.34f, 1.4f, HELMET }, { 0, VT_MODEL_HEIGHT, HELMET } };

  vt_solid_add_turned (mesh, origin, body, G_N_ELEMENTS (body), 5, 0);
  vt_solid_add_turned (mesh, origin, head, G_N_ELEMENTS (head), 5, 0);
}

static void
add_flag (GArray *mesh)
{
  static const VtSolidRing pole[] = {
    { 0.3f, 0, ARMOUR },    { 0.06f, 0.2f, ARMOUR }, { 0.05f, 3.0f, HELMET },
    { 0.13f, 3.12f, TEAM }, { 0, 3.28f, TEAM },
  };
  const guint n_folds = 5;

  vt_solid_add_turned (mesh, origin, pole, G_N_ELEMENTS (pole), 6, 0);
  for (guint fold = 0; fold < n_folds; fold++)
    {
      graphene_point3d_t corners[4];

      for (guint end = 0; end < 2; end++)
        {
          float along = (float) (fold + end) / n_folds;
          float wave = 0.2f * along * sinf (along * 7);

          /* The lower edge is blown aside, so that the cloth shows from above too. */
          graphene_point3d_init (&corners[end], 1.6f * along, 1.95f + 0.1f * along,
                                 wave + 0.55f * sqrtf (along));
          graphene_point3d_init (&corners[3 - end], 1.6f * along, 3 - 0.12f * along, wave);
        }
      add_both_sides (mesh, corners, TEAM, TEAM);
    }
}

/* Low enough for bots to be seen standing on it. */
static void
add_base (GArray *mesh)
{
  static const VtSolidRing pad[] = {
    { 2.3f, -0.3f, STONE_DARK }, { 2.15f, 0.1f, STONE }, { 1.95f, 0.1f, STONE },
    { 1.95f, 0.1f, TEAM },       { 1.5f, 0.1f, TEAM },   { 1.5f, 0.1f, STONE },
    { 0.6f, 0.1f, STONE },       { 0.6f, 0.1f, TEAM },   { 0, 0.1f, TEAM },
  };
  static const VtSolidRing post[] = {
    { 0.26f, -0.3f, STONE_DARK }, { 0.17f, 0.75f, STONE }, { 0.08f, 0.78f, TEAM_DARK },
    { 0.24f, 1.0f, TEAM },        { 0, 1.4f, TEAM },
  };

  vt_solid_add_turned (mesh, origin, pad, G_N_ELEMENTS (pad), 8, G_PI / 8);
  for (guint i = 0; i < 4; i++)
    vt_solid_add_turned (mesh,
                         (graphene_point3d_t){ i & 1 ? 1.5f : -1.5f, 0, i & 2 ? 1.5f : -1.5f },
                         post, G_N_ELEMENTS (post), 4, 0);
}

GArray *
vt_models_build (VtSolidPart parts[VT_N_MODELS])
{
  static void (*const builders[VT_N_MODELS]) (GArray *) = {
    [VT_MODEL_BOT] = add_bot,         [VT_MODEL_FAR_BOT] = add_far_bot,
    [VT_MODEL_FLAG] = add_flag,       [VT_MODEL_BASE] = add_base,
    [VT_MODEL_FALLEN_BOT] = add_body, [VT_MODEL_FAR_FALLEN_BOT] = add_far_bot,
  };
  GArray *mesh = vt_solid_new ();

  for (VtModel model = 0; model < VT_N_MODELS; model++)
    {
      guint first = mesh->len;

      builders[model](mesh);
      parts[model] = vt_solid_get_part (mesh, first);
    }
  return mesh;
}

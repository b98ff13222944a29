#include "study/vt-stored-inputs.h"

#include "sim/vt-words.h"

/* The file's URI or "", name, origin, version, text, changed params, and removed lines. */
#define RULES_TYPE "(sssusa{sd}au)"

/* The map's key, red's rules, blue's rules, the settings, and the seed. */
#define SETUP_TYPE "(s" RULES_TYPE RULES_TYPE "st)"

/* The tick, whether the team is blue, its rules, and the seed. */
#define BRANCH_TYPE "(ubvt)"

static const char *const origin_names[] = {
  [VT_RULE_ORIGIN_FILE] = "file",
  [VT_RULE_ORIGIN_BUILTIN] = "builtin",
  [VT_RULE_ORIGIN_REPLAY] = "replay",
  [VT_RULE_ORIGIN_UNSAVED] = "unsaved",
};

static gboolean
check_type (VtStudy *study, GVariant *stored, const char *type, GError **error)
{
  return (stored != NULL && g_variant_is_of_type (stored, G_VARIANT_TYPE (type)))
         || vt_study_refuse_damage (study, error);
}

GFile *
vt_stored_file_new (const char *uri)
{
  return g_str_has_prefix (uri, "file:///") || g_str_has_prefix (uri, "resource:///")
             ? g_file_new_for_uri (uri)
             : NULL;
}

GVariant *
vt_stored_rules_pack (const VtRules *rules)
{
  const VtRuleSource *source = vt_rules_get_source (rules);
  GVariantBuilder changed = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sd}"));
  guint n_params, n_removed;
  const VtParam *params = vt_rules_get_params (rules, &n_params);
  const guint *removed = vt_rules_get_removed_lines (rules, &n_removed);

  for (guint i = 0; i < n_params; i++)
    if (params[i].value != params[i].written)
      g_variant_builder_add (&changed, "{sd}", params[i].name, params[i].value);
  return g_variant_new (
      "(sssusa{sd}@au)",
      vt_rule_source_get_file (source) != NULL ? vt_rule_source_get_identity (source) : "",
      vt_rule_source_get_name (source), origin_names[vt_rule_source_get_origin (source)],
      vt_rule_source_get_version (source), vt_rules_get_text (rules), &changed,
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, removed, n_removed, sizeof *removed));
}

static VtRuleSource *
make_source (const char *uri, const char *name, const char *origin, const char *text)
{
  g_autoptr (GFile) file = vt_stored_file_new (uri);
  gboolean is_unsaved = g_str_equal (origin, origin_names[VT_RULE_ORIGIN_UNSAVED]);
  g_autoptr (VtRuleSource) saved = NULL;

  if (file == NULL)
    return vt_rule_source_new (is_unsaved ? VT_RULE_ORIGIN_UNSAVED : VT_RULE_ORIGIN_REPLAY, name,
                               text, -1);
  saved = vt_rule_source_new_for_file (file, text, -1);
  return is_unsaved ? vt_rule_source_edit (saved, text, -1) : g_steal_pointer (&saved);
}

VtRules *
vt_stored_rules_unpack (VtStudy *study, GVariant *stored, GError **error)
{
  g_autoptr (GVariantIter) changed = NULL;
  g_autoptr (GVariantIter) removed = NULL;
  g_autoptr (VtRuleSource) source = NULL;
  g_autoptr (VtRuleSource) numbered = NULL;
  const char *uri, *name, *origin, *text;
  guint version, line;
  VtRules *rules;
  double value;

  if (!check_type (study, stored, RULES_TYPE, error))
    return NULL;
  g_variant_get (stored, "(&s&s&su&sa{sd}au)", &uri, &name, &origin, &version, &text, &changed,
                 &removed);
  source = make_source (uri, name, origin, text);
  numbered = vt_rule_source_with_version (source, version);
  rules = vt_rules_new (numbered, vt_game_vocabulary (), error);
  while (rules != NULL && g_variant_iter_next (changed, "{&sd}", &name, &value))
    {
      g_autoptr (VtRules) written = rules;

      rules = vt_rules_with_param (written, name, value, error);
    }
  while (rules != NULL && g_variant_iter_next (removed, "u", &line))
    {
      g_autoptr (VtRules) whole = rules;

      rules = vt_rules_without_line (whole, line, error);
    }
  return rules;
}

GVariant *
vt_stored_rules_pack_all (const GPtrArray *rules)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" RULES_TYPE));

  for (guint i = 0; i < rules->len; i++)
    g_variant_builder_add_value (&list, vt_stored_rules_pack (rules->pdata[i]));
  return g_variant_builder_end (&list);
}

gboolean
vt_stored_rules_unpack_all (VtStudy *study, GVariant *stored, GPtrArray *rules, GError **error)
{
  if (!check_type (study, stored, "a" RULES_TYPE, error))
    return FALSE;
  for (gsize i = 0; i < g_variant_n_children (stored); i++)
    {
      g_autoptr (GVariant) child = g_variant_get_child_value (stored, i);
      VtRules *one = vt_stored_rules_unpack (study, child, error);

      if (one == NULL)
        return FALSE;
      g_ptr_array_add (rules, one);
    }
  return TRUE;
}

GVariant *
vt_stored_settings_pack (const VtSettings *settings)
{
  return g_variant_new_take_string (vt_settings_to_string (settings, TRUE));
}

gboolean
vt_stored_settings_unpack (VtStudy *study, const char *stored, VtSettings *settings, GError **error)
{
  *settings = vt_settings_default ();
  return vt_settings_assign (settings, stored, NULL) || vt_study_refuse_damage (study, error);
}

GVariant *
vt_stored_setup_pack (VtEntry *entry, const VtSetup *setup)
{
  GVariant *parts[] = {
    vt_entry_add_space (entry, setup->space),
    vt_stored_rules_pack (setup->rules[VT_TEAM_RED]),
    vt_stored_rules_pack (setup->rules[VT_TEAM_BLUE]),
    vt_stored_settings_pack (&setup->settings),
    g_variant_new_uint64 (setup->seed),
  };

  return g_variant_new_tuple (parts, G_N_ELEMENTS (parts));
}

gboolean
vt_stored_setup_unpack (VtStudy *study,
                        GVariant *stored,
                        VtSetup *setup,
                        GCancellable *cancellable,
                        GError **error)
{
  const char *map, *settings;

  *setup = (VtSetup){ 0 };
  if (!check_type (study, stored, SETUP_TYPE, error))
    return FALSE;
  g_variant_get (stored, "(&s**&st)", &map, NULL, NULL, &settings, &setup->seed);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      g_autoptr (GVariant) rules = g_variant_get_child_value (stored, 1 + team);

      setup->rules[team] = vt_stored_rules_unpack (study, rules, error);
      if (setup->rules[team] == NULL)
        return FALSE;
    }
  if (!vt_stored_settings_unpack (study, settings, &setup->settings, error))
    return FALSE;
  setup->space = vt_entries_read_space (study, map, cancellable, error);
  return setup->space != NULL;
}

GVariant *
vt_stored_branches_pack (const GArray *branches)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a" BRANCH_TYPE));

  for (guint i = 0; i < branches->len; i++)
    {
      const VtBranch *branch = &g_array_index (branches, VtBranch, i);

      if (branch->rules != NULL)
        g_variant_builder_add (&list, BRANCH_TYPE, branch->tick, branch->team == VT_TEAM_BLUE,
                               vt_stored_rules_pack (branch->rules), branch->seed);
    }
  return g_variant_builder_end (&list);
}

GArray *
vt_stored_branches_unpack (VtStudy *study, GVariant *stored, GError **error)
{
  g_autoptr (GArray) branches = vt_branches_new (NULL, NULL);

  if (!check_type (study, stored, "a" BRANCH_TYPE, error))
    return NULL;
  for (gsize i = 0; i < MIN (g_variant_n_children (stored), VT_MAX_BRANCHES); i++)
    {
      g_autoptr (GArray) earlier = g_steal_pointer (&branches);
      g_autoptr (GVariant) packed = NULL;
      g_autoptr (VtRules) rules = NULL;
      VtBranch branch;
      gboolean is_blue;

      g_variant_get_child (stored, i, BRANCH_TYPE, &branch.tick, &is_blue, &packed, &branch.seed);
      branch.team = is_blue ? VT_TEAM_BLUE : VT_TEAM_RED;
      branch.rules = rules = vt_stored_rules_unpack (study, packed, error);
      if (rules == NULL)
        return NULL;
      branches = vt_branches_new (earlier, &branch);
    }
  return g_steal_pointer (&branches);
}

gboolean
vt_stored_spaces_unpack (VtStudy *study,
                         const char *const *keys,
                         GPtrArray *spaces,
                         GCancellable *cancellable,
                         GError **error)
{
  if (keys == NULL || keys[0] == NULL)
    return vt_study_refuse_damage (study, error);
  for (guint i = 0; keys[i] != NULL; i++)
    {
      VtSpace *space = vt_entries_read_space (study, keys[i], cancellable, error);

      if (space == NULL)
        return FALSE;
      g_ptr_array_add (spaces, space);
    }
  return TRUE;
}

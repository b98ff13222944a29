/* The targets that actions, sensors and places name. */

#include "base/vt-random.h"
#include "base/vt-text.h"
#include "rules/vt-parser.h"

static const VtTarget *parse_nested_target (VtParser *parser, guint depth);

static char *
spell_target (const VtTarget *target)
{
  if (target->place != NULL)
    return g_strdup (target->place->name);
  if (target->word == NULL)
    return g_strdup_printf ("\"%s\"", target->label);
  if (target->second != NULL)
    return g_strdup_printf ("%s between %s and %s", target->word->name, target->first->text,
                            target->second->text);
  if (target->first != NULL)
    return g_strdup_printf ("%s near %s", target->word->name, target->first->text);
  return g_strdup (target->word->name);
}

static void
inherit (VtTarget *target, const VtTarget *part)
{
  if (part == NULL)
    return;
  target->has_spot |= part->has_spot;
  target->nesting = MAX (target->nesting, part->nesting);
  if (part->meaning != 0)
    target->meaning =
        vt_hash_mix (vt_hash_mix (target->meaning, part->meaning), part == target->first);
}

const VtTarget *
vt_parser_intern_target (VtParser *parser, const VtToken *first, VtTarget model)
{
  g_autofree char *text = spell_target (&model);

  /* A place may be spelt like the word that it hides. */
  inherit (&model, model.first);
  inherit (&model, model.second);
  g_autofree char *key = g_strconcat (text, model.meaning != 0 ? "=" : "", NULL);
  VtTarget *target = g_hash_table_lookup (parser->targets, key);

  if (target != NULL)
    return target;
  if (parser->rules->targets->len == VT_MAX_TARGETS)
    {
      vt_parser_fail (parser, first, _("A file can name at most %d targets"), VT_MAX_TARGETS);
      return NULL;
    }

  target = g_memdup2 (&model, sizeof model);
  target->text = vt_parser_keep (parser, text);
  target->hash = vt_hash_text (0, key);
  target->index = parser->rules->targets->len;
  target->line = parser->at.line;
  target->column = first->column;
  target->width = first->width;
  g_ptr_array_add (parser->rules->targets, target);
  g_hash_table_insert (parser->targets, (gpointer) vt_parser_keep (parser, key), target);
  return target;
}

static const VtTarget *
parse_label (VtParser *parser)
{
  VtToken first = parser->at.token;
  g_autofree char *written = g_strndup (first.start + 1, first.end - first.start - 2);
  g_autofree char *label = vt_name_fold (written);

  vt_parser_advance (parser);
  if (*label == '\0')
    {
      vt_parser_error (parser, &first, _("This label is empty"));
      return NULL;
    }
  vt_parser_add_syntax (parser, &first, VT_SYNTAX_LABEL, written);
  return vt_parser_intern_target (parser, &first,
                                  (VtTarget){ .label = vt_parser_keep (parser, label),
                                              .written = vt_parser_keep (parser, written) });
}

static void
report_unknown_target (VtParser *parser)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  gboolean is_route = vt_token_is (&parser->at.previous, "via");
  const char *word = vt_parser_quote (parser);
  g_autofree char *message =
      is_route ? g_strdup_printf (_("Unknown route or target “%s”"), word)
               : g_strdup_printf (_("Unknown target “%s” (a map’s label needs quotes)"), word);

  if (!is_route && vt_parser_find_word (parser, VT_WORDS (parser, routes)) >= 0)
    {
      vt_parser_error (parser, &parser->at.token,
                       _("“%s” is a route; write “via” before it"), word);
      return;
    }
  for (guint i = 0; i < parser->rules->definitions->len; i++)
    {
      const VtDefinition *definition = &g_array_index (parser->rules->definitions, VtDefinition, i);
      if (definition->kind == VT_SYNTAX_PLACE)
        g_ptr_array_add (names, (gpointer) definition->name);
    }
  vt_list_words (names, VT_WORDS (parser, targets));
  if (parser->vocabulary->spot != NULL && parser->at.definition != NULL)
    g_ptr_array_add (names, (gpointer) parser->vocabulary->spot->name);
  if (is_route)
    vt_list_words (names, VT_WORDS (parser, routes));
  vt_parser_unknown (parser, message, names);
}

static const VtTarget *
parse_target_word (VtParser *parser, guint depth)
{
  VtToken first = parser->at.token;
  int index = vt_parser_find_word (parser, VT_WORDS (parser, targets));
  VtTarget model = { index < 0 ? NULL : &parser->vocabulary->targets[index] };

  if (parser->vocabulary->spot != NULL && vt_parser_at (parser, "spot"))
    model = (VtTarget){ parser->vocabulary->spot, .has_spot = TRUE };
  if (model.word == NULL)
    report_unknown_target (parser);
  vt_parser_advance (parser);

  gboolean between = vt_parser_at (parser, "between");
  if (between || vt_parser_at (parser, "near"))
    {
      if (model.word != NULL && !model.word->is_kind_of_place)
        vt_parser_error (parser, &parser->at.token,
                         _("Only a kind of place takes “%s”, and “%s” is not one"),
                            vt_parser_quote (parser), model.word->name);
      vt_parser_advance (parser);
      model.first = parse_nested_target (parser, depth + 1);
      if (between && !vt_parser_accept (parser, "and"))
        vt_parser_expected (parser, _("Expected “and” and a second target"));
      if (between)
        model.second = parse_nested_target (parser, depth + 1);
      if (model.first == NULL || (between && model.second == NULL))
        return NULL;
    }
  if (model.word == NULL)
    return NULL;
  vt_parser_add_syntax (parser, &first, VT_SYNTAX_TARGET, model.word->name);
  return vt_parser_intern_target (parser, &first, model);
}

/* The file's place that the current word means, or NULL. A hidden built-in word is still meant
 * before "near" and "between", and in the place that hides it. */
static VtDefinition *
find_place (const VtParser *parser)
{
  VtDefinition *own = vt_parser_find_definition (parser);
  VtToken next = vt_token_next (&parser->at.token);

  if (own == NULL || own->kind != VT_SYNTAX_PLACE)
    return NULL;
  if (!vt_parser_at (parser, "spot")
      && vt_parser_find_word (parser, VT_WORDS (parser, targets)) < 0)
    return own;
  return own == parser->at.definition || vt_token_is (&next, "near")
                 || vt_token_is (&next, "between")
             ? NULL
             : own;
}

static const VtTarget *
parse_place_name (VtParser *parser, VtDefinition *definition)
{
  VtToken first = parser->at.token;
  gboolean is_known = vt_parser_use_definition (parser, definition);

  vt_parser_advance (parser);
  if (vt_parser_at (parser, "near") || vt_parser_at (parser, "between"))
    vt_parser_fail (parser, &parser->at.token,
                    _("Only a kind of place takes “%s”, and “%s” is not one"),
                       vt_parser_quote (parser), definition->name);
  if (!is_known || definition->target.place == NULL)
    return NULL;
  vt_parser_add_syntax (parser, &first, VT_SYNTAX_PLACE_NAME, definition->name);
  return vt_parser_intern_target (parser, &first, definition->target);
}

static const VtTarget *
parse_nested_target (VtParser *parser, guint depth)
{
  VtToken first = parser->at.token;

  if (depth > VT_MAX_TARGET_DEPTH)
    vt_parser_fail (parser, &parser->at.token,
                    _("Targets nest more than %d deep"), VT_MAX_TARGET_DEPTH);

  VtDefinition *place = find_place (parser);
  if (place != NULL)
    return parse_place_name (parser, place);
  if (parser->at.token.kind == VT_TOKEN_LABEL)
    return parse_label (parser);
  if (parser->at.token.kind == VT_TOKEN_WORD && !vt_parser_at (parser, "for")
      && !vt_parser_at (parser, "via"))
    return parse_target_word (parser, depth);
  if (vt_parser_at (parser, "(") && vt_parser_open (parser))
    {
      const VtTarget *target = parse_nested_target (parser, depth);
      vt_parser_close (parser);
      vt_parser_bracket_syntax (parser, &first);
      return target;
    }
  vt_parser_expected (parser, _("Expected a target"));
  return NULL;
}

const VtTarget *
vt_parse_target (VtParser *parser)
{
  return parse_nested_target (parser, 0);
}

const VtTarget *
vt_parse_target_without_spot (VtParser *parser)
{
  VtToken first = parser->at.token;
  const VtTarget *target = vt_parse_target (parser);

  if (target != NULL && target->has_spot)
    vt_parser_error (parser, &first,
                     _("This uses “spot”, which means something only directly in the “where” or “prefer” of a place"));
  return target;
}

#include "app/editor/vt-rule-completion.h"

#include <glib/gi18n.h>

#include "rules/vt-glossary.h"
#include "rules/vt-keywords.h"

#define HELP_WIDTH 56 /* characters beside a word; the details have the rest */

#define TERMS(kind) (1u << (kind))
#define KEYWORDS(kind) (1u << (VT_N_TERM_KINDS + (kind)))
#define TARGETS (TERMS (VT_TERM_TARGET) | TERMS (VT_TERM_PLACE))

#define VT_TYPE_RULE_COMPLETION (vt_rule_completion_get_type ())
G_DECLARE_FINAL_TYPE (VtRuleCompletion, vt_rule_completion, VT, RULE_COMPLETION, GObject)

struct _VtRuleCompletion
{
  GObject parent_instance;

  GArray *glossary;
  VtInputs *inputs;
};

typedef struct
{
  char *typed; /* folded */
  gboolean is_whole_word;
  GList *proposals; /* last first */
} Offer;

static void provider_init (GtkSourceCompletionProviderIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (VtRuleCompletion,
                               vt_rule_completion,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      provider_init))

static gboolean
is_term (VtRuleCompletion *self, const VtToken *token, guint kinds)
{
  const VtTerm *term = vt_glossary_find (self->glossary, token);
  return term != NULL && (TERMS (term->kind) & kinds) != 0;
}

static guint
choose_in_condition (VtRuleCompletion *self, const VtToken *before, const VtToken *last)
{
  const VtKeyword *keyword = vt_keywords_find (last);

  if (vt_token_is (before, "state") && last->kind == VT_TOKEN_SIGN)
    return TERMS (VT_TERM_STATE);
  if (last->kind == VT_TOKEN_SIGN
          ? vt_token_is (last, ")")
          : keyword == NULL || vt_token_is (last, "true") || vt_token_is (last, "false"))
    return KEYWORDS (VT_KEYWORD_JOINER);
  return TERMS (VT_TERM_SENSOR) | KEYWORDS (VT_KEYWORD_VALUE) | KEYWORDS (VT_KEYWORD_FUNCTION);
}

/* The kinds of word that can follow @text, the start of a line. */
static guint
choose_kinds (VtRuleCompletion *self, const char *text)
{
  VtToken token = vt_token_first (text), last = token, before = token;
  VtToken name = vt_token_next (&token);
  gboolean in_action = FALSE, in_sensor = FALSE;
  gboolean in_place = vt_token_is (&token, "place");

  if (token.width == 0)
    return KEYWORDS (VT_KEYWORD_STATEMENT);
  for (; token.kind != VT_TOKEN_END; token = vt_token_next (&token))
    {
      in_action |= vt_token_is (&token, "then") || vt_token_is (&token, "otherwise");
      in_sensor |= vt_token_is (&token, "(") && is_term (self, &last, TERMS (VT_TERM_SENSOR));
      in_sensor &= !vt_token_is (&token, ")");
      before = last;
      last = token;
    }

  if (token.width > 0 || last.kind == VT_TOKEN_STRAY || vt_token_is (&last, "let")
      || vt_token_is (&last, "param") || vt_token_is (&last, "place") || vt_token_is (&last, "for")
      || (in_action && vt_token_is (&before, "for")))
    return 0;
  if (vt_token_is (&last, "then") || vt_token_is (&last, "otherwise"))
    return TERMS (VT_TERM_STATE);
  if (in_place
      && (vt_token_is (&last, "prefer")
          || (vt_token_is (&last, "=") && before.start == name.start)))
    return KEYWORDS (VT_KEYWORD_PLACE);
  if (in_place
      && (vt_token_is (&last, "of") || vt_token_is (&last, "near")
          || vt_token_is (&last, "between")))
    return TARGETS;
  if (!in_action && !in_sensor)
    {
      guint kinds = choose_in_condition (self, &before, &last);
      return in_place && kinds == KEYWORDS (VT_KEYWORD_JOINER) ? kinds | KEYWORDS (VT_KEYWORD_PLACE)
                                                               : kinds;
    }
  if (vt_token_is (&last, "via"))
    return TERMS (VT_TERM_ROUTE) | TARGETS;
  if (last.kind == VT_TOKEN_LABEL || is_term (self, &last, TARGETS | TERMS (VT_TERM_ROUTE)))
    return KEYWORDS (VT_KEYWORD_ACTION);
  return TARGETS
         | (is_term (self, &last, TERMS (VT_TERM_STATE)) ? KEYWORDS (VT_KEYWORD_ACTION) : 0);
}

/* What is typed may match the start of any part of a name: "vis" finds enemies_visible. */
static void
propose (Offer *offer, const char *text, const char *usage, const char *help)
{
  g_autofree char *folded = g_utf8_casefold (text + (*text == '"'), -1);
  g_autofree char *part = g_strconcat ("_", offer->typed, NULL);

  if (!g_str_has_prefix (folded, offer->typed) && strstr (folded, part) == NULL)
    return;

  gboolean is_long = g_utf8_strlen (help, -1) > HELP_WIDTH;
  g_autofree char *brief = g_utf8_substring (help, 0, is_long ? HELP_WIDTH : -1);
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>  <small>%s%s</small>", text, brief, is_long ? "…" : "");
  g_autofree char *info = g_markup_printf_escaped ("<b>%s</b>\n%s", usage, help);
  offer->is_whole_word |= g_str_equal (folded, offer->typed);
  offer->proposals =
      g_list_prepend (offer->proposals, g_object_new (GTK_SOURCE_TYPE_COMPLETION_ITEM, "text", text,
                                                      "markup", markup, "info", info, NULL));
}

static void
propose_own_names (Offer *offer, const char *text, guint kinds)
{
  for (const char *line = text; line != NULL; line = vt_next_line (line))
    {
      VtToken first = vt_token_first (line), second = vt_token_next (&first);

      gboolean is_value = vt_token_is (&first, "let") || vt_token_is (&first, "param");
      guint kind = is_value ? TERMS (VT_TERM_SENSOR) : vt_token_is (&first, "place") ? TARGETS : 0;

      if ((kinds & kind) && second.kind == VT_TOKEN_WORD)
        {
          g_autofree char *name = vt_token_dup (&second), *statement = vt_statement_quote (line);
          propose (offer, name, name, statement);
        }
    }
}

static void
propose_labels (Offer *offer, const VtMap *map)
{
  for (guint i = 0; i < map->n_labels; i++)
    {
      g_autofree char *quoted = g_strdup_printf ("\"%s\"", map->labels[i].name);
      propose (offer, quoted, quoted, _("A place on this map"));
    }
}

static void
propose_terms (Offer *offer, const GArray *glossary, guint kinds)
{
  for (guint i = 0; i < glossary->len; i++)
    {
      const VtTerm *term = &g_array_index (glossary, VtTerm, i);
      VtToken word = vt_token_first (term->name);

      if (kinds
          & (term->kind == VT_TERM_KEYWORD ? KEYWORDS (vt_keywords_find (&word)->kind)
                                           : TERMS (term->kind)))
        propose (offer, term->name, term->usage, term->help);
    }
}

GList *
vt_rule_completion_propose (GtkSourceCompletionProvider *provider,
                            const char *text,
                            const char *file,
                            gboolean is_asked,
                            gsize *start)
{
  VtRuleCompletion *self = VT_RULE_COMPLETION (provider);
  const VtSetup *setup = vt_inputs_get_setup (self->inputs);
  VtToken last = vt_token_first (text);

  while (*last.end != '\0' && last.kind != VT_TOKEN_END)
    last = vt_token_next (&last);

  gboolean in_word = last.kind == VT_TOKEN_WORD;
  g_autofree char *typed = in_word ? vt_token_fold (&last) : g_strdup ("");
  g_autofree char *head = g_strndup (text, (in_word ? last.start : last.end) - text);
  guint kinds = in_word || is_asked ? choose_kinds (self, head) : 0;
  Offer offer = { typed };

  if (start != NULL)
    *start = strlen (head);
  if (kinds & (TERMS (VT_TERM_SENSOR) | TARGETS))
    propose_own_names (&offer, file, kinds);
  propose_terms (&offer, self->glossary, kinds);
  if ((kinds & TARGETS) && setup != NULL)
    propose_labels (&offer, vt_space_get_map (setup->space));

  /* After a whole word, Enter must end the line. */
  if (offer.is_whole_word && !is_asked)
    g_clear_list (&offer.proposals, g_object_unref);
  return g_list_reverse (offer.proposals);
}

static void
populate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context)
{
  gboolean is_asked = gtk_source_completion_context_get_activation (context)
                      & GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
  GList *proposals = NULL;
  GtkTextIter cursor;

  if (gtk_source_completion_context_get_iter (context, &cursor))
    {
      g_autofree char *text = NULL, *file = NULL;
      GtkTextIter line = cursor;

      gtk_text_iter_set_line_offset (&line, 0);
      text = gtk_text_iter_get_text (&line, &cursor);
      g_object_get (gtk_text_iter_get_buffer (&cursor), "text", &file, NULL);
      proposals = vt_rule_completion_propose (provider, text, file, is_asked, NULL);
    }
  gtk_source_completion_context_add_proposals (context, provider, proposals, TRUE);
  g_list_free_full (proposals, g_object_unref);
}

static void
provider_init (GtkSourceCompletionProviderIface *interface)
{
  interface->populate = populate;
}

static void
vt_rule_completion_finalize (GObject *object)
{
  g_array_unref (VT_RULE_COMPLETION (object)->glossary);
  G_OBJECT_CLASS (vt_rule_completion_parent_class)->finalize (object);
}

static void
vt_rule_completion_class_init (VtRuleCompletionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = vt_rule_completion_finalize;
}

static void
vt_rule_completion_init (VtRuleCompletion *self)
{
}

GtkSourceCompletionProvider *
vt_rule_completion_new (GArray *glossary, VtInputs *inputs)
{
  VtRuleCompletion *self = g_object_new (VT_TYPE_RULE_COMPLETION, NULL);

  self->glossary = g_array_ref (glossary);
  self->inputs = inputs;
  return GTK_SOURCE_COMPLETION_PROVIDER (self);
}

/* The state of parsing a rule file by recursive descent, and the steps that its parts share.
 * Private to this layer.
 *
 * An unknown name or a wrong type is reported and parsing goes on. After any other error the
 * parser is lost: it sees the end of the line, and says nothing more until it is recovered. */
#pragma once

#include <glib/gi18n.h>

#include "rules/vt-keywords.h"
#include "rules/vt-rules-private.h"

typedef struct _VtParser VtParser;
typedef VtNode *(*VtParseFunc) (VtParser *parser);

typedef struct
{
  guint line;
  VtToken token, previous;
  gboolean lost;
  VtToken lost_at;
  gboolean in_chance;             /* directly within the brackets of chance() */
  GPtrArray *chances;             /* the statement's nodes that still need their salt */
  GPtrArray *syntax;              /* a stack of the statement's VtSyntax that still need a parent */
  const VtDefinition *definition; /* that the statement is, or NULL */
  gboolean is_wrapped,
      is_continuation; /* the next line goes on with this one; this with the last */
} VtCursor;

struct _VtParser
{
  VtRules *rules;
  const VtVocabulary *vocabulary;
  const GArray *given_params;
  GHashTable *names;   /* folded name to 1 + the index of its definition */
  GHashTable *targets; /* canonical spelling to VtTarget */
  GPtrArray *diagnostics;
  GPtrArray *statements; /* of VtSyntax */

  /* A definition is parsed when it is first named, through this, which comes back afterwards. */
  void (*parse_definition) (VtParser *parser, VtDefinition *definition);
  guint n_errors;
  guint depth; /* of brackets, and of lets that are named before they are defined */
  VtCursor at;
};

/* Each says what is wrong at @place. Only vt_parser_fail() gets the parser lost. */
void vt_parser_error (VtParser *parser, const VtToken *place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void vt_parser_fail (VtParser *parser, const VtToken *place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void vt_parser_warn (VtParser *parser, guint line, const VtToken *place, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Fails at the current token with @expectation, unless the token shows a better known cause. */
void vt_parser_expected (VtParser *parser, const char *expectation);

/* Reports the current word with @message, and the likeliest of @names, an array of strings, if one
 * is likely. Returns that, or NULL. */
const char *vt_parser_unknown (VtParser *parser, const char *message, GPtrArray *names);

/* Fails for the digits around the current token, a comma. */
void vt_parser_fail_decimal_comma (VtParser *parser);
gboolean vt_parser_at_decimal_comma (const VtParser *parser);

void vt_parser_advance (VtParser *parser);
gboolean vt_parser_at (const VtParser *parser, const char *text);
gboolean vt_parser_accept (VtParser *parser, const char *text);

/* Each pair encloses what stands in brackets; on FALSE the parser is lost. */
gboolean vt_parser_open (VtParser *parser);
void vt_parser_close (VtParser *parser);

/* A copy of @text that lives as long as the rules. */
const char *vt_parser_keep (VtParser *parser, const char *text);

/* The current token, for a message: shortened if it is long. Lives as long as the rules. */
const char *vt_parser_quote (VtParser *parser);

/* Makes a node of the public tree that spans from @first to the last token read, with those in that
 * span as its children. After an error there is no tree, and this returns NULL. */
VtSyntax *
vt_parser_add_syntax (VtParser *parser, const VtToken *first, VtSyntaxKind kind, const char *word);

/* Notes that the last such node stands in the brackets that @open began. */
void vt_parser_bracket_syntax (VtParser *parser, const VtToken *open);

/* Expects the end of the line. Each chance() in it is seeded by @hash, which is of this statement
 * alone, so that other edits leave its luck be. */
void vt_parser_end_statement (VtParser *parser, guint64 hash, const char *expectation);

/* The param, let or place that the current word names, or NULL. */
VtDefinition *vt_parser_find_definition (const VtParser *parser);

/* Whether @definition, which the current word names, has been parsed or can be now. */
gboolean vt_parser_use_definition (VtParser *parser, VtDefinition *definition);

/* The keyword that the current word is, if the game offers it, or NULL. */
const VtKeyword *vt_parser_find_keyword (const VtParser *parser);

/* Each reports an error if it is not so. */
void vt_parser_require_type (VtParser *parser, const VtNode *node, VtValueType type);
void vt_parser_require_no_spot (VtParser *parser, const VtNode *node);
void vt_parser_require_nesting (VtParser *parser, const VtToken *place, guint nesting);

/* Has @node compiled for the game to evaluate. */
const VtExpression *vt_parser_add_expression (VtParser *parser, const VtNode *node);

/* A node like @model that spans from @first to the last token read. It copies the operands. The
 * second also adds it to the public tree. */
VtNode *vt_parser_add_hidden_node (VtParser *parser, const VtToken *first, VtNode model);
VtNode *vt_parser_add_node (VtParser *parser, const VtToken *first, VtNode model);

/* Where @node stands. */
VtToken vt_node_place (const VtNode *node);

VtNode *vt_parse_expression (VtParser *parser);
VtNode *vt_parse_sum (VtParser *parser);
VtNode *vt_parse_number (VtParser *parser);
VtNode *vt_parse_name (VtParser *parser, VtParseFunc parse_argument);

/* NULL after an error. The second is for where "spot" means nothing. */
const VtTarget *vt_parse_target (VtParser *parser);
const VtTarget *vt_parse_target_without_spot (VtParser *parser);

/* The file's one target that equals @model, which stands from @first on; NULL past the limit. */
const VtTarget *vt_parser_intern_target (VtParser *parser, const VtToken *first, VtTarget model);

/* Fills in what @rule tells a bot to do. Returns a hash of that as written. */
guint64 vt_parse_action (VtParser *parser, VtRule *rule);

/* Parses the line of @definition, wherever the parser is, and comes back. */
void vt_parse_definition (VtParser *parser, VtDefinition *definition);

/* The index of the current word in a table whose rows start with their name, or -1. */
int vt_parser_find_word (const VtParser *parser, gconstpointer rows, guint count, gsize row_size);
void vt_list_words (GPtrArray *names, gconstpointer rows, guint count, gsize row_size);

#define VT_WORDS(parser, table)                                                                    \
  (parser)->vocabulary->table, (parser)->vocabulary->n_##table, sizeof *(parser)->vocabulary->table

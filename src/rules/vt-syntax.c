#include "rules/vt-syntax.h"

#include "base/vt-text.h"

typedef enum
{
  BINDS_OR,
  BINDS_AND,
  BINDS_NOT,
  BINDS_COMPARISON,
  BINDS_SUM,
  BINDS_PRODUCT,
  BINDS_NEGATION,
  BINDS_WHOLE,
} Precedence;

VtSyntax *
vt_syntax_newv (VtSyntaxKind kind,
                VtValueType type,
                const char *word,
                VtSyntax *const *children,
                guint n_children)
{
  VtSyntax *node = g_atomic_rc_box_new0 (VtSyntax);

  g_assert (kind != VT_SYNTAX_ARITHMETIC || strlen (word) + 1 == n_children);
  node->kind = kind;
  node->type = type;
  node->word = g_strdup (word);
  node->children = g_memdup2 (children, n_children * sizeof (VtSyntax *));
  node->n_children = n_children;
  return node;
}

VtSyntax *
vt_syntax_new (VtSyntaxKind kind, VtValueType type, const char *word, ...)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new ();
  va_list arguments;

  va_start (arguments, word);
  for (VtSyntax *child; (child = va_arg (arguments, VtSyntax *)) != NULL;)
    g_ptr_array_add (children, child);
  va_end (arguments);
  return vt_syntax_newv (kind, type, word, (VtSyntax **) children->pdata, children->len);
}

VtSyntax *
vt_syntax_new_number (double number)
{
  VtSyntax *node = vt_syntax_newv (VT_SYNTAX_NUMBER, VT_VALUE_NUMBER, "", NULL, 0);

  node->number = number;
  return node;
}

VtSyntax *
vt_syntax_splice (const VtSyntax *node, guint index, guint n_removed, VtSyntax *child)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new ();

  g_assert (index + n_removed <= node->n_children);
  for (guint i = 0; i < node->n_children; i++)
    if (i < index || i >= index + n_removed)
      g_ptr_array_add (children, vt_syntax_ref (node->children[i]));
  if (child != NULL)
    g_ptr_array_insert (children, (int) index, child);
  if (node->kind == VT_SYNTAX_LOGIC && children->len == 1)
    return children->pdata[0];
  return vt_syntax_newv (node->kind, node->type, node->word, (VtSyntax **) children->pdata,
                         children->len);
}

VtSyntax *
vt_syntax_ref (const VtSyntax *node)
{
  return g_atomic_rc_box_acquire ((VtSyntax *) node);
}

static void
clear_node (gpointer data)
{
  VtSyntax *node = data;

  for (guint i = 0; i < node->n_children; i++)
    vt_syntax_unref (node->children[i]);
  g_free (node->children);
  g_free (node->word);
  g_clear_pointer (&node->text, g_ref_string_release);
}

void
vt_syntax_unref (VtSyntax *node)
{
  g_atomic_rc_box_release_full (node, clear_node);
}

static void
add_nodes (GPtrArray *nodes, const VtSyntax *node)
{
  g_ptr_array_add (nodes, (gpointer) node);
  for (guint i = 0; i < node->n_children; i++)
    add_nodes (nodes, node->children[i]);
}

GPtrArray *
vt_syntax_list_nodes (const VtSyntax *node)
{
  GPtrArray *nodes = g_ptr_array_new ();

  add_nodes (nodes, node);
  return nodes;
}

const VtSyntax *
vt_syntax_find_parent (const VtSyntax *root, const VtSyntax *node)
{
  const VtSyntax *parent = NULL;

  for (guint i = 0; i < root->n_children && parent == NULL; i++)
    parent = root->children[i] == node ? root : vt_syntax_find_parent (root->children[i], node);
  return parent;
}

static const char *
find_listed_word (const VtSyntax *node)
{
  static const char *const clauses[] = { "via", "facing", "for", "from", NULL };

  switch (node->kind)
    {
    case VT_SYNTAX_PLACE:
      return "place";
    case VT_SYNTAX_CLAUSE:
      return g_strv_contains (clauses, node->word) ? node->word : NULL;
    case VT_SYNTAX_CONSTANT:
      return node->type == VT_VALUE_STATE ? node->word : NULL;
    case VT_SYNTAX_ACTION:
    case VT_SYNTAX_ROUTE:
    case VT_SYNTAX_TARGET:
    case VT_SYNTAX_SENSOR:
    case VT_SYNTAX_FUNCTION:
      return node->word;
    default:
      return NULL;
    }
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
vt_syntax_list_words (const VtSyntax *node)
{
  g_autoptr (GPtrArray) nodes = vt_syntax_list_nodes (node);
  GPtrArray *words = g_ptr_array_new ();

  for (guint i = 0; i < nodes->len; i++)
    {
      const char *word = find_listed_word (nodes->pdata[i]);
      if (word != NULL && !g_ptr_array_find_with_equal_func (words, word, g_str_equal, NULL))
        g_ptr_array_add (words, g_strdup (word));
    }
  g_ptr_array_sort (words, compare_words);
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_free (words, FALSE);
}

static Precedence
get_precedence (const VtSyntax *node)
{
  switch (node->kind)
    {
    case VT_SYNTAX_LOGIC:
      return g_str_equal (node->word, "or") ? BINDS_OR : BINDS_AND;
    case VT_SYNTAX_PREFIX:
      return g_str_equal (node->word, "not") ? BINDS_NOT : BINDS_NEGATION;
    case VT_SYNTAX_COMPARISON:
      return BINDS_COMPARISON;
    case VT_SYNTAX_ARITHMETIC:
      return strchr ("+-", *node->word) != NULL ? BINDS_SUM : BINDS_PRODUCT;
    default:
      return BINDS_WHOLE;
    }
}

gboolean
vt_syntax_needs_brackets (const VtSyntax *node, const VtSyntax *parent, guint index)
{
  Precedence inner = get_precedence (node), outer = get_precedence (parent);

  if (parent->kind == VT_SYNTAX_COMPARISON || (parent->kind == VT_SYNTAX_ARITHMETIC && index > 0))
    return inner <= outer;
  return outer != BINDS_WHOLE && inner < outer;
}

static void print (GString *out, const VtSyntax *node);

static void
print_child (GString *out, const char *before, const VtSyntax *parent, guint index)
{
  g_assert (index < parent->n_children);
  gboolean needs_brackets = vt_syntax_needs_brackets (parent->children[index], parent, index);

  g_string_append (out, before);
  g_string_append (out, needs_brackets ? "(" : "");
  print (out, parent->children[index]);
  g_string_append (out, needs_brackets ? ")" : "");
}

/* Each child after its own of the @n_befores, of which the last stands for the rest. */
static void
print_children (GString *out, const VtSyntax *node, const char *const *befores, guint n_befores)
{
  for (guint i = 0; i < node->n_children; i++)
    print_child (out, befores[MIN (i, n_befores - 1)], node, i);
}

#define PRINT_CHILDREN(out, node, ...)                                                             \
  print_children (out, node, (const char *[]){ __VA_ARGS__ },                                      \
                  G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))

static void
print_clause (GString *out, const VtSyntax *node)
{
  if (g_str_equal (node->word, "least") || g_str_equal (node->word, "most"))
    g_string_append (out, "prefer ");
  g_string_append (out, node->word);
  print_child (out, *node->word != '\0' ? " " : "", node, 0);
  if (g_str_equal (node->word, "for"))
    g_string_append (out, " s");
}

static void
print_infix (GString *out, const VtSyntax *node)
{
  print_child (out, "", node, 0);
  for (guint i = 1; i < node->n_children; i++)
    {
      if (node->kind == VT_SYNTAX_ARITHMETIC)
        g_string_append_printf (out, " %c", node->word[i - 1]);
      else
        g_string_append_printf (out, " %s", node->word);
      print_child (out, " ", node, i);
    }
}

static void
print (GString *out, const VtSyntax *node)
{
  if (node->text != NULL)
    {
      g_string_append_len (out, node->start, node->end - node->start);
      return;
    }

  switch (node->kind)
    {
    case VT_SYNTAX_FILE:
      PRINT_CHILDREN (out, node, "", "\n");
      g_string_append_c (out, '\n');
      break;
    case VT_SYNTAX_RULE:
      g_string_append (out, node->word);
      PRINT_CHILDREN (out, node, " ", " then ");
      break;
    case VT_SYNTAX_PARAM:
      g_string_append_printf (out, "param %s", node->word);
      PRINT_CHILDREN (out, node, " = ", " in ", "..");
      break;
    case VT_SYNTAX_LET:
      g_string_append_printf (out, "let %s", node->word);
      PRINT_CHILDREN (out, node, " = ");
      break;
    case VT_SYNTAX_PLACE:
      g_string_append_printf (out, "place %s", node->word);
      PRINT_CHILDREN (out, node, " = within ", " of ", " ");
      break;
    case VT_SYNTAX_CLAUSE:
      print_clause (out, node);
      break;
    case VT_SYNTAX_TARGET:
      g_string_append (out, node->word);
      PRINT_CHILDREN (out, node, node->n_children == 1 ? " near " : " between ", " and ");
      break;
    case VT_SYNTAX_LABEL:
      g_string_append_printf (out, "\"%s\"", node->word);
      break;
    case VT_SYNTAX_NUMBER:
      g_string_append (out, vt_number_text (node->number).text);
      break;
    case VT_SYNTAX_SENSOR:
    case VT_SYNTAX_FUNCTION:
      g_string_append (out, node->word);
      PRINT_CHILDREN (out, node, "(", ", ");
      g_string_append (out, node->n_children > 0 ? ")" : "");
      break;
    case VT_SYNTAX_ARITHMETIC:
    case VT_SYNTAX_COMPARISON:
    case VT_SYNTAX_LOGIC:
      print_infix (out, node);
      break;
    default:
      g_string_append (out, node->word);
      PRINT_CHILDREN (out, node, get_precedence (node) == BINDS_NEGATION ? "" : " ");
    }
}

char *
vt_syntax_to_string (const VtSyntax *node)
{
  GString *out = g_string_new (NULL);

  print (out, node);
  return g_string_free (out, FALSE);
}

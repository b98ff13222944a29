/* Changes to a text that leave it well-formed, and so get past a parser to what lies behind it:
 * one number for another, and lines repeated or dropped. */

#include <glib.h>

#include "fuzz.h"

/* Where arithmetic and geometry go wrong: at nothing, at a hair, and at each limit. */
static const double steps[] = { 0, 1e-300, 1e-9, 1e-6, 1e-4, 0.01, 0.4, 0.5, 0.8, 1, 2, 10, 1000 };
static const double extremes[] = { 0, 1, 1e-3, 1e3, 1e4, 1e6, 0x1p31, 0x1p32, 0x1p53, 1e308 };

#define PICK(random, values) ((values)[g_rand_int_range (random, 0, G_N_ELEMENTS (values))])

/* The first number from a random place on; of no length if there is none. */
static gsize
find_number (const GString *text, GRand *random, gsize *length)
{
  gsize start = g_rand_int_range (random, 0, text->len);

  start += strcspn (text->str + start, G_CSET_DIGITS);
  while (start > 0 && g_ascii_isdigit (text->str[start - 1]))
    start--;
  *length = strspn (text->str + start, G_CSET_DIGITS ".e-");
  return start;
}

static void
change_number (GString *text, GRand *random)
{
  gsize length, start = find_number (text, random, &length), other_length;
  const char *other = text->str + find_number (text, random, &other_length);
  double value = g_ascii_strtod (g_rand_boolean (random) ? text->str + start : other, NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_rand_int_range (random, 0, 6) == 0)
    value = PICK (random, extremes);
  if (g_rand_boolean (random))
    {
      double step = PICK (random, steps);

      value += g_rand_boolean (random) ? step : -step;
    }
  g_string_erase (text, start, length);
  g_string_insert (text, start, g_ascii_formatd (digits, sizeof digits, "%.16g", value));
}

static void
change_line (GString *text, GRand *random)
{
  gsize start = g_rand_int_range (random, 0, text->len), length;

  while (start > 0 && text->str[start - 1] != '\n')
    start--;
  length = MIN (strcspn (text->str + start, "\n") + 1, text->len - start);
  if (g_rand_boolean (random))
    g_string_insert_len (text, start, text->str + start, length);
  else
    g_string_erase (text, start, length);
}

size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new_len ((const char *) data, size);

  if (size == 0 || memchr (data, '\0', size) != NULL || g_rand_boolean (random))
    return LLVMFuzzerMutate (data, size, max_size);
  if (g_rand_int_range (random, 0, 4) == 0)
    change_line (text, random);
  else
    change_number (text, random);
  size = MIN (text->len, max_size);
  memcpy (data, text->str, size);
  return size;
}

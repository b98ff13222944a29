/* A binary min-heap: a queue that gives back the item with the least key first. */
#pragma once

#include <glib.h>

typedef struct
{
  double key;
  guint32 item;
} VtHeapEntry;

/* All zeros is an empty heap. */
typedef struct
{
  VtHeapEntry *entries;
  guint count, capacity;
} VtHeap;

static inline void
vt_heap_clear (VtHeap *heap)
{
  g_free (heap->entries);
  *heap = (VtHeap){ 0 };
}

/* Puts @entry in the gap at @place, or as far above it as its key belongs. */
static inline void
vt_heap_raise (VtHeap *heap, guint place, VtHeapEntry entry)
{
  for (; place > 0 && entry.key < heap->entries[(place - 1) / 2].key; place = (place - 1) / 2)
    heap->entries[place] = heap->entries[(place - 1) / 2];
  heap->entries[place] = entry;
}

static inline void
vt_heap_push (VtHeap *heap, double key, guint32 item)
{
  if (G_UNLIKELY (heap->count == heap->capacity))
    {
      heap->capacity = MAX (2 * heap->capacity, 256);
      heap->entries = g_renew (VtHeapEntry, heap->entries, heap->capacity);
    }
  vt_heap_raise (heap, heap->count++, (VtHeapEntry){ key, item });
}

static inline VtHeapEntry
vt_heap_pop (VtHeap *heap)
{
  g_assert (heap->count > 0);

  VtHeapEntry *entries = heap->entries, least = entries[0];
  guint count = --heap->count, gap = 0;

  for (guint child = 1; child < count; child = 2 * gap + 1)
    {
      child += entries[child + 1].key < entries[child].key;
      entries[gap] = entries[child];
      gap = child;
    }
  if (gap < count)
    vt_heap_raise (heap, gap, entries[count]);
  return least;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VtHeap, vt_heap_clear)

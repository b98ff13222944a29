#include "navigation/vt-workspace.h"

#define MEMO_BITS 12

static void
workspace_free (gpointer data)
{
  VtWorkspace *workspace = data;

  vt_expansion_clear (&workspace->expansion);
  g_free (workspace->starts.items);
  g_free (workspace->ends.items);
  vt_heap_clear (&workspace->heap);
  g_free (workspace->visits);
  g_free (workspace->hub_distances);
  vt_path_clear (&workspace->path);
  g_free (workspace->memos);
  g_free (workspace);
}

VtWorkspace *
vt_workspace_get (void)
{
  static GPrivate key = G_PRIVATE_INIT (workspace_free);
  VtWorkspace *workspace = g_private_get (&key);

  if (G_UNLIKELY (workspace == NULL))
    {
      workspace = g_new0 (VtWorkspace, 1);
      g_private_set (&key, workspace);
    }
  return workspace;
}

void
vt_workspace_begin_search (VtWorkspace *workspace, guint n_corners)
{
  if (n_corners > workspace->n_visits || workspace->stamp == G_MAXUINT32)
    {
      g_free (workspace->visits);
      workspace->visits = g_new0 (VtVisit, n_corners);
      workspace->n_visits = n_corners;
      workspace->stamp = 0;
    }
  workspace->stamp++;
  workspace->heap.count = 0;
}

double *
vt_workspace_get_hub_distances (VtWorkspace *workspace, guint n_hubs)
{
  if (G_UNLIKELY (n_hubs > workspace->n_hubs))
    {
      workspace->hub_distances = g_renew (double, workspace->hub_distances, n_hubs);
      while (workspace->n_hubs < n_hubs)
        workspace->hub_distances[workspace->n_hubs++] = INFINITY;
    }
  return workspace->hub_distances;
}

VtPathMemo *
vt_workspace_find_memo (VtWorkspace *workspace, VtPoint from, VtPoint to)
{
  union
  {
    double number;
    guint64 bits;
  } key = { from.x + G_PI * from.y + G_E * to.x + G_SQRT2 * to.y };

  if (G_UNLIKELY (workspace->memos == NULL))
    workspace->memos = g_new0 (VtPathMemo, 1 << MEMO_BITS);
  return &workspace->memos[key.bits * 0x9e3779b97f4a7c15u >> (64 - MEMO_BITS)];
}

#include "navigation/vt-workspace.h"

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

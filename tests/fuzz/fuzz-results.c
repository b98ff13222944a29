/* Results files, as `merge` reads them and reports on them. */
#include "experiment/vt-archive.h"
#include "fuzz.h"
#include "kinds/vt-kinds.h"
#include "report/vt-report.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (data, size, NULL);
  g_autoptr (VtArchive) archive = vt_archive_new (vt_kinds);
  VtPlan *plan = NULL;

  if (vt_archive_read_stream (archive, stream, "fuzz.csv", NULL, NULL))
    plan = vt_archive_merge (archive, NULL);
  if (plan != NULL)
    {
      g_autoptr (VtBatch) batch = vt_batch_new (plan);
      g_autoptr (VtResults) results = NULL;

      vt_archive_fill_batch (archive, batch, NULL, NULL, NULL);
      results = vt_batch_get_results (batch);
      g_assert_cmpuint (results->rounds, >, 0);
      g_ptr_array_unref (vt_report_list_tables (results));
      json_object_unref (vt_report_to_json (results));
    }
  return 0;
}

#include "qf-examples.h"

#include "qf-read.h"

QfProblem *
qf_example_load (const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/quadflip/Quadflip/examples/", name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (QfReadResult) reading = bytes != NULL ? qf_read_bytes (bytes, NULL, NULL) : NULL;

  return reading != NULL ? qf_read_result_to_problem (reading, NULL, NULL) : NULL;
}

#pragma once

#include "qf-read-result.h"

/* Stores bytes and grids in a group of a GKeyFile. Short text goes under the key Text, where a
 * person can read it. Anything else goes under Packed, as gzip in Base64. */

void qf_payload_put (GKeyFile *keys, const char *group, GBytes *bytes);
/* A large grid is stored as PBM, which is an eighth of the size of its text. */
void qf_payload_put_grid (GKeyFile *keys, const char *group, const QfGrid *cells);
void qf_payload_put_problem (GKeyFile *keys, const char *group, const QfProblem *problem);
/* Estimates the decompressed size of a stored grid or problem. For a large grid it is an upper
 * bound. */
gsize qf_payload_measure_grid (const QfGrid *cells);

/* Reads a string from the key file. Fails if it is absent or malformed. */
char *qf_payload_get_string (GKeyFile *keys, const char *group, const char *key, GError **error);
/* Reads stored bytes, and subtracts their size from @budget. Fails with QF_ERROR_LIMIT if the size
 * exceeds @budget. */
GBytes *qf_payload_get (GKeyFile *keys, const char *group, gsize *budget, QfControl *control,
                        GError **error);
QfGrid *qf_payload_get_grid (GKeyFile *keys, const char *group, gsize *budget, QfControl *control,
                             GError **error);
/* Reads a stored problem into @reading, which must be zeroed. */
gboolean qf_payload_get_reading (GKeyFile *keys, const char *group, gsize *budget,
                                 QfReadResult *reading, QfControl *control, GError **error);

#pragma once

#include "qf-reading.h"

/* Bytes and grids within a group of a key file. Short text stands under the key Text, where a
 * person can read it. Anything else is under Packed, as gzip in Base64. */

void qf_payload_put (GKeyFile *keys, const char *group, GBytes *bytes);
/* A large grid is put as PBM, which is an eighth of its text. */
void qf_payload_put_grid (GKeyFile *keys, const char *group, const QfGrid *cells);
void qf_payload_put_problem (GKeyFile *keys, const char *group, const QfProblem *problem);
/* About as many bytes as either unpacks to, and for a large grid no fewer. */
gsize qf_payload_measure_grid (const QfGrid *cells);

/* Any string of the file. Fails if it is absent or malformed. */
char *qf_payload_get_string (GKeyFile *keys, const char *group, const char *key, GError **error);
/* Takes the size of the result from @budget, and fails with QF_ERROR_LIMIT past that. */
GBytes *qf_payload_get (GKeyFile *keys, const char *group, gsize *budget, QfControl *control,
                        GError **error);
QfGrid *qf_payload_get_grid (GKeyFile *keys, const char *group, gsize *budget, QfControl *control,
                             GError **error);
/* For a problem. @reading starts as zeros. */
gboolean qf_payload_get_reading (GKeyFile *keys, const char *group, gsize *budget,
                                 QfReading *reading, QfControl *control, GError **error);

#pragma once

#include "qf-read.h"
#include "qf-test.h"

/* Input for the readers' tests. */

#define QF_TEST_ENDLESS G_MAXINT64

/* @head and then @n_repeats of @body, made as it is read, in pieces of at most @chunk bytes. */
GInputStream *qf_test_input_new (GBytes *head, const char *body, gint64 n_repeats, gsize chunk);
/* How many bytes were read from such a stream. */
gint64 qf_test_input_get_offset (GInputStream *input);

GBytes *qf_test_bytes (const char *text);

/* Reads @bytes whole and in tiny pieces, and asserts that the outcome is the same. */
QfReadResult *qf_test_read (GBytes *bytes, GError **error);
QfReadResult *qf_test_read_text (const char *text, GError **error);

#define qf_assert_contains(text, part)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr (text, part) == NULL)                                                               \
      g_assert_cmpstr (text, ==, part);                                                            \
  }                                                                                                \
  G_STMT_END

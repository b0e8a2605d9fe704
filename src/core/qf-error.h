#pragma once

#include <glib.h>

/* The errors in a user's input. A problem without a solution is a result, not an error. */
#define QF_ERROR (qf_error_quark ())

typedef enum
{
  QF_ERROR_SIZE,   /* within the limits, but not a size that the puzzle has */
  QF_ERROR_LIMIT,  /* past a stated limit */
  QF_ERROR_SYNTAX, /* text or a picture that is not understood */
  QF_ERROR_USAGE,  /* a request that makes no sense, such as rules for SLIKAR */
} QfError;

GQuark qf_error_quark (void);

#pragma once

#include <glib.h>

/* The errors in a user's input. A problem without a solution is a result, not an error. */
#define QF_ERROR (qf_error_quark ())

typedef enum
{
  QF_ERROR_SIZE,   /* within the limits, but not a valid size for the puzzle */
  QF_ERROR_LIMIT,  /* exceeds a documented limit */
  QF_ERROR_SYNTAX, /* text or a picture that cannot be parsed */
  QF_ERROR_USAGE,  /* an invalid request, such as rules for SLIKAR */
} QfError;

GQuark qf_error_quark (void);

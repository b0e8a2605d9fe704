#pragma once

#include <stdbool.h>
#include <stdint.h>

/* What Quadflip and its supervisor say to each other. The supervisor knows only the C library. */

typedef enum
{
  QF_SUPERVISOR_INPUT,
  QF_SUPERVISOR_OUTPUT,
  QF_SUPERVISOR_ERRORS,
  QF_SUPERVISOR_CHANNEL, /* a socket; its end of file tells the supervisor to end the program */
  QF_SUPERVISOR_N_FDS,
} QfSupervisorFd;

/* What waits on the channel when the supervisor starts. Zero is no limit. */
typedef struct
{
  int64_t max_memory_bytes;
  int64_t max_file_bytes;
} QfSupervisorOrders;

/* What it sends back when nothing is running any more. */
typedef struct
{
  int start_errno; /* why the program could not start, or 0 */
  int wait_status;
  bool left_children;
  double seconds;     /* of processor time, in all its processes */
  int64_t peak_bytes; /* resident, in the largest of them */
} QfSupervisorReport;

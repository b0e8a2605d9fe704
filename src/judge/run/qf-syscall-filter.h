#pragma once

#include "qf-confinement.h"

/* Fills in the seccomp filters of @settings for a program of @role. Sets errno on failure. */
gboolean qf_syscall_filter_fill (QfSupervisorSettings *settings, QfProcessRole role);

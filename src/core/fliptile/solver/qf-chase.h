#pragma once

#include "qf-system.h"

/* For a rectangle under the plain reach, without holes or wrapping. */
QfSystem *qf_system_new_chased (QfSize size);

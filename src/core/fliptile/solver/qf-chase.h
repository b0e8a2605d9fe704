#pragma once

#include "qf-system.h"

/* The linear system of a rectangle under the contest's rules, solved by chasing the lights. */
QfSystem *qf_system_new_chased (QfSize size);

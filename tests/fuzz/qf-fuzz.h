#pragma once

#include <stdint.h>

#include "qf-read.h"

/* Each fuzz-*.c defines this, and aborts if a reader breaks a promise on these bytes. libFuzzer
 * calls it with -Dfuzz=true; in every build, replay.c calls it with the seeds. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* Reads bytes that are no picture for gdk-pixbuf, whose decoders have fuzzers of their own. Asserts
 * that a refusal has a cause, and that what is read comes back the same once it is written. */
void qf_fuzz_read (const char *start, const uint8_t *data, size_t size);

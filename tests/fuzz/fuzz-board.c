#include "qf-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  qf_fuzz_read ("quadflip-board ", data, size);
  return 0;
}

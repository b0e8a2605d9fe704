#include "qf-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  qf_fuzz_read ("P", data, size);
  return 0;
}

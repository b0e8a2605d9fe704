#include "qf-cpu.h"

static int level_cap = QF_CPU_AVX512;

static QfCpuLevel
supported_level (void)
{
#ifdef __x86_64__
  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("bmi2"))
    return QF_CPU_BASELINE;
  if (!__builtin_cpu_supports ("avx512bw") || !__builtin_cpu_supports ("avx512vl"))
    return QF_CPU_AVX2;
  return QF_CPU_AVX512;
#else
  return QF_CPU_BASELINE;
#endif
}

QfCpuLevel
qf_cpu_get_level (void)
{
  QfCpuLevel supported = supported_level ();
  QfCpuLevel cap = g_atomic_int_get (&level_cap);

  return MIN (supported, cap);
}

gboolean
qf_cpu_cap_level (QfCpuLevel level)
{
  g_atomic_int_set (&level_cap, level);
  return level <= supported_level ();
}

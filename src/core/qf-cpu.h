#pragma once

#include <glib.h>

/* Fast code is written once, with vector extensions, and compiled for each instruction set. The
 * choice is made here at run time, rather than by the loader's ifunc, so that tests can run every
 * path on one machine. */
typedef enum
{
  QF_CPU_BASELINE, /* the compiler's default target: SSE2 on x86-64 */
  QF_CPU_AVX2,
  QF_CPU_AVX512,
} QfCpuLevel;

/* Returns the highest level that this processor supports, or the limit set by
 * qf_cpu_cap_level(). */
QfCpuLevel qf_cpu_get_level (void);

/* Caps the level for the whole process. Returns FALSE if this processor lacks @level. */
gboolean qf_cpu_cap_level (QfCpuLevel level);

/* Marks a function that is compiled again inside each clone that calls it. */
#define QF_INLINE static inline __attribute__ ((always_inline))

#ifdef __x86_64__
#define QF_TARGET_AVX2 __attribute__ ((target ("avx2,bmi2,popcnt")))
#define QF_TARGET_AVX512 __attribute__ ((target ("avx512f,avx512bw,avx512vl,bmi2,popcnt")))
#else
#define QF_TARGET_AVX2
#define QF_TARGET_AVX512
#endif

/* Defines `static void name parameters`, which runs the QF_INLINE function name##_body as compiled
 * for the present level. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments bring their own. */
#define QF_DEFINE_CLONES(name, parameters, arguments)                                              \
  QF_TARGET_AVX2 static void name##_avx2 parameters { name##_body arguments; }                     \
  QF_TARGET_AVX512 static void name##_avx512 parameters { name##_body arguments; }                 \
  static void name parameters                                                                      \
  {                                                                                                \
    QfCpuLevel cpu_level = qf_cpu_get_level ();                                                    \
                                                                                                   \
    if (cpu_level == QF_CPU_AVX512)                                                                \
      name##_avx512 arguments;                                                                     \
    else if (cpu_level == QF_CPU_AVX2)                                                             \
      name##_avx2 arguments;                                                                       \
    else                                                                                           \
      name##_body arguments;                                                                       \
  }
/* NOLINTEND(bugprone-macro-parentheses) */

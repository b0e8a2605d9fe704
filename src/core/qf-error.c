#include "qf-error.h"

G_DEFINE_QUARK (qf_error_quark, qf_error)

#pragma once

#include "qf-input.h"
#include "qf-reading.h"

/* Reads text of any kind. If that is refused, it looks at the whole of it for other people's
 * notations, and says what it may be, or reads it so if @notation allows a guess. */
gboolean qf_read_text (QfInput *input, const QfNotation *notation, QfReading *reading,
                       GError **error);

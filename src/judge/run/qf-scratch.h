#pragma once

#include <glib.h>

/* The absolute path of a new temporary folder, which goes with all that is in it when it is freed
 * or Quadflip exits. */
typedef char QfScratch;

QfScratch *qf_scratch_new (GError **error);
void qf_scratch_free (QfScratch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfScratch, qf_scratch_free)

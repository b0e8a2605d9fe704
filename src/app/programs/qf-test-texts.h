#pragma once

#include <adwaita.h>

#include "qf-attempt.h"
#include "qf-build.h"

/* What went into a run and came out of it, as text that can be copied. */
#define QF_TYPE_TEST_TEXTS (qf_test_texts_get_type ())
G_DECLARE_FINAL_TYPE (QfTestTexts, qf_test_texts, QF, TEST_TEXTS, AdwBin)

/* Shows the @refusal if there is one, and else the @attempt. Both may be NULL. */
void qf_test_texts_show (QfTestTexts *self, const QfAttempt *attempt, const QfBuild *refusal);
/* Offers a way back to the table, with the action "results.back". */
void qf_test_texts_set_alone (QfTestTexts *self, gboolean alone);

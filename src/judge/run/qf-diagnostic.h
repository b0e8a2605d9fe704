#pragma once

#include <glib.h>

/* The place in a source that the error output of a compiler or a crashed program points to. */
typedef struct
{
  int line;     /* counted from 1; or 0 if the output names none */
  char *code;   /* that line, without its indentation; or NULL */
  char *report; /* the sanitizer's finding, such as "index 15 out of bounds for type 'int [15]'"; or
                   NULL */
  gsize offset; /* where that report starts in the output */
} QfDiagnostic;

/* Fills in @self from @errors, which refer to the file at @source by its base name. Blocks. */
void qf_diagnostic_init (QfDiagnostic *self, GBytes *errors, const char *source);
void qf_diagnostic_clear (QfDiagnostic *self);

/* Frees @sentence, and returns it followed by “Look at line N.” if the line is known. */
char *qf_diagnostic_extend_sentence (const QfDiagnostic *self, char *sentence);

/* Removes the C library's frames from the stack traces that a sanitizer wrote in @errors. */
void qf_hide_library_frames (GString *errors);

#pragma once

#include <glib.h>

/* What the last words of a compiler or a program say about its source. */
typedef struct
{
  int line;     /* the line at fault, from 1; or 0 */
  char *code;   /* that line, without its indentation; or NULL */
  char *report; /* what a sanitizer found, "index 15 out of bounds for type 'int [15]'"; or NULL */
  gsize offset; /* where in the errors that report starts */
} QfBlame;

/* Fills in @self from @errors, which know the file at @source by its name alone. Blocks. */
void qf_blame_init (QfBlame *self, GBytes *errors, const char *source);
void qf_blame_clear (QfBlame *self);

/* Takes @sentence, and adds another that points to the line if there is one. */
char *qf_blame_extend_sentence (const QfBlame *self, char *sentence);

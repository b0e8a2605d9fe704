#pragma once

#include "qf-coset.h"
#include "qf-problem.h"

/* A board's size and rules as a linear system over GF(2), ready for any colouring of its tiles.
 * Sets of tiles are strings of bits in reading order. It never changes, so threads may share it.
 *
 * A quiet pattern is a set of flips that changes nothing. An invariant is a set of tiles of which
 * every flip turns an even number. */
typedef struct _QfSystem QfSystem;

struct _QfSystem
{
  int ref_count; /* atomic; counted here, where ThreadSanitizer can see it, not in a GRcBox */
  gsize n_cells;
  int nullity;      /* the size of a basis of the quiet patterns */
  int n_invariants; /* and of one of the invariants */

  /* Writes into the blank @result flips that turn just @tiles, and that suit a QfCoset as its
   * origin. Where there are none, returns FALSE and writes an invariant that meets @tiles oddly. */
  gboolean (*solve) (const QfSystem *self, const guint64 *tiles, guint64 *result);
  /* The basis of the quiet patterns. Its first argument is the system. */
  QfBasisFunc add_quiet;
  /* Adds invariant number @index of the basis to @sum. */
  void (*add_invariant) (const QfSystem *self, int index, guint64 *sum);

  /* Frees what the system owns. Each kind is a larger struct that starts with this one. */
  void (*clear) (QfSystem *self);
};

QfSystem *qf_system_ref (QfSystem *self);
void qf_system_unref (QfSystem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSystem, qf_system_unref)

/* Between a grid and its cells in reading order. @bits is blank, and has a spare word. */
void qf_system_pack (const QfGrid *grid, guint64 *bits);
QfGrid *qf_system_unpack (const guint64 *bits, QfSize size);

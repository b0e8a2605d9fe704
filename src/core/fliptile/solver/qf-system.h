#pragma once

#include "qf-coset.h"
#include "qf-problem.h"

/* A board's size and rules as a linear system over GF(2), which solves any pattern of tiles. A set
 * of tiles is a bit string in reading order. It is immutable, so threads may share it.
 *
 * A quiet pattern is a set of flips that changes nothing. An invariant is a set of tiles of which
 * every flip changes an even number. */
typedef struct _QfSystem QfSystem;

struct _QfSystem
{
  int ref_count; /* atomic; not a GRcBox, whose counting ThreadSanitizer cannot see */
  gsize n_cells;
  int nullity;      /* the dimension of the space of flip sets that change nothing */
  int n_invariants; /* the size of a basis of the invariants */

  /* Writes flips that change exactly @tiles to the zeroed @result, in the form that a QfCoset needs
   * for its origin. If no such flips exist, returns FALSE and writes an invariant that contains an
   * odd number of @tiles. */
  gboolean (*solve) (const QfSystem *self, const guint64 *tiles, guint64 *result);
  /* Adds basis vectors of the quiet patterns (flip sets that change nothing). Its first argument is
   * the system. */
  QfBasisFunc add_quiet;
  /* Adds invariant number @index of the basis to @sum. */
  void (*add_invariant) (const QfSystem *self, int index, guint64 *sum);
  /* Each invariant of the basis has a unique tile that is in no other. For each invariant that
   * contains an odd number of @tiles, adds its unique tile to @sum. Changing those tiles makes the
   * board solvable. */
  void (*add_repair) (const QfSystem *self, const guint64 *tiles, guint64 *sum);

  /* Frees what the system owns. Each implementation is a larger struct that starts with a
   * QfSystem. */
  void (*clear) (QfSystem *self);
};

QfSystem *qf_system_ref (QfSystem *self);
void qf_system_unref (QfSystem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSystem, qf_system_unref)

/* Convert between a grid and a bit string of its cells in reading order. For packing, @bits must be
 * zeroed and have one extra word. */
void qf_system_pack (const QfGrid *grid, guint64 *bits);
QfGrid *qf_system_unpack (const guint64 *bits, QfSize size);

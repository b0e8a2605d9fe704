#pragma once

#include "qf-grid.h"
#include "qf-states.h"
#include "qf-types.h"

/* The meaning of a mark on a cell. The rendering code decides how the mark looks. */
typedef enum
{
  QF_MARK_SHOULD_BE_BLACK, /* white here, but black in the compared picture */
  QF_MARK_SHOULD_BE_WHITE, /* black here, but white in the compared picture */
  QF_MARK_UNPAINTED,       /* not painted yet at this step, or missing from the answer */
  QF_MARK_FLIP,            /* flipped by the answer, or by both compared answers */
  QF_MARK_FLIP_ONLY_HERE,  /* flipped by the answer, but not by the other */
  QF_MARK_FLIP_ONLY_THERE, /* flipped only by the other answer */
  QF_MARK_FAULT,           /* a cell that the verdict refers to; drawn over other marks */
  QF_MARK_PROOF,           /* in the pattern that proves a board impossible */
  QF_MARK_REMEDY,          /* changing this one tile would make the board solvable */
  QF_MARK_HINT,            /* the flip to make next, or the one just made in the steps */
  QF_MARK_CHANGED,         /* differs from the previous equally good answer */
  QF_MARK_REACH,           /* would be changed by the flip under the pointer */
} QfMark;

typedef struct
{
  QfMark mark;
  QfGrid *cells;
  gint64 count;
  char *label; /* the layer's line in the legend, or NULL */
} QfMarkLayer;

typedef enum
{
  QF_OUTLINE_DIVISION, /* the square is cut into quadrants: a cross, finer for smaller squares */
  QF_OUTLINE_WHITE_SQUARE, /* the painter fills the square with white */
  QF_OUTLINE_BLACK_SQUARE,
  QF_OUTLINE_FAULT,   /* the square that a verdict refers to */
  QF_OUTLINE_SUBJECT, /* the square that is being explained */
  QF_OUTLINE_SELECTION,
  QF_OUTLINE_POINTER,
  QF_OUTLINE_CURSOR,
  QF_OUTLINE_IDLE_CURSOR, /* the cursor while the canvas does not have the focus */
  QF_OUTLINE_VIEW,        /* in the minimap: the part of the grid that is in view */
} QfOutlineKind;

typedef struct
{
  QfOutlineKind kind;
  QfRect rect;
} QfOutline;

/* One picture of a grid, as plain data: cells, with layers of marks and outlines drawn over them in
 * order. It is immutable once shared. */
typedef struct
{
  char *title;
  QfCellStyle style;
  QfGrid *cells;
  QfStates states;
  QfGrid *holes;    /* or NULL */
  QfGrid *wired;    /* the cells with custom wires, or NULL; a wired hole is a lever */
  GArray *layers;   /* of QfMarkLayer */
  GArray *outlines; /* of QfOutline */

  GHashTable *summaries; /* maps a QfGrid to its precomputed QfGridSummary; or NULL */
} QfDiagram;

/* A diagram of @cells, with the cell style and the holes of @problem. */
QfDiagram *qf_diagram_new (const QfProblem *problem, const QfGrid *cells, const char *title);
/* Returns a copy that the caller may add to. The grids are shared with @self. */
QfDiagram *qf_diagram_copy (const QfDiagram *self);
/* These two functions accept NULL, since a scene's diagrams are optional. */
QfDiagram *qf_diagram_ref (const QfDiagram *self);
void qf_diagram_unref (QfDiagram *self);

void qf_diagram_add_layer (QfDiagram *self, QfMark mark, const QfGrid *cells, const char *label);
void qf_diagram_add_outline (QfDiagram *self, QfOutlineKind kind, QfRect rect);

/* The topmost layer with a label that marks @cell, or NULL. */
const QfMarkLayer *qf_diagram_find_layer (const QfDiagram *self, QfCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfDiagram, qf_diagram_unref)

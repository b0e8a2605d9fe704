#include "qf-diagram.h"

#include "qf-problem.h"
#include "qf-puzzle-table.h"

static void
layer_clear (gpointer data)
{
  QfMarkLayer *layer = data;

  qf_grid_unref (layer->cells);
  g_free (layer->label);
}

static QfDiagram *
diagram_new (const char *title, QfCellStyle style, const QfGrid *cells, const QfGrid *holes)
{
  QfDiagram *self = g_atomic_rc_box_new0 (QfDiagram);

  self->title = g_strdup (title);
  self->style = style;
  self->cells = qf_grid_ref (cells);
  self->holes = qf_grid_ref (holes);
  self->layers = g_array_new (FALSE, FALSE, sizeof (QfMarkLayer));
  self->outlines = g_array_new (FALSE, FALSE, sizeof (QfOutline));
  g_array_set_clear_func (self->layers, layer_clear);
  return self;
}

QfDiagram *
qf_diagram_new (const QfProblem *problem, const QfGrid *cells, const char *title)
{
  QfDiagram *self = diagram_new (title, problem->puzzle->cell_style, cells, problem->holes);

  self->states = problem->states;
  self->wired = qf_grid_ref (problem->wired);
  return self;
}

static void
append_layer (QfDiagram *self, QfMark mark, const QfGrid *cells, gint64 count, const char *label)
{
  QfMarkLayer layer = { mark, qf_grid_ref (cells), count, g_strdup (label) };

  g_array_append_val (self->layers, layer);
}

QfDiagram *
qf_diagram_copy (const QfDiagram *self)
{
  QfDiagram *copy = diagram_new (self->title, self->style, self->cells, self->holes);

  copy->states = self->states;
  copy->wired = qf_grid_ref (self->wired);
  for (guint i = 0; i < self->layers->len; i++)
    {
      const QfMarkLayer *layer = &g_array_index (self->layers, QfMarkLayer, i);

      append_layer (copy, layer->mark, layer->cells, layer->count, layer->label);
    }
  g_array_append_vals (copy->outlines, self->outlines->data, self->outlines->len);
  if (self->summaries != NULL)
    copy->summaries = g_hash_table_ref (self->summaries);
  return copy;
}

QfDiagram *
qf_diagram_ref (const QfDiagram *self)
{
  return self != NULL ? g_atomic_rc_box_acquire ((QfDiagram *) self) : NULL;
}

static void
diagram_clear (gpointer data)
{
  QfDiagram *self = data;

  g_free (self->title);
  qf_grid_unref (self->cells);
  qf_grid_unref (self->holes);
  qf_grid_unref (self->wired);
  g_array_unref (self->layers);
  g_array_unref (self->outlines);
  g_clear_pointer (&self->summaries, g_hash_table_unref);
}

void
qf_diagram_unref (QfDiagram *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, diagram_clear);
}

void
qf_diagram_add_layer (QfDiagram *self, QfMark mark, const QfGrid *cells, const char *label)
{
  /* One cell may be flipped several times. */
  gint64 count = mark == QF_MARK_FLIP ? qf_grid_sum (cells) : qf_grid_count (cells);

  append_layer (self, mark, cells, count, label);
}

void
qf_diagram_add_outline (QfDiagram *self, QfOutlineKind kind, QfRect rect)
{
  QfOutline outline = { kind, rect };

  g_array_append_val (self->outlines, outline);
}

const QfMarkLayer *
qf_diagram_find_layer (const QfDiagram *self, QfCell cell)
{
  for (guint i = self->layers->len; i > 0; i--)
    {
      const QfMarkLayer *layer = &g_array_index (self->layers, QfMarkLayer, i - 1);

      if (layer->label != NULL && qf_grid_get (layer->cells, cell))
        return layer;
    }
  return NULL;
}

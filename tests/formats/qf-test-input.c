#include "qf-test-input.h"

#include <string.h>

#define QF_TYPE_TEST_INPUT (qf_test_input_get_type ())
G_DECLARE_FINAL_TYPE (QfTestInput, qf_test_input, QF, TEST_INPUT, GInputStream)

struct _QfTestInput
{
  GInputStream parent_instance;
  GBytes *head;
  char *body;
  gsize body_length;
  gint64 n_repeats;
  gsize chunk;
  gint64 offset;
};

G_DEFINE_FINAL_TYPE (QfTestInput, qf_test_input, G_TYPE_INPUT_STREAM)

/* The bytes that come next, as far as the end of the head or of one body. */
static const char *
peek (QfTestInput *self, gsize *length)
{
  gsize head_length;
  const char *head = g_bytes_get_data (self->head, &head_length);
  gsize past_head = self->offset - head_length;

  *length = 0;
  if ((gsize) self->offset < head_length)
    {
      *length = head_length - self->offset;
      return head + self->offset;
    }
  if (self->body_length == 0 || (gint64) (past_head / self->body_length) >= self->n_repeats)
    return NULL;

  *length = self->body_length - past_head % self->body_length;
  return self->body + past_head % self->body_length;
}

static gssize
qf_test_input_read (GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable,
                    GError **error)
{
  QfTestInput *self = QF_TEST_INPUT (stream);
  gsize wanted = MIN (count, self->chunk);
  gsize n_read = 0;
  const char *next;
  gsize length;

  while (n_read < wanted && (next = peek (self, &length)) != NULL)
    {
      length = MIN (length, wanted - n_read);
      memcpy ((char *) buffer + n_read, next, length);
      n_read += length;
      self->offset += length;
    }
  return n_read;
}

static void
qf_test_input_finalize (GObject *object)
{
  QfTestInput *self = QF_TEST_INPUT (object);

  g_bytes_unref (self->head);
  g_free (self->body);
  G_OBJECT_CLASS (qf_test_input_parent_class)->finalize (object);
}

static void
qf_test_input_class_init (QfTestInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_test_input_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = qf_test_input_read;
}

static void
qf_test_input_init (QfTestInput *self)
{
}

GInputStream *
qf_test_input_new (GBytes *head, const char *body, gint64 n_repeats, gsize chunk)
{
  QfTestInput *self = g_object_new (QF_TYPE_TEST_INPUT, NULL);

  self->head = g_bytes_ref (head);
  self->body = g_strdup (body);
  self->body_length = strlen (body);
  self->n_repeats = n_repeats;
  self->chunk = chunk;
  return G_INPUT_STREAM (self);
}

gint64
qf_test_input_get_offset (GInputStream *input)
{
  return QF_TEST_INPUT (input)->offset;
}

GBytes *
qf_test_bytes (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

static void
assert_same_reading (const QfReadResult *a, const QfReadResult *b)
{
  g_assert_nonnull (b);
  g_assert_true (a->puzzle == b->puzzle);
  g_assert_cmpint (a->format, ==, b->format);
  g_assert_cmpint (a->has_header, ==, b->has_header);
  g_assert_cmpint (a->lossy, ==, b->lossy);
  g_assert_true (qf_grid_equal (a->cells, b->cells));
  g_assert_true (qf_rules_equal (&a->rules, &b->rules));
}

QfReadResult *
qf_test_read (GBytes *bytes, GError **error)
{
  static const gsize chunks[] = { 1, 3, 67 };
  QfReadResult *whole = qf_read_bytes (bytes, NULL, error);

  for (gsize i = 0; i < G_N_ELEMENTS (chunks); i++)
    {
      g_autoptr (GInputStream) input = qf_test_input_new (bytes, "", 0, chunks[i]);
      g_autoptr (GError) again = NULL;
      g_autoptr (QfReadResult) pieces = qf_read_stream (input, NULL, &again);

      if (whole != NULL)
        {
          g_assert_no_error (again);
          assert_same_reading (whole, pieces);
          continue;
        }
      g_assert_error (again, (*error)->domain, (*error)->code);
      g_assert_cmpstr (again->message, ==, (*error)->message);
    }
  return whole;
}

QfReadResult *
qf_test_read_text (const char *text, GError **error)
{
  /* The first block is read at once to tell the format, so only text after it comes in pieces. */
  g_autofree char *margin = g_strnfill (16384, '\n');
  g_autofree char *late_text = g_strconcat (margin, text, NULL);
  g_autoptr (GBytes) late_bytes = qf_test_bytes (late_text);
  g_autoptr (GBytes) bytes = qf_test_bytes (text);
  g_autoptr (GError) late_error = NULL;
  g_autoptr (QfReadResult) late = qf_test_read (late_bytes, &late_error);
  QfReadResult *reading = qf_test_read (bytes, error);

  if (reading != NULL)
    assert_same_reading (reading, late);
  else
    g_assert_error (late_error, (*error)->domain, (*error)->code);
  return reading;
}

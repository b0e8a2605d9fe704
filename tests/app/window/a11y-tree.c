#include "a11y-tree.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define STATE_FOCUSABLE (1 << 11)

typedef struct
{
  const char *owner;
  const char *path;
} Address;

/* Returns NULL for an object that has gone in the meantime. */
static GVariant *
call (GDBusConnection *bus, Address address, const char *interface, const char *method,
      GVariant *arguments)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (bus, address.owner, address.path, interface, method, arguments,
                                   NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);

  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

static GDBusConnection *
get_bus (void)
{
  static GDBusConnection *bus;

  if (bus == NULL)
    {
      g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
      g_autoptr (GVariant) address = call (session, (Address){ "org.a11y.Bus", "/org/a11y/bus" },
                                           "org.a11y.Bus", "GetAddress", NULL);

      g_assert_nonnull (address);
      bus = g_dbus_connection_new_for_address_sync (
          g_variant_get_string (address, NULL),
          G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
              G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
          NULL, NULL, NULL);
    }
  return bus;
}

static char *
read_property (Address address, const char *name)
{
  g_autoptr (GVariant) box = call (get_bus (), address, "org.freedesktop.DBus.Properties", "Get",
                                   g_variant_new ("(ss)", ACCESSIBLE, name));
  g_autoptr (GVariant) value = box != NULL ? g_variant_get_variant (box) : NULL;

  return value != NULL ? g_variant_dup_string (value, NULL) : g_strdup ("");
}

static gboolean
get_child (GVariant *children, gsize index, Address *child)
{
  if (children == NULL || index >= g_variant_n_children (children))
    return FALSE;

  g_variant_get_child (children, index, "(&s&o)", &child->owner, &child->path);
  return TRUE;
}

static void
read_branch (GArray *nodes, Address address)
{
  g_autoptr (GVariant) children = call (get_bus (), address, ACCESSIBLE, "GetChildren", NULL);
  g_autoptr (GVariant) role = call (get_bus (), address, ACCESSIBLE, "GetRoleName", NULL);
  A11yNode node = { .name = read_property (address, "Name"),
                    .description = read_property (address, "Description") };
  g_autoptr (GVariant) states = call (get_bus (), address, ACCESSIBLE, "GetState", NULL);
  guint32 first_states = 0;
  guint index = nodes->len;
  Address child;

  if (states != NULL)
    g_variant_get_child (states, 0, "u", &first_states);
  node.focusable = (first_states & STATE_FOCUSABLE) != 0;
  node.role = role != NULL ? g_variant_dup_string (role, NULL) : g_strdup ("");
  g_array_append_val (nodes, node);

  for (gsize i = 0; get_child (children, i, &child); i++)
    read_branch (nodes, child);
  g_array_index (nodes, A11yNode, index).n_descendants = nodes->len - index - 1;
}

static gboolean
belongs_to (Address address, GSubprocess *process)
{
  g_autoptr (GVariant) pid =
      call (get_bus (), (Address){ "org.freedesktop.DBus", "/" }, "org.freedesktop.DBus",
            "GetConnectionUnixProcessID", g_variant_new ("(s)", address.owner));
  const char *identifier = g_subprocess_get_identifier (process);

  g_assert_nonnull (identifier);
  return pid != NULL && g_variant_get_uint32 (pid) == g_ascii_strtoull (identifier, NULL, 10);
}

static void
node_clear (gpointer data)
{
  A11yNode *node = data;

  g_free (node->role);
  g_free (node->name);
  g_free (node->description);
}

GArray *
a11y_read_tree (GSubprocess *process)
{
  Address desktop = { "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root" };
  g_autoptr (GVariant) programs = call (get_bus (), desktop, ACCESSIBLE, "GetChildren", NULL);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (A11yNode));
  Address program;

  g_array_set_clear_func (nodes, node_clear);
  for (gsize i = 0; get_child (programs, i, &program); i++)
    if (belongs_to (program, process))
      read_branch (nodes, program);
  return nodes;
}

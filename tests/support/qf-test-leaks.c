/* GLib gives up its first table of quarks on purpose when it outgrows it, as a program with all our
 * windows does. That leak's stack ends in g_malloc(), so no suppression could tell it from a real
 * one. Remembering the table keeps it reachable. */

#include <stddef.h>

#define FIRST_TABLE_BYTES (2048 * sizeof (char *))

/* It is made when the library is loaded, before anything else of its size. */
static const volatile void *volatile first_table;

void __sanitizer_malloc_hook (const volatile void *memory, size_t size);

void
__sanitizer_malloc_hook (const volatile void *memory, size_t size)
{
  if (size == FIRST_TABLE_BYTES && first_table == NULL)
    first_table = memory;
}

/* GLib deliberately leaks its first table of quarks when the table grows. The stack of that leak
 * holds only malloc() and g_malloc(), so a suppression for it would hide every real leak too. This
 * keeps a pointer to the table instead. */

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

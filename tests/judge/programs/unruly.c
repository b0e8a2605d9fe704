/* A program that misbehaves in the way that its first argument names. Any further arguments are a
 * command that it then becomes.
 *
 * Each process holds a shared lock on the file that QF_TEST_LOCK names. So a test sees when one has
 * started, and can take the lock only once all of them are gone. */

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

/* Even a failed test leaves nothing behind for longer. */
#define LIFE_SECONDS 300
#define HOG_BYTES (80 << 20)

static void
check_in (void)
{
  const char *path = getenv ("QF_TEST_LOCK");
  int fd = path != NULL ? open (path, O_RDONLY) : -1;

  if (fd >= 0 && flock (fd, LOCK_SH) != 0)
    abort ();
}

static void
hang (void)
{
  signal (SIGINT, SIG_IGN);
  signal (SIGTERM, SIG_IGN);
  sleep (LIFE_SECONDS);
  _exit (0);
}

/* One stays in the process group; another leaves it if it is not confined, and has a child of its
 * own. */
static void
leave_children (void)
{
  if (fork () == 0)
    hang ();
  if (fork () == 0)
    {
      setsid ();
      if (fork () == 0)
        setsid ();
      hang ();
    }
}

static void
hang_with_children (void)
{
  leave_children ();
  hang ();
}

static void
crash (void)
{
  fputs ("last words\n", stderr);
  raise (SIGSEGV);
}

static void
fail (void)
{
  exit (7);
}

static void
flood (void)
{
  while (puts ("0 0 0 0 0 0 0 0") >= 0)
    continue;
}

static void
chatter (void)
{
  for (int i = 0; i < 20000; i++)
    fputs ("a line of debugging output\n", stderr);
}

static void
guess (void)
{
  puts ("0");
}

static void
map_input (void)
{
  const char *input = mmap (NULL, 1, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);

  if (input != MAP_FAILED)
    putchar (*input);
}

static void
take_memory (void)
{
  if (mmap (NULL, HOG_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1,
            0) == MAP_FAILED)
    abort ();
}

static void
hold_memory_in_child (void)
{
  if (fork () == 0)
    take_memory ();
  hang ();
}

/* It takes a megabyte for each byte of its input, up to a hog's. */
static void
grow_with_input (void)
{
  off_t size = lseek (STDIN_FILENO, 0, SEEK_END) << 20;

  lseek (STDIN_FILENO, 0, SEEK_SET);
  if (mmap (NULL, size < HOG_BYTES ? size : HOG_BYTES, PROT_READ | PROT_WRITE,
            MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0) == MAP_FAILED)
    abort ();
}

static void
spin (void)
{
  alarm (LIFE_SECONDS);
  for (volatile unsigned i = 0;; i++)
    continue;
}

static void
spin_in_child (void)
{
  if (fork () == 0)
    spin ();
  hang ();
}

static void
use_files (void)
{
  puts ("a debugging print");
  fflush (stdout);
  if (access ("task.out", F_OK) == 0 || freopen ("task.in", "r", stdin) == NULL ||
      freopen ("task.out", "w", stdout) == NULL)
    abort ();
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*act) (void);
  } habits[] = {
    { "chatter", chatter },
    { "children", leave_children },
    { "crash", crash },
    { "fail", fail },
    { "files", use_files },
    { "flood", flood },
    { "grow", grow_with_input },
    { "guess", guess },
    { "hang", hang_with_children },
    { "hog", take_memory },
    { "hog-child", hold_memory_in_child },
    { "map", map_input },
    { "spin", spin },
    { "spin-child", spin_in_child },
  };

  check_in ();
  for (size_t i = 0; argc > 1 && i < sizeof habits / sizeof *habits; i++)
    if (strcmp (argv[1], habits[i].name) == 0)
      habits[i].act ();
  return argc > 2 ? execvp (argv[2], argv + 2) : 0;
}

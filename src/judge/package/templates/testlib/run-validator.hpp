#include "strict.hpp"

// Judges made for testlib call: validator [--OPTION VALUE]... < INPUT
// They take 0 for valid, and 3 for invalid. All groups of tests have the same limits here.
int runValidator(int argc, char **argv, Validate validate) {
    // Whoever asks for a log will read it, so it must be there, though it has nothing to tell.
    for (int i = 1; i + 1 < argc; i++)
        if (std::string(argv[i]) == "--testOverviewLogFileName")
            if (std::FILE *log = std::fopen(argv[i + 1], "w"))
                std::fclose(log);
    return isValid(validate) ? 0 : 3;
}

#include "strict.hpp"

// Kattis and DOMjudge call: validator [FLAG...] < INPUT
// They take 42 for valid, and anything else for invalid.
int runValidator(int /*argc*/, char ** /*argv*/, Validate validate) {
    return isValid(validate) ? 42 : 43;
}

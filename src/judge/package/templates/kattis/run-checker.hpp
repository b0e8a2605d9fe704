#include "words.hpp"

// Kattis and DOMjudge call: checker INPUT ANSWER FEEDBACK_DIR [FLAG...] < OUTPUT
// They take 42 for accepted, 43 for rejected, and anything else for a fault of the problem.
int runChecker(int argc, char **argv, Check check) {
    Verdict verdict{Failure, "Usage: checker INPUT ANSWER FEEDBACK_DIR < OUTPUT"};
    if (argc >= 4) {
        verdict = judge(check, argv[1], nullptr, argv[2]);
        if (!writeLine(join(argv[3], "/judgemessage.txt"), verdict.reason))
            verdict = {Failure, "The feedback cannot be written."};
    }

    std::fprintf(stderr, "%s\n", verdict.reason.c_str());
    if (verdict.result == Failure)
        return Failure;
    return verdict.result == Accepted ? 42 : 43;
}

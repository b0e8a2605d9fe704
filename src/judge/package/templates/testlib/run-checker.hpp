#include "words.hpp"

#include <array>
#include <vector>

std::string toXml(const Verdict &verdict) {
    const std::array<const char *, 4> outcomes = {"accepted", "wrong-answer", "presentation-error",
                                                  "fail"};
    std::string text;
    for (char c : verdict.reason)
        text += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
    return join(R"(<?xml version="1.0" encoding="utf-8"?><result outcome = ")",
                outcomes[verdict.result], "\">", text, "</result>");
}

// Judges made for testlib call: checker INPUT OUTPUT ANSWER [REPORT [-appes]]
// Some go by the exit code, and others by the first words on standard error.
int runChecker(int argc, char **argv, Check check) {
    std::vector<std::string> files;
    for (int i = 1; i < argc; i++) {
        std::string argument = argv[i];
        if (argument == "--testset" || argument == "--group")
            i++;
        else
            files.push_back(argument);
    }
    bool wantsXml = files.size() == 5 && (files[4] == "-appes" || files[4] == "-APPES");

    Verdict verdict{Failure, "Usage: checker INPUT OUTPUT ANSWER [REPORT [-appes]]"};
    if (files.size() == 3 || files.size() == 4 || wantsXml) {
        verdict = judge(check, files[0].c_str(), files[1].c_str(), files[2].c_str());
        if (files.size() > 3 && !writeLine(files[3], wantsXml ? toXml(verdict) : verdict.reason))
            verdict = {Failure, "The report cannot be written."};
    }

    const std::array<const char *, 4> prefixes = {"ok", "wrong answer", "wrong output format",
                                                  "FAIL"};
    std::fprintf(stderr, "%s %s\n", prefixes[verdict.result], verdict.reason.c_str());
    return verdict.result;
}

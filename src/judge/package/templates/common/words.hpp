#include <algorithm>
#include <cstdio>
#include <sstream>
#include <string>

// In the order of testlib's exit codes. A failure is the fault of the problem, not of the program.
enum Result { Accepted, WrongAnswer, WrongFormat, Failure };

struct Verdict {
    Result result;
    std::string reason; // one line of ASCII
};

template <typename... Parts>
std::string join(const Parts &...parts) {
    std::ostringstream text;
    (void)std::initializer_list<bool>{bool(text << parts)...};
    return text.str();
}

// A word of a program's output, made safe and short enough for a message.
std::string quote(const std::string &word) {
    std::string shown = word.substr(0, 24);
    for (char &c : shown)
        if (c <= ' ' || c > '~')
            c = '?';
    return '"' + shown + (shown.size() < word.size() ? "...\"" : "\"");
}

// A file, read word by word: blanks and line ends of any kind only part the words.
class Words {
public:
    // `owner` names a file of the problem's own. It is empty for the program's output.
    Words(std::FILE *file, const char *owner) : owner_(owner) {
        if (file == nullptr)
            reject(WrongFormat, "The file cannot be opened.");
        for (int c; text_.size() <= MaxBytes && (c = std::getc(file)) != EOF;)
            text_ += char(c);
        if (file != stdin)
            std::fclose(file);
        if (text_.size() > MaxBytes)
            reject(WrongFormat, "The file is far longer than any right answer.");
        if (text_.compare(0, 3, "\xEF\xBB\xBF") == 0) // the byte-order mark of Windows editors
            position_ = 3;
    }

    // Ends the check. Whatever is wrong with a file of the problem's own is a failure.
    template <typename... Parts>
    [[noreturn]] void reject(Result result, const Parts &...reason) const {
        if (owner_.empty())
            throw Verdict{result, join(reason...)};
        throw Verdict{Failure, join(owner_, " is wrong. ", reason...)};
    }

    // The word that comes next, which is empty at the end of the file.
    std::string peek() {
        const char *blanks = " \t\n\v\f\r";
        position_ = std::min(text_.find_first_not_of(blanks, position_), text_.size());
        return text_.substr(position_, text_.find_first_of(blanks, position_) - position_);
    }

    std::string read(const std::string &what) {
        std::string word = peek();
        if (word.empty())
            reject(WrongFormat, "Expected ", what, ", but the file ends.");
        position_ += word.size();
        return word;
    }

    // As in testlib, a number has no plus sign and no leading zero.
    long long readNumber(const std::string &what, long long least, long long most) {
        std::string word = read(what);
        std::string digits = word.substr(least < 0 && word[0] == '-' ? 1 : 0);
        bool isNumber = !digits.empty() && digits.size() <= 18 &&
                        digits.find_first_not_of("0123456789") == std::string::npos &&
                        (digits[0] != '0' || digits.size() == 1);
        if (!isNumber || std::stoll(word) < least || std::stoll(word) > most)
            reject(WrongFormat, "Expected ", what, ", but found ", quote(word), ".");
        return std::stoll(word);
    }

    void readEnd() {
        if (!peek().empty())
            reject(WrongFormat, "Expected nothing more, but found ", quote(peek()), ".");
    }

private:
    static constexpr std::size_t MaxBytes = 2 << 20;
    std::string owner_, text_;
    std::size_t position_ = 0;
};

using Check = Verdict(Words &input, Words &output, Words &jury);

// A null `outputPath` is standard input.
Verdict judge(Check check, const char *inputPath, const char *outputPath, const char *juryPath) {
    try {
        Words input(std::fopen(inputPath, "rb"), "The input");
        Words jury(std::fopen(juryPath, "rb"), "The jury's answer");
        Words output(outputPath != nullptr ? std::fopen(outputPath, "rb") : stdin, "");
        return check(input, output, jury);
    } catch (const Verdict &verdict) {
        return verdict;
    }
}

bool writeLine(const std::string &path, const std::string &line) {
    std::FILE *file = std::fopen(path.c_str(), "w");
    if (file == nullptr)
        return false;
    std::fprintf(file, "%s\n", line.c_str());
    return std::fclose(file) == 0;
}

#include <cstdio>
#include <string>

struct Fault {
    int line, column;
    std::string reason;
};

// Standard input, read character by character: every blank and line end must be asked for.
class Strict {
public:
    // Takes the next character if it is one of `allowed`, which `what` describes.
    char read(const std::string &allowed, const std::string &what) {
        if (next_ == EOF || allowed.find(char(next_)) == std::string::npos)
            refuseNext(what);
        char taken = char(next_);
        line_ += taken == '\n' ? 1 : 0;
        column_ = taken == '\n' ? 1 : column_ + 1;
        next_ = std::getchar();
        return taken;
    }

    int readSide(int most) {
        int start = column_;
        int side = read("123456789", "a size that starts with a digit from 1 to 9") - '0';
        while (side <= most && next_ >= '0' && next_ <= '9')
            side = 10 * side + read("0123456789", "a digit") - '0';
        if (side > most)
            throw Fault{line_, start, "a side is at most " + std::to_string(most)};
        return side;
    }

    void readCell() { read("01", "0 or 1"); }
    void readSpace() { read(" ", "a space"); }
    void readLineEnd() { read("\n", "a line end"); }

    void readEnd() const {
        if (next_ != EOF)
            refuseNext("the end of the file");
    }

private:
    std::string describeNext() const {
        if (next_ == EOF)
            return "the end of the file";
        if (next_ == '\n')
            return "a line end";
        if (next_ == '\r')
            return "a carriage return";
        if (next_ >= ' ' && next_ <= '~')
            return {'"', char(next_), '"'};
        return "the byte " + std::to_string(next_);
    }

    [[noreturn]] void refuseNext(const std::string &expected) const {
        throw Fault{line_, column_, "expected " + expected + ", but found " + describeNext()};
    }

    int next_ = std::getchar();
    int line_ = 1, column_ = 1;
};

using Validate = void(Strict &input);

// Tells the first fault on standard error.
bool isValid(Validate validate) {
    try {
        Strict input;
        validate(input);
        input.readEnd();
        return true;
    } catch (const Fault &fault) {
        std::fprintf(stderr, "FAIL Line %d, column %d: %s\n", fault.line, fault.column,
                     fault.reason.c_str());
        return false;
    }
}

// The checker for SLIKAR. Any best painting is right, so it is never compared with the jury's: it
// must be one that the painter can make, and differ from the ideal in as few pixels.

#include "run-checker.hpp"

#include <vector>

using Picture = std::vector<std::string>;

struct Square {
    int row, column, side;
};

Picture readPicture(Words &file, int side) {
    Picture picture;
    for (int row = 1; row <= side; row++) {
        std::string word = file.read(join("row ", row, " of ", side));
        std::size_t stray = word.find_first_not_of("01");
        if (stray != std::string::npos)
            file.reject(WrongFormat, "Row ", row, " may hold only 0 and 1, but has ",
                        quote(word.substr(stray)), ".");
        if (int(word.size()) != side)
            file.reject(WrongFormat, "Row ", row, " must be ", side,
                        " long, with no spaces in it, but is ", word.size(), " long.");
        picture.push_back(word);
    }
    file.readEnd();
    return picture;
}

bool isAll(const Picture &painting, Square square, char colour) {
    for (int row = square.row; row < square.row + square.side; row++)
        for (int column = square.column; column < square.column + square.side; column++)
            if (painting[row][column] != colour)
                return false;
    return true;
}

// Where two quadrants have one colour, it does not matter which is taken as the filled one.
void checkRule(const Words &file, const Picture &painting, Square square) {
    if (square.side == 1)
        return;

    int half = square.side / 2;
    std::vector<Square> quadrants(4);
    for (int i = 0; i < 4; i++)
        quadrants[i] = {square.row + i / 2 * half, square.column + i % 2 * half, half};

    for (char colour : {'0', '1'}) {
        auto filled = std::find_if(quadrants.begin(), quadrants.end(),
                                   [&](Square part) { return isAll(painting, part, colour); });
        if (filled == quadrants.end())
            file.reject(WrongAnswer, "The painter cannot make this painting: the ", square.side,
                        " x ", square.side, " square at row ", square.row + 1, ", column ",
                        square.column + 1, " has no quadrant that is all ",
                        colour == '0' ? "white." : "black.");
        quadrants.erase(filled);
    }
    for (Square part : quadrants)
        checkRule(file, painting, part);
}

// Returns the number of differing pixels, once the answer has shown that it can be reached.
int readAnswer(Words &file, const Picture &ideal) {
    const long long huge = 1'000'000'000'000'000'000;
    int side = int(ideal.size());
    long long stated = file.readNumber("the number of differing pixels", -huge, huge);
    Picture painting = readPicture(file, side);
    checkRule(file, painting, {0, 0, side});

    int cost = 0;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            cost += painting[row][column] != ideal[row][column] ? 1 : 0;
    if (stated != cost)
        file.reject(WrongAnswer, "The first line says ", stated,
                    ", but the number of pixels that differ from the ideal is ", cost, ".");
    return cost;
}

Verdict check(Words &input, Words &output, Words &jury) {
    int side = int(input.readNumber("the side", 1, 1024));
    if ((side & (side - 1)) != 0)
        input.reject(Failure, "The side is not a power of two.");
    Picture ideal = readPicture(input, side);
    int least = readAnswer(jury, ideal);
    int cost = readAnswer(output, ideal);

    if (cost < least)
        jury.reject(Failure, "Its difference is ", least, ", but the output's is ", cost, ".");
    if (cost > least)
        output.reject(WrongAnswer, "The painting follows the rule, but its difference is ", cost,
                      ", and a best one's is ", least, ".");
    return {Accepted,
            join("The painting follows the rule, and has the least difference, ", cost, ".")};
}

int main(int argc, char **argv) {
    return runChecker(argc, argv, check);
}

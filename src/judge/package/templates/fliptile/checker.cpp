// The checker for Fliptile. Only one answer is right, so a comparison with the jury's would give
// the verdict. This one plays the flips as well, to say what is wrong with them.

#include "run-checker.hpp"

#include <cctype>
#include <numeric>
#include <vector>

struct Board {
    int rows, columns;
    std::vector<long long> tiles; // row by row
};

// How often each tile is flipped, row by row. For IMPOSSIBLE, it is empty.
using Flips = std::vector<long long>;

std::string nameTile(const Board &board, long long index) {
    return join("row ", index / board.columns + 1, ", column ", index % board.columns + 1);
}

std::vector<long long> readTiles(Words &file, const Board &board, long long most) {
    std::vector<long long> tiles(board.rows * board.columns);
    for (int i = 0; i < int(tiles.size()); i++)
        tiles[i] = file.readNumber("a number of its own for " + nameTile(board, i), 0, most);
    file.readEnd();
    return tiles;
}

bool endsBlack(const Board &board, const Flips &flips, int index) {
    int row = index / board.columns, column = index % board.columns;
    long long turns = flips[index];
    turns += row > 0 ? flips[index - board.columns] : 0;
    turns += row + 1 < board.rows ? flips[index + board.columns] : 0;
    turns += column > 0 ? flips[index - 1] : 0;
    turns += column + 1 < board.columns ? flips[index + 1] : 0;
    return (board.tiles[index] + turns) % 2 == 1;
}

// Returns flips that make the board white, or none.
Flips readAnswer(Words &file, const Board &board) {
    std::string first = file.peek();
    for (char &c : first)
        c = char(std::toupper(static_cast<unsigned char>(c)));
    if (first == "IMPOSSIBLE") {
        file.read(first);
        file.readEnd();
        return {};
    }

    Flips flips = readTiles(file, board, 9'999'999'999);
    for (int i = 0; i < int(flips.size()); i++)
        if (endsBlack(board, flips, i))
            file.reject(WrongAnswer, "After these flips, the tile at ", nameTile(board, i),
                        " is black.");
    return flips;
}

long long total(const Flips &flips) {
    return std::accumulate(flips.begin(), flips.end(), 0LL);
}

Verdict check(Words &input, Words &output, Words &jury) {
    Board board{};
    board.rows = int(input.readNumber("the number of rows", 1, 1000));
    board.columns = int(input.readNumber("the number of columns", 1, 1000));
    board.tiles = readTiles(input, board, 1);
    Flips best = readAnswer(jury, board);
    Flips flips = readAnswer(output, board);

    if (flips == best)
        return {Accepted, best.empty() ? "The board is impossible." : "These are the best flips."};
    if (flips.empty())
        output.reject(WrongAnswer, "The output says IMPOSSIBLE, but the board can be made white.");
    if (best.empty() || total(flips) < total(best) || (total(flips) == total(best) && flips < best))
        jury.reject(Failure, "The output has better flips, and they work.");
    if (total(flips) > total(best))
        output.reject(WrongAnswer, "The flips work, but their number is ", total(flips),
                      ", and the least is ", total(best), ".");

    auto decider = std::mismatch(flips.begin(), flips.end(), best.begin()).first - flips.begin();
    output.reject(WrongAnswer, "The flips work and are as few as can be, but another such answer ",
                  "sorts first: it is the same up to ", nameTile(board, decider),
                  ", where it has 0.");
}

int main(int argc, char **argv) {
    return runChecker(argc, argv, check);
}

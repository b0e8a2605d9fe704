// A model solution to Fliptile.
//
// The order of the flips does not matter, and two flips of one tile cancel, so each tile is flipped
// once or not at all. Suppose that the flips in the first row are chosen. A tile that is still
// black there can now be turned only from below, which settles the flips in the second row, and so
// on down the board. The choice works if the last row ends up white too.
//
// So it is enough to try the 2^N first rows. A row is kept as a number whose highest bit is its
// first column. Counting upwards then meets the answers in the order of their text, and the first
// of the shortest is the one that is asked for. This takes O(2^N M) time.

#include <bitset>
#include <iostream>
#include <vector>

using Rows = std::vector<unsigned>;

// The flips that follow from those in the first row, or no rows if they do not clear the board.
Rows chase(const Rows &board, int columns, unsigned firstFlips) {
    unsigned wholeRow = (1U << columns) - 1;
    unsigned above = 0, here = firstFlips;
    Rows flips;
    for (unsigned tiles : board) {
        flips.push_back(here);
        unsigned stillBlack = (tiles ^ above ^ here ^ (here << 1) ^ (here >> 1)) & wholeRow;
        above = here;
        here = stillBlack;
    }
    return here == 0 ? flips : Rows();
}

int countFlips(const Rows &flips) {
    int count = 0;
    for (unsigned row : flips)
        count += int(std::bitset<32>(row).count());
    return count;
}

int main() {
    int rows = 0, columns = 0;
    std::cin >> rows >> columns;
    Rows board(rows);
    for (unsigned &tiles : board) {
        for (int column = 0; column < columns; column++) {
            unsigned tile = 0;
            std::cin >> tile;
            tiles = 2 * tiles + tile;
        }
    }

    Rows best;
    for (unsigned firstFlips = 0; firstFlips < (1U << columns); firstFlips++) {
        Rows flips = chase(board, columns, firstFlips);
        if (!flips.empty() && (best.empty() || countFlips(flips) < countFlips(best)))
            best = flips;
    }

    if (best.empty())
        std::cout << "IMPOSSIBLE\n";
    for (unsigned row : best)
        for (int bit = columns - 1; bit >= 0; bit--)
            std::cout << ((row >> bit) & 1) << (bit > 0 ? ' ' : '\n');
}

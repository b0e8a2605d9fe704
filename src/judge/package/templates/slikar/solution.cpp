// A model solution to SLIKAR.
//
// What is painted in one quadrant has no bearing on the others. So a square needs to know just two
// things about each of its quadrants: how many black pixels the ideal has there, which gives the
// cost of filling it with either colour, and the least cost of painting it by the rule. With those,
// it can try all 12 ways to pick the white and the black quadrant.
//
// Each square paints all four quadrants by the rule, and then paints over the two that it picks.
// A pixel lies in log n squares, so this takes O(n^2 log n) time and O(n^2) memory.

#include <algorithm>
#include <array>
#include <climits>
#include <iostream>
#include <string>
#include <vector>

using Picture = std::vector<std::string>;

struct Square {
    int row, column, side;
};

struct Summary {
    int blackPixels; // in the ideal
    int leastCost;   // pixels in which a best painting differs from the ideal
};

// They are numbered 0 and 1 above, and 2 and 3 below.
Square quadrant(Square square, int number) {
    int half = square.side / 2;
    return {square.row + number / 2 * half, square.column + number % 2 * half, half};
}

void fill(Picture &picture, Square square, char colour) {
    for (int row = square.row; row < square.row + square.side; row++)
        std::fill_n(picture[row].begin() + square.column, square.side, colour);
}

// Turns the ideal in this square of the picture into a best painting of it.
Summary paint(Picture &picture, Square square) {
    if (square.side == 1)
        return {picture[square.row][square.column] == '1' ? 1 : 0, 0};

    std::array<Summary, 4> parts{};
    Summary whole{0, INT_MAX};
    for (int i = 0; i < 4; i++) {
        parts[i] = paint(picture, quadrant(square, i));
        whole.blackPixels += parts[i].blackPixels;
    }

    int quadrantArea = square.side * square.side / 4;
    int bestWhite = 0, bestBlack = 0;
    for (int white = 0; white < 4; white++) {
        for (int black = 0; black < 4; black++) {
            int cost = parts[white].blackPixels + (quadrantArea - parts[black].blackPixels);
            for (int other = 0; other < 4; other++)
                if (other != white && other != black)
                    cost += parts[other].leastCost;

            if (white != black && cost < whole.leastCost) {
                whole.leastCost = cost;
                bestWhite = white;
                bestBlack = black;
            }
        }
    }

    fill(picture, quadrant(square, bestWhite), '0');
    fill(picture, quadrant(square, bestBlack), '1');
    return whole;
}

int main() {
    int side = 0;
    std::cin >> side;
    Picture picture(side);
    for (std::string &row : picture)
        std::cin >> row;

    std::cout << paint(picture, {0, 0, side}).leastCost << '\n';
    for (const std::string &row : picture)
        std::cout << row << '\n';
}

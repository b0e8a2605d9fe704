// The input validator for SLIKAR. It accepts the exact format of the statement and nothing else.

#include "run-validator.hpp"

void validate(Strict &input) {
    int side = input.readSide(512);
    if ((side & (side - 1)) != 0)
        throw Fault{1, 1, "the side must be a power of two"};
    input.readLineEnd();

    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++)
            input.readCell();
        input.readLineEnd();
    }
}

int main(int argc, char **argv) {
    return runValidator(argc, argv, validate);
}

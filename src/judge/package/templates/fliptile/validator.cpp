// The input validator for Fliptile. It accepts the exact format of the statement and nothing else.

#include "run-validator.hpp"

void validate(Strict &input) {
    int rows = input.readSide(15);
    input.readSpace();
    int columns = input.readSide(15);
    input.readLineEnd();

    for (int row = 0; row < rows; row++) {
        input.readCell();
        for (int column = 1; column < columns; column++) {
            input.readSpace();
            input.readCell();
        }
        input.readLineEnd();
    }
}

int main(int argc, char **argv) {
    return runValidator(argc, argv, validate);
}

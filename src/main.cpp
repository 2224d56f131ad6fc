#include <iostream>

#include "starsweep/app/run.hpp"

int main(int count, char** arguments) {
    return starsweep::run({arguments + 1, arguments + count}, std::cout, std::cerr);
}

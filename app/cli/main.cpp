#include "core/model/version.h"

#include <iostream>

int main() {
    std::cout << "assayer-cli " << assayer::version() << '\n';
}

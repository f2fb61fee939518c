#include "tests/scan/faulty_worker/faults.h"

int main() {
    return assayer::test::runFaultyWorker();
}

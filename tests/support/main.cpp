#include "core/model/translation.h"

#include <QCoreApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    const assayer::Translator translator(assayer::english);
    return RUN_ALL_TESTS();
}

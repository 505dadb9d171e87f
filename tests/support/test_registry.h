#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace whorl::test {

using Factory = std::unique_ptr<QObject> (*)();

/// Files a test class under the name of its source file.
bool registerTest(const char* sourceFile, Factory factory) noexcept;

/// Runs the class that the first argument names (or all of them); the rest go to Qt Test.
int runRegisteredTests(const QStringList& arguments);

/// A path under the shared data folder beside the checkout; empty if it is not there.
QString sharedData(const QString& relativePath);

/// Makes the program's exit status tell CTest that the test was skipped.
void noteSkipped();

} // namespace whorl::test

#define WHORL_TEST(Class)                                                                                    \
    [[maybe_unused]] const bool registered##Class = whorl::test::registerTest(                               \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// For initTestCase() of a class whose tests all read the shared data.
#define WHORL_NEEDS_SHARED_DATA()                                                                            \
    do {                                                                                                     \
        if (whorl::test::sharedData(".").isEmpty()) {                                                        \
            whorl::test::noteSkipped();                                                                      \
            QSKIP("the shared data folder is not beside the checkout");                                      \
        }                                                                                                    \
    } while (false)

#include "tests/support/test_registry.h"

#include "engine/processor/kernel_choice.h"

#include <QDir>
#include <QFileInfo>

#include <map>

namespace whorl::test {
namespace {

constexpr int skippedStatus = 77;
bool skipped = false;

std::map<QString, Factory>& registry() {
    static std::map<QString, Factory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* sourceFile, Factory factory) noexcept {
    return registry().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

int runRegisteredTests(const QStringList& arguments) {
    chooseKernels();
    QStringList forQtTest = arguments;
    const QString wanted = arguments.size() > 1 ? forQtTest.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical("no test class is registered by %s.cpp", qPrintable(wanted));
        return 2;
    }
    // Qt's crash handler can loop for ever on an uncaught exception.
    forQtTest.append("-nocrashhandler");
    bool failed = false;
    for (const auto& [name, factory] : registry())
        if (wanted.isEmpty() || name == wanted)
            failed |= QTest::qExec(factory().get(), forQtTest) != 0;
    if (failed)
        return 1;
    return skipped ? skippedStatus : 0;
}

QString sharedData(const QString& relativePath) {
    const QDir folder(WHORL_SOURCE_DIR "/../shared/data");
    return folder.exists() ? QDir::cleanPath(folder.absoluteFilePath(relativePath)) : QString();
}

void noteSkipped() {
    skipped = true;
}

} // namespace whorl::test

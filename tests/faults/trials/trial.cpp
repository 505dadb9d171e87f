#include "tests/faults/trials/trial.h"

#include "engine/storage/audit.h"
#include "tests/support/scratch_folder.h"

#include <QDir>
#include <QTest>

namespace whorl::test {
namespace {

QFileInfoList everythingIn(const QString& folder) {
    return QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QStringList differences(const Holdings& one, const Holdings& other) {
    QStringList keys = one.keys() + other.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString& key) { return one[key] == other[key]; });
    return keys;
}

bool outputIsWhole(const QString& path) {
    if (path.endsWith(u".pdf"))
        return contentOf(path).trimmed().endsWith("%%EOF");
    if (path.endsWith(u".whorldict"))
        return runCli({"compress", inputPath("prints/1.bmp"), ScratchFolder().path("x"), "--codec", "sparse",
                       "--ratio", "9", "--dictionary", path})
                   .status == 0;
    if (QFileInfo(path).isDir())
        return std::ranges::all_of(everythingIn(path), [](const QFileInfo& file) {
            return file.suffix() == u"json" ? QJsonDocument::fromJson(contentOf(file.filePath())).isObject()
                                            : outputIsWhole(file.filePath());
        });
    return runCli({path.endsWith(u".whorl") ? "check" : "info", path}).status == 0;
}

} // namespace

bool fullTrials() {
    return qEnvironmentVariableIsSet("WHORL_FULL_TRIALS");
}

void addWorkRows(const QStringList& names) {
    QTest::addColumn<QString>("name");
    for (const QString& name : names)
        QTest::newRow(qPrintable(name)) << name;
}

Trial::Trial(const Work& work, QString folder) : work_(work), folder_(std::move(folder)) {
    reset();
}

void Trial::reset() const {
    for (const QFileInfo& entry : everythingIn(folder_))
        entry.isDir() ? QDir(entry.filePath()).removeRecursively() : QFile::remove(entry.filePath());
    QFile file(casePath());
    if (!file.open(QIODevice::WriteOnly) || file.write(startingCase(work_)) < 0)
        qFatal("cannot write %s", qPrintable(casePath()));
}

void Trial::start(QProcess& process, int signal, Moment moment) const {
    QStringList words = work_.arguments.split(u' ');
    for (QString& word : words)
        word = word == u"CASE"            ? casePath()
               : word.startsWith(u"OUT.") ? outputPath()
               : word.startsWith(u"IN/")  ? inputPath(word.mid(3))
                                          : word;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_PRELOAD", WHORL_TRIP_LIBRARY);
    environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    environment.insert(tripVariable, QStringLiteral("%1 %2 %3 %4")
                                         .arg(signal)
                                         .arg(moment.writes)
                                         .arg(moment.steps)
                                         .arg(moment.microseconds));
    // So that temporary files show, and share the disk.
    for (const char* variable : {"TMPDIR", "SQLITE_TMPDIR"})
        environment.insert(variable, folder_);
    process.setProcessEnvironment(environment);
    if (words.front() == u"marker")
        process.start(WHORL_MARKER, words.mid(1));
    else
        process.start(qEnvironmentVariable("WHORL_TRIED_CLI", WHORL_CLI), words << "--json");
}

Ending Trial::run(int signal, Moment moment) const {
    QProcess process;
    start(process, signal, moment);
    Ending ending{finishCli(process), {}};
    QString report = ending.errors.section(tripReport, 1);
    if (!report.isEmpty())
        QTextStream(&report) >> ending.moment.writes >> ending.moment.steps >> ending.moment.microseconds;
    return ending;
}

const Trial::Undisturbed& Trial::undisturbed() {
    if (!undisturbed_) {
        const ScratchFolder elsewhere;
        const Trial calm(work_, elsewhere.path("."));
        const Holdings before = holdingsOf(calm.casePath());
        calm.reset();
        const Ending ending = calm.run();
        if (ending.status != 0)
            qFatal("%s fails undisturbed: %s", qPrintable(work_.name), qPrintable(ending.errors));
        undisturbed_ = {before, holdingsOf(calm.casePath()), ending.moment};
    }
    return *undisturbed_;
}

bool Trial::hasHotJournal() const {
    return contentOf(casePath() + "-journal").startsWith("\xd9\xd5\x05\xf9\x20\xa1\x63\xd7");
}

QStringList Trial::faultsAfter(const Ending& ending) {
    if (const CliResult check = runCli({"check", casePath()}); check.status != 0)
        return {"check fails: " + check.errors};
    return faultsOfHoldings(ending) + faultsOfOutput(ending) + strayFiles();
}

QStringList Trial::faultsOfHoldings(const Ending& ending) {
    const auto& [before, after, length] = undisturbed();
    const Holdings now = holdingsOf(casePath());
    QStringList acknowledged;
    for (const QJsonObject& line : ending.lines())
        if (const QString key = line["subject"].toString(line["saved"].toString()); !key.isEmpty())
            acknowledged << key;
        else if (work_.name != u"marks")
            acknowledged << differences(before, after);
    QStringList faults;
    for (const QString& key : differences(now, after))
        if (ending.status == 0 || (acknowledged.contains(key) && key != u"audit"))
            faults << key + " was acknowledged, and is not as it should be";
        else if (now[key] != before[key] && key != u"audit")
            faults << key + " is half there";
    if (before.contains("SECRET-7") && !now.contains("SECRET-7"))
        faults << tracesLeft();
    return faults;
}

QStringList Trial::faultsOfOutput(const Ending& ending) const {
    if (work_.output().isEmpty())
        return {};
    if (!QFile::exists(outputPath()) || contentOf(outputPath()) == earlierOutput)
        return ending.status == 0 ? QStringList{"there is no output"} : QStringList();
    if (!outputIsWhole(outputPath()))
        return {"the output is half written"};
    // Or an expungement could not name it.
    const bool recorded = std::ranges::any_of(listAudit(Case(casePath())), [&](const AuditEntry& entry) {
        return entry.event.personal["file"].toString().endsWith(work_.output());
    });
    return recorded || !work_.arguments.contains(u"CASE") ? QStringList()
                                                          : QStringList{"the output has no audit entry"};
}

QStringList Trial::strayFiles() const {
    QStringList faults;
    for (const QFileInfo& file : everythingIn(folder_)) {
        // A journal that never became hot goes with the next change, and tracesLeft() reads it.
        const bool expected =
            QStringList{"test.whorl", "test.whorl-journal", work_.output()}.contains(file.fileName());
        const bool backup = work_.name == u"migration" && file.fileName().startsWith(u"test.whorl.backup-") &&
                            contentOf(file.filePath()) == startingCase(work_);
        if (!expected && !backup && file.size() > 0)
            faults << file.fileName() + " is left behind";
    }
    return faults;
}

QStringList Trial::tracesLeft() const {
    QStringList faults;
    for (const QFileInfo& file : everythingIn(folder_)) {
        const QByteArray content = contentOf(file.filePath());
        for (const QByteArray& trace : tracesOfSecret())
            if (content.contains(trace))
                faults << file.fileName() + " holds " + trace.left(12).toPercentEncoding();
    }
    return faults;
}

QStringList Trial::faultsOfRerun() {
    Ending ending = run();
    if (work_.name == u"expungement" && ending.errors.contains(u"there is no subject"))
        ending.status = 0;
    return ending.status == 0 ? faultsAfter(ending) : QStringList{"the rerun fails: " + ending.errors};
}

} // namespace whorl::test

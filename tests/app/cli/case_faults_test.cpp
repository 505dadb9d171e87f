#include "tests/app/cli/run_cli.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <csignal>

namespace whorl {

class CaseFaultsTest : public QObject {
    Q_OBJECT

    static constexpr int batchSize = 120;

    /// Enrols one small print under many IDs.
    static QStringList batchCommand(const test::PrintFolder& folder) {
        folder.print(1);
        QByteArray manifest = "file,subject\n";
        for (int subject = 0; subject < batchSize; ++subject)
            manifest += "finger1-0.bmp," + QByteArray::number(subject) + '\n';
        return {"enroll", folder.casePath(), "--manifest", folder.write("batch.csv", manifest),
                "--json", "--threads",       "1"};
    }

    static qsizetype enrolled(const QString& path) {
        return test::runCli({"list", path, "--json"}).lines().size();
    }

private slots:
    void aForeignOrReadOnlyCaseIsLeftAlone() {
        const test::PrintFolder folder;
        const QString readOnly = folder.casePath();
        QCOMPARE(test::runCli({"enroll", readOnly, folder.print(1), "--subject", "A"}).status, 0);
        QFile::setPermissions(readOnly, QFile::ReadOwner);
        for (const auto& [path, cause] :
             {std::pair(readOnly, "read-only"), {folder.print(3), "not a Whorl case"}}) {
            const QByteArray before = test::contentOf(path);
            const test::CliResult result = test::runCli({"enroll", path, folder.print(2), "--subject", "B"});
            QCOMPARE(result.status, 1);
            WHORL_VERIFY_SAYS(result.errors, path);
            WHORL_VERIFY_SAYS(result.errors, cause);
            QCOMPARE(test::contentOf(path), before);
        }
        QCOMPARE(test::runCli({"search", readOnly, folder.print(1, 1)}).status, 0);
    }

    void aFullDiskLosesNothing() {
        const test::PrintFolder folder;
        const QString path = folder.casePath();
        QCOMPARE(test::runCli({"enroll", path, folder.print(1), "--subject", "A"}).status, 0);
        const QStringList command{"enroll", path, folder.print(2), "--subject", "B"};
        QProcess limited;
        const QString blocks = QString::number(QFileInfo(path).size() / 512 + 40);
        limited.start("sh", QStringList{"-c", "ulimit -f $0 && exec \"$@\"", blocks, WHORL_CLI} + command);
        const test::CliResult result = test::finishCli(limited);
        QCOMPARE(result.status, 1);
        WHORL_VERIFY_SAYS(result.errors, "the disk is full");
        QCOMPARE(test::runCli({"check", path}).status, 0);
        QCOMPARE(enrolled(path), 1);
        QCOMPARE(test::runCli(command).status, 0);
        QCOMPARE(enrolled(path), 2);
    }

    void aStoppedBatchKeepsWhatItReportedAndIsCompletedByARerun_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<int>("status");
        QTest::newRow("Ctrl-C") << SIGINT << 130;
        QTest::newRow("killed") << SIGKILL << -1;
    }

    void aStoppedBatchKeepsWhatItReportedAndIsCompletedByARerun() {
        QFETCH(int, signal);
        QFETCH(int, status);
        const test::PrintFolder folder;
        const QStringList command = batchCommand(folder);
        QProcess batch;
        batch.start(WHORL_CLI, command);
        QVERIFY(batch.waitForReadyRead(300'000));
        ::kill(static_cast<pid_t>(batch.processId()), signal);
        const test::CliResult stopped = test::finishCli(batch);
        QCOMPARE(stopped.status, status);
        QCOMPARE(test::runCli({"check", folder.casePath()}).status, 0);
        const qsizetype kept = enrolled(folder.casePath());
        QVERIFY(kept >= stopped.lines().size() && kept < batchSize);
        QCOMPARE(test::runCli(command).status, 0);
        QCOMPARE(enrolled(folder.casePath()), batchSize);
    }

    void twoProgramsEnrolEachPrintOnce() {
        const test::PrintFolder folder;
        const QStringList command = batchCommand(folder);
        QProcess other;
        other.start(WHORL_CLI, command);
        QCOMPARE(test::runCli(command).status, 0);
        QCOMPARE(test::finishCli(other).status, 0);
        QCOMPARE(enrolled(folder.casePath()), batchSize);
        QCOMPARE(test::runCli({"check", folder.casePath()}).status, 0);
    }

    void checkFindsAFlippedBitAndACutFile() {
        const test::PrintFolder folder;
        QCOMPARE(test::runCli({"enroll", folder.casePath(), folder.print(1), "--subject", "A"}).status, 0);
        QByteArray bytes = test::contentOf(folder.casePath());
        const QByteArray image = test::contentOf(folder.print(1));
        const qsizetype place = bytes.indexOf(image.mid(image.size() / 2, 32));
        QVERIFY(place > 0);
        QCOMPARE(test::runCli({"check", folder.write("cut.whorl", bytes.left(place))}).status, 1);
        bytes[place] = static_cast<char>(bytes[place] ^ 1);
        const test::CliResult result = test::runCli({"check", folder.write("flipped.whorl", bytes)});
        QCOMPARE(result.status, 1);
        WHORL_VERIFY_SAYS(result.errors, "finger1-0.bmp no longer has its SHA-256");
    }
};

WHORL_TEST(CaseFaultsTest)

} // namespace whorl

#include "case_faults_test.moc"

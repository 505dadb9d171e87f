#include "tests/app/cli/run_cli.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class EvidenceCommandsTest : public QObject {
    Q_OBJECT
private slots:
    void aMarkGoesFromTheInboxToPaper() {
        const test::PrintFolder folder;
        const auto run = [&](const char* command, const QStringList& words = {}) {
            return test::runCli(QStringList{command, folder.casePath()} + words);
        };
        QCOMPARE(run("enroll", {folder.print(2), "--subject", "EARLIER"}).errors, QString());
        QCOMPARE(run("search", {folder.print(1, 1), "--mark", "--investigation", "B-17"}).status, 0);
        WHORL_VERIFY_SAYS(run("enroll", {folder.print(1), "--subject", "LATER"}).errors,
                          "likely hits of unsolved marks: 1");
        const QJsonObject hit = run("inbox", {"--json"}).lines().value(0);
        QCOMPARE(hit["subject"].toString() + hit["mark"].toString(), "LATERM1");
        WHORL_VERIFY_SAYS(run("inbox", {"--dismiss", "1"}).output, "No hit is waiting");

        const QString pdf = folder.path("out.pdf");
        const test::CliResult report = run("report", {pdf, "--investigation", "B-17"});
        QCOMPARE(report.errors, QString());
        WHORL_VERIFY_SAYS(test::pdfText(pdf), toHex(sha256(readFile(folder.print(1, 1)))));
        WHORL_VERIFY_SAYS(run("report", {pdf}).errors, "--force");
        WHORL_VERIFY_SAYS(run("report", {pdf, "--force", "--investigation", "B17"}).errors,
                          "no investigation");
        WHORL_VERIFY_SAYS(run("chart", {pdf, "--force", "--mark", "M1"}).errors, "nothing to chart");
        QCOMPARE(run("true-size", {pdf, "--force", "--mark", "M1", "--subject", "LATER"}).status, 0);
        QCOMPARE(test::pdfImages(pdf).size(), 2);
        QCOMPARE(
            run("history", {"--action", "write-document", "--from", "1 Jan 2020", "--json"}).lines().size(),
            2);
        QCOMPARE(run("history", {"--from", "3/4/2027"}).status, 2);

        const QJsonObject backup = run("backup", {"--json"}).lines().value(0);
        QCOMPARE(run("check", {"--head", backup["audit_head"].toString()}).status, 0);
        WHORL_VERIFY_SAYS(run("remove", {"--subject", "LATER"}).errors, backup["file"].toString());
        const QString head = run("check", {"--json"}).lines().value(0)["audit_head"].toString();
        QCOMPARE(test::runCli({"check", backup["file"].toString(), "--head", head}).status, 1);
    }
};

WHORL_TEST(EvidenceCommandsTest)

} // namespace whorl

#include "evidence_commands_test.moc"

#include "engine/storage/audit.h"
#include "engine/storage/templates.h"
#include "engine/workflows/check.h"
#include "engine/workflows/removal.h"
#include "engine/workflows/wording.h"
#include "tests/engine/workflows/print_folder.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

namespace whorl {

class RemovalTest : public QObject {
    Q_OBJECT
private slots:
    void nothingOfARemovedSubjectStaysInTheFile() {
        test::CaseFolder folder;
        folder.enrolFingers(2);
        const QString path = folder.writeImage("private-file.bmp", test::generatedImage(3));
        const Sample sample = folder.enrolOne({.path = path}, "private-id").added.at(0);
        Transaction transaction(folder.target);
        setSubjectDetails(transaction, sample.subject, {{"Note", "private-note"}});
        transaction.commit();
        const SearchId search = folder.search({.path = folder.print(3, 1)}).search.id;
        folder.search({.path = path});

        const QByteArray image = test::contentOf(path);
        const QByteArray detail =
            asText(*templateDetail(folder.target, sample.id, templateVersion)).toByteArray();
        const std::array traces{QByteArray("private-"), image.mid(image.size() / 2, 32),
                                detail.mid(detail.size() / 2, 32), asText(sample.sha256).toByteArray(),
                                toHex(sample.sha256).toLatin1()};
        const auto tracesLeft = [&] {
            const QByteArray file = test::contentOf(folder.casePath());
            return std::ranges::count_if(traces,
                                         [&](const QByteArray& trace) { return file.contains(trace); });
        };
        QCOMPARE(tracesLeft(), std::ssize(traces));
        const QStringList warnings = removeSubject(folder.target, sample.subject).warnings;
        QCOMPARE(warnings.size(), 1);
        WHORL_VERIFY_SAYS(warnings[0], "finger3-1.bmp");
        QCOMPARE(tracesLeft(), 0);

        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
        const SavedSearch saved = loadSearch(folder.target, search);
        QCOMPARE(saved.candidates.size(), 3U);
        QVERIFY(saved.candidates[0].reference.isEmpty() && saved.candidates[0].matches.at(0).pairs.empty());
        QCOMPARE(describe(listAudit(folder.target, 1).at(0)), "Removed subject no. 3");
    }

    void anOriginalThatAnotherSampleNeedsStaysAndIsNamed() {
        test::CaseFolder folder;
        const Sample first = folder.enrolOne({.path = folder.print(1)}, "A").added.at(0);
        const Sample second = folder.enrolOne({.path = folder.print(1)}, "B").added.at(0);
        WHORL_VERIFY_SAYS(removeSample(folder.target, first.id).warnings.value(0), "stays in the case");
        QVERIFY(originalIsWhole(folder.target, second.original));
        QCOMPARE(removeSample(folder.target, second.id).warnings, QStringList());
        QVERIFY(listOriginals(folder.target).empty());
        QCOMPARE(checkCase(folder.target, Job()).damage, QStringList());
    }
};

WHORL_TEST(RemovalTest)

} // namespace whorl

#include "removal_test.moc"

#include "tests/support/test_registry.h"
#include "tests/translations/catalogue.h"
#include "translations/language.h"

namespace whorl::test {

class CompletenessTest : public QObject {
    Q_OBJECT

private slots:
    void everyStringIsTranslated_data() {
        QTest::addColumn<QString>("language");
        for (const Language& language : languages().sliced(1))
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    /// To mend: build the target update_translations, and translate what it marks as unfinished.
    void everyStringIsTranslated() {
        QFETCH(QString, language);
        const Catalogue sources = readSourceText().messages;
        QVERIFY(sources.size() > 1000);
        const QStringList faults = catalogueFaults(sources, shippedCatalogue(language));
        for (const QString& fault : faults.mid(0, 40))
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void eachKindOfFaultIsFound() {
        const Catalogue sources{{{"A", "new", {}}, {}},
                                {{"A", "open", {}}, {}},
                                {{"A", "%1 of %2", {}}, {}},
                                {{"A", "%1 in %2", {}}, {}}};
        const Catalogue translated = parseCatalogue(R"(<TS><context><name>A</name>
            <message><source>open</source><translation type="unfinished">offen</translation></message>
            <message><source>old</source><translation>alt</translation></message>
            <message><source>%1 of %2</source><translation>%1 von %1</translation></message>
            <message><source>%1 in %2</source><translation>%2 mit %1</translation></message>
            </context></TS>)");
        QCOMPARE(catalogueFaults(sources, translated),
                 QStringList({"missing: A: new", "placeholders differ: A: %1 of %2", "stale: A: old",
                              "unfinished: A: open"}));
    }
};

WHORL_TEST(CompletenessTest)

} // namespace whorl::test

#include "completeness_test.moc"

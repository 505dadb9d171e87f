#include "engine/formats/card_layout/layout_file.h"
#include "engine/formats/io/file.h"
#include "engine/formats/manifest/manifest.h"
#include "engine/formats/manifest/typed_date.h"
#include "tests/support/error_of.h"
#include "tests/support/says.h"
#include "tests/support/test_registry.h"

#include <QLocale>
#include <QRandomGenerator>

namespace whorl {

class CardListsTest : public QObject {
    Q_OBJECT
private slots:
    void aDateIsReadHoweverItIsWrittenOrIsCalledAmbiguous() {
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            const QDate date = QDate(1950, 1, 1).addDays(random.bounded(30'000));
            for (const char* form :
                 {"yyyy-MM-dd", "yyyy/M/d", "yyyyMMdd", "d.M.yyyy", "dd-MMM-yyyy", "MMMM d, yyyy"})
                QCOMPARE(parseDate(QLocale::c().toString(date, form).toUpper() +
                                   (round % 2 == 0 ? " 00:00:00" : "")),
                         date);
            for (const char* form : {"d. MMMM yyyy", "d. MMM yyyy", "d 'de' MMMM 'de' yyyy"})
                for (const QLocale& locale : {QLocale(QLocale::German), QLocale(QLocale::Spanish)})
                    QCOMPARE(parseDate(locale.toString(date, form)), date);
            for (const char* form : {"d/M/yyyy", "MM/dd/yyyy"})
                if (date.day() > 12 || date.day() == date.month())
                    QCOMPARE(parseDate(date.toString(form)), date);
                else
                    WHORL_VERIFY_SAYS(test::errorOf([&] { parseDate(date.toString(form)); }), "could be");
        }
        for (const char* text : {"31/3/24", "2023-02-29", "45382", "soon"})
            WHORL_VERIFY_SAYS(test::errorOf([&] { parseDate(text); }), "not a date");
    }

    void onlyAManifestOfCardsHasPagesAndDates() {
        const ByteView list = asBytes("File;Subject;Page;Date taken\na.pdf;7;3;31.3.2024\nb.tif;8;;\n");
        const std::vector<ManifestRow> rows = parseManifest(list, "", ManifestUse::Cards);
        QVERIFY(rows[0].page == 2 && rows[0].taken == QDate(2024, 3, 31) && !rows[1].page);
        const ByteView odd = asBytes("file,subject,page\na.png,7,front\n");
        QCOMPARE(parseManifest(odd, "", ManifestUse::Enrolment).size(), 1);
        WHORL_VERIFY_SAYS(test::errorOf([&] { parseManifest(odd, "", ManifestUse::Cards); }),
                          "line 2: \"front\"");
    }

    void aLayoutIsReadAsWrittenOrRefused() {
        const CardLayout layout{
            "Zürich \"A\"",
            6,
            8,
            {0, 0, 6, 2},
            {{Position::RightThumb, {0, 2, 1.5F, 1.5F}}, {Position::LeftLittle, {1.5F, 2, 1.5F, 1.5F}}},
            {{{0, 2}, {6, 2}}, {{0, 3.5F}, {6, 3.5F}}, {{1.5F, 2}, {1.5F, 8}}, {{3, 2}, {3, 8}}}};
        const Bytes file = writeCardLayout(layout);
        QVERIFY(readCardLayout(file) == layout);
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            Bytes damaged = file;
            damaged[random.bounded(static_cast<int>(file.size()))] = "0159-e,]\" "[random.bounded(10)];
            std::optional<CardLayout> read;
            if (test::errorOf([&] { read = readCardLayout(damaged); }).isEmpty())
                QVERIFY(read->blocks.front().box.right() < read->width + 0.2F && read->lines.size() >= 4);
        }
        CardLayout lineless = layout;
        lineless.lines.pop_back();
        WHORL_VERIFY_SAYS(test::errorOf([&] { checkCardLayout(lineless); }), "printed lines");
    }
};

WHORL_TEST(CardListsTest)

} // namespace whorl

#include "card_lists_test.moc"

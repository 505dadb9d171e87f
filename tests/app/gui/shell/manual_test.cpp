#include "app/gui/manual/manual_browser.h"
#include "app/gui/manual/manual_pages.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/test_registry.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTreeWidget>

namespace whorl::test {

class ManualTest : public QObject {
    Q_OBJECT

    static QList<QTextCharFormat> formatsOf(const QTextBrowser& browser) {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next())
            for (const QTextLayout::FormatRange& range : block.textFormats())
                formats << range.format;
        return formats;
    }

    /// The page and each of its headings.
    static QList<QUrl> placesOn(const QTextBrowser& browser) {
        QList<QUrl> places{browser.source().adjusted(QUrl::RemoveFragment)};
        for (const QTextCharFormat& format : formatsOf(browser))
            for (const QString& name : format.anchorNames())
                places << browser.source().resolved(QUrl(u'#' + name));
        return places;
    }

    static ManualBrowser& pressF1(WindowDriver& driver) {
        WindowDriver::press(Qt::Key_F1);
        auto& browser = driver.named<ManualBrowser>("Manual");
        if (!QTest::qWaitForWindowActive(browser.window()))
            qFatal("the manual did not come to the front");
        return browser;
    }

private slots:
    void everyLinkAndPictureIsThere() {
        ManualBrowser browser;
        QList<QUrl> places;
        QList<QUrl> links;
        for (const ManualPage& page : manualPages()) {
            browser.setSource(page.address);
            places << placesOn(browser);
            for (const QTextCharFormat& format : formatsOf(browser))
                if (format.isImageFormat())
                    QVERIFY2(format.toImageFormat().width() > 0, qPrintable(format.toImageFormat().name()));
                else if (!format.anchorHref().isEmpty())
                    links << page.address.resolved(QUrl(format.anchorHref()));
        }
        QVERIFY(links.size() > 50);
        QStringList broken;
        for (const QUrl& link : links)
            if (!places.contains(link))
                broken << link.toString();
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join(u' ')));
    }

    void f1OpensThePageOfEachView() {
        WindowDriver driver;
        driver.openCaseOf(1);
        QList<QUrl> opened;
        for (int view = 0; view < 8; ++view) {
            WindowDriver::press(Qt::Key_1 + view, Qt::ControlModifier);
            const ManualBrowser& browser = pressF1(driver);
            QVERIFY2(placesOn(browser).contains(browser.source()), qPrintable(browser.source().toString()));
            QVERIFY(!browser.sections().isEmpty());
            QCOMPARE(browser.verticalScrollBar()->value() > 0, browser.source().hasFragment());
            QVERIFY(!opened.contains(browser.source()));
            opened << browser.source();
            WindowDriver::press(Qt::Key_Escape);
            QVERIFY(!browser.isVisible());
            driver.window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        }
    }

    void backReturnsFromAnotherFolder() {
        WindowDriver driver;
        ManualBrowser& browser = pressF1(driver);
        emit browser.anchorClicked(QUrl("licences.md#training-data"));
        QVERIFY(browser.verticalScrollBar()->value() > 0);
        emit browser.anchorClicked(QUrl("../resources/models/README.md"));
        QCOMPARE(driver.named<QTreeWidget>("Contents").currentItem()->text(0), "Models");
        WindowDriver::press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(driver.named<QTreeWidget>("Contents").currentItem()->text(0), "Training data");

        emit browser.anchorClicked(QUrl("figures.md"));
        constexpr int farDown = 5000;
        WHORL_SOON(browser.verticalScrollBar()->maximum() > farDown);
        browser.verticalScrollBar()->setValue(farDown);
        emit browser.anchorClicked(QUrl("window.md"));
        browser.backward();
        QCOMPARE(browser.verticalScrollBar()->value(), farDown);
    }

    void findingNarrowsTheContents() {
        WindowDriver driver;
        const ManualBrowser& browser = pressF1(driver);
        WindowDriver::press(Qt::Key_F, Qt::ControlModifier);
        WindowDriver::type("independent jpeg group");
        auto& contents = driver.named<QTreeWidget>("Contents");
        WindowDriver::clickRow(contents, contents.indexAt({5, 5}).row());
        QCOMPARE(browser.source(), manualAddress("licences.md"));
        QCOMPARE(browser.textCursor().selectedText(), "Independent JPEG Group");
    }
};

WHORL_TEST(ManualTest)

} // namespace whorl::test

#include "manual_test.moc"

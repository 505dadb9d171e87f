#include "app/gui/evaluate/evaluation_dialog.h"
#include "tests/app/gui/window_driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "widgets/comparison/reconstruction_canvas.h"
#include "widgets/plots/plot_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTableView>

namespace whorl::test {
namespace {

void chooseFigure(WindowDriver& user, const QString& title) {
    auto& list = user.named<QListWidget>("Plots and tables");
    list.setCurrentItem(list.findItems(title, Qt::MatchStartsWith).at(0));
}

double numberInCell(const QAbstractItemView& view, int row, int column) {
    return QLocale().toDouble(cellText(view, row, column));
}

} // namespace

class AnalystViewsTest : public QObject {
    Q_OBJECT
private slots:
    void aPrintIsComparedAtEqualBytes() {
        WindowDriver user;
        user.chooseFromMenu("Compression");
        user.drop({user.writePrint("print.png", GeneratedFinger(1).impression().image)});
        WHORL_SOON(user.says("Original · print.png"));
        const auto& table = user.named<QTableView>("Figures by codec");
        const auto fits = [&](double bytes) {
            for (int row = 0; row < 5; ++row)
                if (numberInCell(table, row, 1) > bytes || numberInCell(table, row, 1) < 0.8 * bytes)
                    return false;
            return true;
        };
        WHORL_SOON(fits(400 * 500 / 15.0));
        user.press(Qt::Key_BracketRight);
        WHORL_SOON(fits(400 * 500 / 20.0));

        auto& original = user.named<PrintCanvas>("Original");
        auto& sparse = user.named<PrintCanvas>("Sparse");
        user.named<PrintCanvas>("WSQ").zoomBy(3);
        user.named<PrintCanvas>("WSQ").toggleInverted();
        QCOMPARE(sparse.viewpoint().zoom, original.viewpoint().zoom);
        QVERIFY(sparse.inverted() && sparse.viewpoint().zoom > 1);

        user.click(sparse);
        WHORL_SOON(user.says("Sparse, patch at"));
        QVERIFY(user.named<QListWidget>("Atoms of the patch").count() > 3);

        user.press(Qt::Key_V);
        QVERIFY(!original.isVisible());
        WHORL_SOON(sparse.scene() == original.scene());
        WHORL_SOON(sparse.scene() != original.scene());
        user.press(Qt::Key_A);
        WHORL_SOON(sparse.badges().contains("Difference × 4"));

        user.answerWith(user.path("figures.csv"));
        user.clickButton("Export this figure…");
        WHORL_SOON(contentOf(user.path("figures.csv")).contains("\"sparse\","));
    }

    void aStudyOfTheGalleryIsSavedAndItsRowsOpen() {
        WindowDriver user;
        user.openCaseOf(2);
        user.chooseFromMenu("New study…");
        auto& subjects = user.named<QTableView>("Subjects to take");
        WHORL_SOON(subjects.model()->rowCount() == 2);
        user.clickRow(subjects, 1);
        user.named<QLineEdit>("Ratios").setText("ten");
        user.clickButton("Start the study");
        QVERIFY(user.says("is not a ratio"));
        user.named<QLineEdit>("Ratios").setText("30");
        user.clickButton("Start the study");
        WHORL_SOON(user.says("Images: 1."));
        WHORL_SOON(user.named<QComboBox>("Saved studies").currentText().contains("Study 1"));
        QCOMPARE(user.named<PlotView>("PSNR").plot().series.size(), 5U);

        chooseFigure(user, "Every image");
        user.clickRow(user.named<QTableView>("Table of figures"), 0);
        WHORL_SOON(user.says("Original · S2") && user.says("WSQ · 30:1"));
        emit user.window.workbench().printsRemoved();
        QVERIFY(!user.says("Original · S2"));
    }

    void aDictionaryIsTrainedAndThenUsed() {
        WindowDriver user;
        user.openCaseOf(2);
        user.chooseFromMenu("Train a dictionary…");
        user.named<QLineEdit>("Name").setText("Own");
        user.named<QSpinBox>("Atoms").setValue(256);
        user.named<QSpinBox>("Training patches").setValue(1000);
        user.named<QSpinBox>("Iterations").setValue(1);
        user.clickButton("Train");
        WHORL_SOON(user.says("Now in use: Own"));
        QVERIFY(user.named<QComboBox>("Dictionary").currentText().startsWith("Own"));
    }

    void theOpenCaseIsEvaluatedAndForgottenOnRemoval() {
        WindowDriver user;
        user.openCaseOf(2);
        user.writePrint("again.png", GeneratedFinger(1).impression({7}).image);
        user.chooseFromMenu("Evaluate");
        user.drop({user.write("probes.csv", "file,subject\nagain.png,S1\n")});
        user.named<QLineEdit>("Numbers of references").setText("20");
        user.window.findChild<EvaluationDialog*>()->findChild<QCheckBox*>()->click();
        QTest::keyClick(&user.named<QLineEdit>("Probes manifest"), Qt::Key_Return);
        WHORL_SOON(user.says("Gallery: 2. Probes: 1."));
        chooseFigure(user, "Every search");
        user.clickRow(user.named<QTableView>("Table of figures"), 0);
        WHORL_SOON(user.says("(Right index), subject S1") &&
                   user.named<PrintCanvas>("Candidate").pairedMinutiae().size() > 10);
        emit user.window.workbench().printsRemoved();
        QVERIFY(!user.says("subject S1") && !user.says("Gallery: 2."));
    }

    void aClickOnAMissOpensItsPair() {
        WindowDriver user;
        for (const int finger : {1, 2})
            for (const std::uint64_t touch : {0, 1})
                user.writePrint(QStringLiteral("%1-%2.png").arg(finger).arg(touch),
                                GeneratedFinger(finger).impression({touch}).image);
        user.chooseFromMenu("Evaluate");
        user.drop({user.write("probes.csv", "file,subject\n1-1.png,A\n2-1.png,A\n"),
                   user.write("gallery.csv", "file,subject\n1-0.png,A\n2-0.png,B\n")});
        user.named<QLineEdit>("Numbers of references").setText("20");
        user.named<QLineEdit>("Probes manifest").setFocus();
        QTest::keyClick(&user.named<QLineEdit>("Probes manifest"), Qt::Key_Return);
        WHORL_SOON(user.says("Gallery: 2. Probes: 2."));

        chooseFigure(user, "Mate against rival");
        auto& plot = user.named<PlotView>("Mate against rival: Prints");
        user.click(plot, plot.placeOf(plot.plot().series.at(1).points.at(0)).toPoint());
        WHORL_SOON(user.says("Probe: 2-1.png") && user.says("Mate: 1-0.png") && user.says("has rank 2"));
        user.chooseFromMenu("Show the mate or the rival");
        WHORL_SOON(user.says("Rival: 2-0.png") &&
                   user.named<PrintCanvas>("Candidate").pairedMinutiae().size() > 10);
    }
};

WHORL_TEST(AnalystViewsTest)

} // namespace whorl::test

#include "analyst_views_test.moc"

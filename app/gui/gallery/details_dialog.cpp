#include "app/gui/gallery/details_dialog.h"

#include "app/gui/examine/dialogs/form_dialog.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/formats/manifest/typed_date.h"
#include "engine/workflows/cards/detail_keys.h"
#include "engine/workflows/wording.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

namespace whorl {
namespace {

struct DetailsText {
    Q_DECLARE_TR_FUNCTIONS(whorl::DetailsDialog)
};

/// The separators within an ANSI/NIST field, as the symbols that stand for them; and back.
QString withSeparatorsSwapped(QString value, bool visible) {
    constexpr int controlPictures = 0x2400;
    for (const int separator : {0x1E, 0x1F})
        value.replace(QChar(separator + (visible ? 0 : controlPictures)),
                      QChar(separator + (visible ? controlPictures : 0)));
    return value;
}

class DetailsTable : public QTableWidget {
public:
    explicit DetailsTable(SubjectDetails details) : QTableWidget(0, 2) {
        setAccessibleName(DetailsText::tr("Details"));
        setHorizontalHeaderLabels({DetailsText::tr("Detail"), DetailsText::tr("Value")});
        verticalHeader()->hide();
        horizontalHeader()->setStretchLastSection(true);
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        horizontalHeader()->setHighlightSections(false);
        setAlternatingRowColors(true);
        // Tab goes from cell to cell while one is being typed in, and otherwise leaves the table.
        setTabKeyNavigation(false);
        setColumnWidth(0, 200);
        // The name and the date of birth are always offered.
        details.insert({{nameDetail, {}}, {birthDetail, {}}});
        for (const auto& [key, value] : details) {
            addRow(detailTitle(key), withSeparatorsSwapped(value, true));
            item(rowCount() - 1, 0)->setData(Qt::UserRole, key);
            item(rowCount() - 1, 0)->setFlags(Qt::ItemIsEnabled);
        }
        addRow({}, {});
        setCurrentCell(0, 1);
        connect(this, &QTableWidget::cellChanged, this, [this](int row) {
            if (row == rowCount() - 1)
                addRow({}, {});
        });
    }

    /// Returns any objection.
    QString read(SubjectDetails& details) {
        // Commits a cell that is still being typed in.
        setCurrentIndex({});
        for (int row = 0; row < rowCount(); ++row) {
            const QVariant known = item(row, 0)->data(Qt::UserRole);
            const QString key = known.isValid() ? known.toString() : item(row, 0)->text().trimmed();
            const QString value = withSeparatorsSwapped(item(row, 1)->text(), false);
            if (key.isEmpty() && !value.isEmpty())
                return DetailsText::tr("\"%1\" needs a name in the first column.").arg(value);
            if (!value.isEmpty() && !details.emplace(key, value).second)
                return DetailsText::tr("There are two details called \"%1\".").arg(key);
        }
        return {};
    }

private:
    void addRow(const QString& title, const QString& value) {
        const QSignalBlocker quiet(this);
        insertRow(rowCount());
        setItem(rowCount() - 1, 0, new QTableWidgetItem(title));
        setItem(rowCount() - 1, 1, new QTableWidgetItem(value));
    }
};

/// What turns `before` into `after`; an empty value removes an entry.
template <class Entries>
Entries entriesChanged(const Entries& before, Entries after) {
    for (const auto& [key, value] : before)
        if (const auto kept = after.emplace(key, QString()).first; kept->second == value)
            after.erase(kept);
    return after;
}

} // namespace

void askForSubjectDetails(QWidget* parent, const QString& reference, const SubjectDetails& details,
                          const MissingFingers& fingers,
                          const std::function<void(const SubjectDetails&, const MissingFingers&)>& save) {
    auto* dialog =
        new FormDialog(parent, DetailsText::tr("Details of %1").arg(reference), DetailsText::tr("Save"));
    dialog->resize(620, 520);
    dialog->addText(DetailsText::tr("Type in the last row to add a detail; clear a value to remove it."));
    auto* table = dialog->add({}, new DetailsTable(details));
    auto* hands = new QWidget;
    auto* grid = new QGridLayout(hands);
    grid->setContentsMargins({});
    std::map<Position, QComboBox*> codes;
    for (int index = 0; index < 10; ++index) {
        const auto finger = static_cast<Position>(index + 1);
        QComboBox* code = codes[finger] = new QComboBox;
        code->setAccessibleName(positionName(finger));
        code->addItem(DetailsText::tr("Not missing"), QString());
        code->addItem(DetailsText::tr("Amputated (XX)"), "XX");
        code->addItem(DetailsText::tr("Unable to print (UP)"), "UP");
        code->setCurrentIndex(fingers.contains(finger) ? code->findData(fingers.at(finger)) : 0);
        grid->addWidget(new QLabel(positionName(finger)), index % 5, index / 5 * 2);
        grid->addWidget(code, index % 5, index / 5 * 2 + 1);
    }
    dialog->add({}, hands);
    dialog->ask([=]() -> QString {
        SubjectDetails edited;
        QString objection = table->read(edited);
        MissingFingers missing = fingers;
        for (const auto& [finger, code] : codes)
            if (code->currentIndex() > 0)
                missing[finger] = code->currentData().toString();
            else if (code->currentIndex() == 0)
                missing.erase(finger);
        if (!objection.isEmpty())
            return objection;
        SubjectDetails changed = entriesChanged(details, edited);
        try {
            if (const auto born = changed.find(birthDetail); born != changed.end() && !born->second.isEmpty())
                born->second = parseDate(born->second).toString(birthForm);
        } catch (const Error& error) {
            return messageOf(error);
        }
        save(changed, entriesChanged(fingers, missing));
        return QString();
    });
}

} // namespace whorl

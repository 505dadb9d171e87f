#include "app/gui/records/record_viewer.h"

#include "app/gui/common/print_loading.h"
#include "app/gui/common/prompts.h"
#include "app/gui/common/table.h"
#include "app/gui/common/view.h"
#include "engine/formats/ansi_nist/contents.h"
#include "engine/formats/ansi_nist/encoding.h"
#include "engine/formats/ansi_nist/names.h"
#include "engine/formats/ansi_nist/record_image.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/unpack.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/style/actions.h"
#include "widgets/style/labels.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStandardItemModel>
#include <QStatusBar>

namespace whorl {
namespace {

struct RecordScene {
    /// Null if the record has nothing to show.
    std::shared_ptr<const PrintScene> scene;
    QString facts;
};

/// An image and the minutiae that describe it are shown together, whichever of their records is chosen.
RecordScene sceneOfRecord(const ansi_nist::Transaction& transaction, int index) {
    int imageRecord = index;
    std::optional<int> minutiaeRecord;
    for (const ansi_nist::Sample& sample : ansi_nist::samplesOf(transaction))
        if (sample.record == index || sample.minutiaeRecord == index) {
            imageRecord = sample.record;
            minutiaeRecord = sample.minutiaeRecord;
        }
    auto scene = std::make_shared<PrintScene>();
    QStringList facts;
    if (ansi_nist::hasImage(transaction, imageRecord)) {
        auto [info, raster] = ansi_nist::recordRaster(transaction, imageRecord);
        scene->image = ImagePyramid(imageOfRaster(std::move(raster)));
        scene->ppi = info.ppi;
        facts << RecordViewer::tr("%1 × %2 pixels").arg(info.width).arg(info.height)
              << (info.ppi ? RecordViewer::tr("%L1 ppi").arg(*info.ppi) : RecordViewer::tr("No resolution"));
    } else {
        scene->ppi = workingPpi;
    }
    try {
        // Without a scale, there is no telling where on the image they lie.
        if (minutiaeRecord && scene->ppi) {
            scene->features = ansi_nist::recordMinutiae(transaction, *minutiaeRecord).features;
            facts << RecordViewer::tr("Minutiae in the file: %1").arg(scene->features.minutiae.size());
        }
    } catch (const Error& error) {
        facts << messageOf(error);
    }
    const bool blank = scene->image.empty() && scene->features.minutiae.empty();
    return {blank ? nullptr : scene, facts.join(QStringLiteral(" · "))};
}

void appendTextRow(QStandardItemModel& model, const QStringList& cells) {
    QList<QStandardItem*> items;
    for (const QString& cell : cells) {
        items << new QStandardItem(cell);
        items.back()->setEditable(false);
        items.back()->setToolTip(plainToolTip(cell));
    }
    model.appendRow(items);
}

} // namespace

void RecordViewer::ask(QWidget* parent) {
    const QString path =
        Prompts::openFile(parent, tr("Look at an ANSI/NIST file"), Prompts::transactionFilter());
    if (!path.isEmpty())
        (new RecordViewer(path, parent))->show();
}

RecordViewer::RecordViewer(const QString& path, QWidget* parent)
    : CanvasWindow(path, parent),
      path_(path),
      records_(new QStandardItemModel(this)),
      fields_(new QStandardItemModel(this)),
      recordTable_(new Table(records_, tr("Records"))),
      fieldTable_(new Table(fields_, tr("Fields"))),
      value_(new QPlainTextEdit),
      unpack_(makeAction(this, tr("&Unpack…"), Qt::CTRL | Qt::Key_U)) {
    resize(1240, 700);
    records_->setHorizontalHeaderLabels({tr("Record"), tr("Type"), tr("Holds")});
    fields_->setHorizontalHeaderLabels({tr("Field"), tr("Meaning"), tr("Value")});
    recordTable_->setColumnWidths({7, 6, 1});
    fieldTable_->setColumnWidths({12, 24, 1});
    value_->setReadOnly(true);
    value_->setTabChangesFocus(true);
    value_->setAccessibleName(tr("The field's whole value"));
    value_->setPlaceholderText(tr("Choose a field to read all of it."));
    auto* tables = new QSplitter(Qt::Vertical);
    for (QWidget* part : std::initializer_list<QWidget*>{recordTable_, fieldTable_, value_})
        tables->addWidget(part);
    tables->setSizes({220, 340, 90});
    setCentralWidget(makeSplitter({tables, canvas_}, {560, 680}, 1));
    unpack_->setEnabled(false);
    statusBar()->addPermanentWidget(actionButton(unpack_));
    addMenus({unpack_});

    connect(unpack_, &QAction::triggered, this, &RecordViewer::askToUnpack);
    connect(recordTable_, &Table::currentRowChanged, this, &RecordViewer::showRecord);
    connect(fieldTable_, &Table::currentRowChanged, this, &RecordViewer::showField);
    connect(&opening_, &Task::failed, canvas_, &PrintCanvas::clear);
    connect(&drawing_, &Task::failed, canvas_, &PrintCanvas::clear);
    connect(&unpacking_, &Task::failed, status_, &QLabel::setText);
    connect(&unpacking_, &Task::finished, this, [this] { unpack_->setEnabled(true); });
    canvas_->clear(tr("Opening…"));
    opening_.start([path](const Job&) { return ansi_nist::openTransaction(path); },
                   [this](ansi_nist::Transaction transaction) { listRecords(std::move(transaction)); });
}

void RecordViewer::listRecords(ansi_nist::Transaction transaction) {
    transaction_ = std::make_shared<const ansi_nist::Transaction>(std::move(transaction));
    const std::vector<ansi_nist::Sample> samples = ansi_nist::samplesOf(*transaction_);
    for (int index = 0; index < std::ssize(transaction_->records); ++index) {
        const int type = transaction_->records[index].type;
        QString holds = ansi_nist::recordTypeName(type);
        if (const auto sample = std::ranges::find(samples, index, &ansi_nist::Sample::record);
            sample != samples.end())
            holds += QStringLiteral(" · ") + positionName(sample->position);
        appendTextRow(*records_, {QString::number(index + 1), QString::number(type), holds});
    }
    unpack_->setEnabled(true);
    recordTable_->selectRow(samples.empty() ? 0 : samples.front().record);
    recordTable_->setFocus();
}

void RecordViewer::showRecord(int index) {
    if (index < 0)
        return;
    const ansi_nist::Record& record = transaction_->records[index];
    fields_->setRowCount(0);
    value_->clear();
    shownFields_ = ansi_nist::fieldsInUtf8(*transaction_, record);
    for (const ansi_nist::Field& field : shownFields_)
        appendTextRow(*fields_, {ansi_nist::fieldTag(record.type, field.number) + u' ' +
                                     ansi_nist::fieldMnemonic(record.type, field.number),
                                 ansi_nist::fieldName(record.type, field.number), field.text().left(300)});
    if (record.data)
        appendTextRow(*fields_, {ansi_nist::fieldTag(record.type, record.dataField()), tr("Data"),
                                 tr("%L1 bytes").arg(record.data->size())});

    status_->clear();
    canvas_->clear();
    drawing_.start(
        [transaction = transaction_, index](const Job&) { return sceneOfRecord(*transaction, index); },
        [this](const RecordScene& drawn) {
            status_->setText(drawn.facts);
            if (drawn.scene)
                canvas_->setScene(drawn.scene);
            else
                canvas_->clear(tr("This record holds no image."));
        });
}

void RecordViewer::showField(int row) {
    // Laying out more would hold up the window, and nobody reads it here.
    constexpr qsizetype longest = 100'000;
    if (row < 0 || row >= std::ssize(shownFields_))
        return value_->clear();
    ansi_nist::Field field = shownFields_[row];
    const bool cut = field.value.size() > longest;
    field.value = field.value.left(longest).replace(ansi_nist::subfieldEnd, '\n');
    value_->setPlainText(cut ? tr("%1\n… Unpack the file for the rest.").arg(field.text()) : field.text());
}

void RecordViewer::askToUnpack() {
    const QString parent = Prompts::openFolder(this, tr("Unpack into a new folder within"));
    if (parent.isEmpty())
        return;
    const QDir folder(QDir(parent).filePath(tr("%1 unpacked").arg(QFileInfo(path_).fileName())));
    if (!folder.exists())
        unpack(folder.path(), Overwrite::No);
    else if (Prompts::confirm(this, tr("%1 exists already.").arg(folder.path()),
                              tr("Files of the same name in it will be replaced."), tr("Replace")))
        unpack(folder.path(), Overwrite::Yes);
}

void RecordViewer::unpack(const QString& folder, Overwrite overwrite) {
    unpack_->setEnabled(false);
    status_->setText(tr("Unpacking…"));
    unpacking_.start(
        [path = path_, folder, overwrite](const Job& job) {
            return unpackTransaction(path, folder, overwrite, job);
        },
        [this, folder](const Unpacked& unpacked) {
            const QString done =
                tr("Files written to %1: %2.").arg(folder, QString::number(unpacked.files.size()));
            status_->setText((unpacked.problems + QStringList{done}).join(QStringLiteral(" · ")));
        });
}

} // namespace whorl

#include "app/gui/conversion/conversion_dialog.h"

#include "app/gui/common/message_text.h"
#include "app/gui/common/prompts.h"
#include "app/gui/common/source_dialog.h"
#include "app/gui/common/workbench.h"
#include "app/gui/compression/dictionary_field.h"
#include "engine/formats/wsq/wsq.h"
#include "engine/workflows/file_summary.h"
#include "widgets/style/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace whorl {
namespace {

/// What an entry in the list of formats holds. A lossless one has no codec.
enum FormatRole { EndingRole = Qt::UserRole, CodecRole };

QString firstFewLines(QStringList lines) {
    constexpr int most = 6;
    if (const qsizetype more = lines.size() - most; more > 1)
        lines = lines.first(most) << ConversionDialog::tr("and %1 more").arg(more);
    return lines.join(u'\n');
}

} // namespace

void ConversionDialog::ask(Workbench& workbench, QWidget* parent) {
    if (const QString path = Prompts::openFile(parent, tr("Convert or compress an image")); !path.isEmpty()) {
        auto* dialog = new ConversionDialog(workbench, path, parent);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    }
}

ConversionDialog::ConversionDialog(Workbench& workbench, const QString& path, QWidget* parent)
    : QDialog(parent),
      summary_(plainLabel()),
      howToRead_(new QPushButton(tr("&Resolution, page or raw size…"))),
      format_(new QComboBox),
      measure_(new QComboBox),
      amount_(new QDoubleSpinBox),
      dictionary_(new DictionaryField(workbench)),
      dictionaryFile_(new QPushButton(tr("From a f&ile…"))),
      to500Ppi_(new QCheckBox(tr("Reduce to &500 ppi, in grey"))),
      news_(plainLabel()),
      warning_(plainLabel({}, LabelTone::Warning)),
      save_(new QPushButton(tr("&Save as…"))) {
    setWindowTitle(tr("Convert or compress %1").arg(QFileInfo(path).fileName()));
    addFormats();
    measure_->addItems({tr("Ratio"), tr("Bit rate")});
    showAmountFor(Compression::Measure::Ratio);
    layOut();

    connect(howToRead_, &QPushButton::clicked, this, [this] {
        SourceDialog::ask(this, source_, {}, [this](const PrintSource& source) { summarise(source); });
    });
    connect(format_, &QComboBox::currentIndexChanged, this, &ConversionDialog::enableControls);
    connect(measure_, &QComboBox::currentIndexChanged, this,
            [this](int index) { showAmountFor(static_cast<Compression::Measure>(index)); });
    connect(dictionaryFile_, &QPushButton::clicked, dictionary_, &DictionaryField::askForFile);
    if (workbench.hasCase())
        dictionary_->refresh();
    connect(save_, &QPushButton::clicked, this, &ConversionDialog::save);
    connect(&task_, &Task::started, this, &ConversionDialog::enableControls);
    connect(&task_, &Task::finished, this, &ConversionDialog::enableControls);
    connect(&task_, &Task::failed, this, [this](const QString& message) { say({}, message); });
    summarise({.path = path});
}

void ConversionDialog::addFormats() {
    const auto add = [this](const QString& name, ImageFormat format, bool lossy = false) {
        format_->addItem(name, imageFileEndings(format).front());
        if (lossy)
            format_->setItemData(format_->count() - 1, imageFormatName(format), CodecRole);
    };
    add(tr("PNG"), ImageFormat::Png);
    add(tr("TIFF"), ImageFormat::Tiff);
    add(tr("JPEG 2000, lossless"), ImageFormat::Jpeg2000);
    add(tr("BMP"), ImageFormat::Bmp);
    add(tr("PGM"), ImageFormat::Pgm);
    add(tr("Raw grey"), ImageFormat::RawGrey);
    format_->insertSeparator(format_->count());
    add(tr("WSQ, lossy"), ImageFormat::Wsq, true);
    add(tr("JPEG 2000, lossy"), ImageFormat::Jpeg2000, true);
    add(tr("JPEG, lossy"), ImageFormat::Jpeg, true);
    add(tr("AVIF, lossy"), ImageFormat::Avif, true);
    add(tr("Sparse, a learned reconstruction"), ImageFormat::Sparse, true);
    add(tr("Sparse classic, a learned reconstruction"), ImageFormat::SparseClassic, true);
}

void ConversionDialog::layOut() {
    format_->setAccessibleName(tr("Format"));
    measure_->setAccessibleName(tr("Compress by"));
    amount_->setAccessibleName(tr("Amount of compression"));
    howToRead_->setAutoDefault(false);
    auto* compression = new QHBoxLayout;
    compression->addWidget(measure_);
    compression->addWidget(amount_, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(save_, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout;
    form->addRow(tr("&Format:"), format_);
    form->addRow(tr("Compression:"), compression);
    auto* dictionary = new QHBoxLayout;
    dictionary->addWidget(dictionary_, 1);
    dictionary->addWidget(dictionaryFile_);
    dictionaryFile_->setAutoDefault(false);
    form->addRow(tr("Dictionary:"), dictionary);
    form->addRow(QString(), to500Ppi_);
    auto* column = new QVBoxLayout(this);
    column->addStrut(500);
    column->addWidget(summary_);
    column->addWidget(howToRead_, 0, Qt::AlignLeft);
    column->addLayout(form);
    column->addWidget(plainLabel(tr("Usual practice: WSQ at 15:1 for 500 ppi, JPEG 2000 at 10:1 for 1000 "
                                    "ppi, and no loss at all for a mark."),
                                 LabelTone::Quiet));
    column->addWidget(news_);
    column->addWidget(warning_);
    column->addWidget(buttons);
    column->setSizeConstraint(QLayout::SetFixedSize);
    save_->setDefault(true);
    format_->setFocus();
}

void ConversionDialog::summarise(const PrintSource& source) {
    source_ = source;
    readable_ = false;
    summary_->clear();
    say(tr("Reading…"), {});
    task_.start([source](const Job& job) { return summariseFile(source.path, source.rawSize, job); },
                [this](const FileSummary& summary) {
                    QStringList lines{summary.headline};
                    if (source_.part)
                        lines << tr("Only page or record %1 is saved.").arg(*source_.part + 1);
                    if (source_.ppi)
                        lines << tr("Its resolution is taken as %1 ppi.").arg(*source_.ppi);
                    for (const QStringList& row : summary.table.mid(1))
                        lines << row.join(QStringLiteral("   "));
                    summary_->setText(firstFewLines(lines));
                    say({}, firstFewLines(summary.problems));
                    readable_ = true;
                    enableControls();
                });
}

void ConversionDialog::showAmountFor(Compression::Measure measure) {
    const bool ratio = measure == Compression::Measure::Ratio;
    amount_->setDecimals(ratio ? 1 : 2);
    amount_->setRange(ratio ? Compression::minRatio : Compression::minBitrate,
                      ratio ? Compression::maxRatio : Compression::maxBitrate);
    amount_->setSingleStep(ratio ? 1 : 0.05);
    amount_->setSuffix(ratio ? tr(" : 1") : tr(" bits a pixel"));
    amount_->setValue(ratio ? Compression{}.amount : wsq::usualBitrate);
}

void ConversionDialog::enableControls() {
    const bool lossy = format_->currentData(CodecRole).isValid();
    measure_->setEnabled(lossy);
    amount_->setEnabled(lossy);
    const bool sparse = sparseMethodOf(format_->currentData(CodecRole).toString()).has_value();
    dictionary_->setEnabled(sparse);
    dictionaryFile_->setEnabled(sparse);
    howToRead_->setEnabled(!readable_ || !task_.running());
    save_->setEnabled(readable_ && !task_.running());
}

void ConversionDialog::save() {
    const QString ending = format_->currentData(EndingRole).toString();
    const QString path = Prompts::saveFile(this, tr("Save the image"),
                                           QFileInfo(source_.path).completeBaseName() + u'.' + ending,
                                           {QStringLiteral("%1 (*.%2)").arg(format_->currentText(), ending)});
    if (path.isEmpty())
        return;
    // The ending decides a conversion's format, and could turn a lossless choice into a lossy one.
    if (imageFormatForWriting(path) != imageFormatForWriting(u'.' + ending))
        return say({}, tr("For this format the name must end in .%1").arg(ending));
    const Conversion conversion{source_, path, to500Ppi_->isChecked(), Overwrite::Yes};
    const Compression compression{format_->currentData(CodecRole).toString(),
                                  static_cast<Compression::Measure>(measure_->currentIndex()),
                                  amount_->value(), dictionary_->dictionary()};
    say(tr("Saving…"), {});
    task_.start(
        [conversion, compression](const Job& job) {
            return compression.codec.isEmpty() ? convertImages(conversion, job)
                                               : compressImages(conversion, compression, job);
        },
        [this](const std::vector<ConvertedImage>& images) { showSaved(images); });
}

void ConversionDialog::showSaved(const std::vector<ConvertedImage>& images) {
    QStringList lines;
    QStringList warnings;
    for (const ConvertedImage& image : images) {
        lines << tr("Saved %1").arg(describe(image));
        for (const QString& warning : image.warnings)
            warnings << tr("Note: %1.").arg(warning);
    }
    warnings.removeDuplicates();
    say(firstFewLines(lines), firstFewLines(warnings));
}

void ConversionDialog::say(const QString& text, const QString& warning) {
    news_->setText(text);
    news_->setVisible(!text.isEmpty());
    warning_->setText(withoutFlags(warning));
    warning_->setVisible(!warning.isEmpty());
}

} // namespace whorl

#include "engine/workflows/export.h"

#include "engine/formats/io/failure.h"
#include "engine/storage/audit.h"
#include "engine/storage/settings.h"
#include "engine/workflows/evidence/audited_output.h"
#include "engine/workflows/export_records.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <array>

namespace whorl {
namespace {

struct RoutingCode {
    QString ansi_nist::Routing::* member;
    const char* setting;
    /// The fields are mandatory, so this stands in for a code that nobody gave.
    const char* placeholder;
};

constexpr std::array routingCodes = {
    RoutingCode{&ansi_nist::Routing::transactionType, "export.tot", "NONE"},
    RoutingCode{&ansi_nist::Routing::origin, "export.ori", "NOT GIVEN"},
    RoutingCode{&ansi_nist::Routing::destination, "export.dai", "NOT GIVEN"},
};

class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)
public:
    Exporter(Case& source, const QString& path, const ExportOptions& options)
        : source_(source),
          path_(path),
          options_(options),
          known_(rememberedRouting(source, options.routing)),
          routing_(known_) {
        if (!ansi_nist::transactionFileEndings().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
            fail(tr("%1: an ANSI/NIST file's name ends in .an2 or .eft.").arg(path));
        checkOutput(source, path, options.overwrite);
        source.requireWritable();
        for (const RoutingCode& code : routingCodes)
            if ((routing_.*code.member).isEmpty())
                routing_.*code.member = code.placeholder;
        ansi_nist::checkRouting(routing_);
    }

    Exported run(const std::vector<Sample>& samples, std::vector<ansi_nist::Field> details, AuditEvent event,
                 const Job& job) {
        if (std::ssize(samples) > ansi_nist::maxOutgoingSamples)
            fail(tr("%1 samples are too many: an ANSI/NIST file holds at most %2.")
                     .arg(samples.size())
                     .arg(ansi_nist::maxOutgoingSamples));
        auto records = recordsOfSamples(source_, samples, routing_.origin, options_, job);
        job.throwIfCancelled();

        Transaction change(source_);
        for (const Sample& sample : samples)
            requireSample(source_, sample.id); // not removed meanwhile
        for (const RoutingCode& code : routingCodes)
            changeSetting(change, code.setting, known_.*code.member);
        // The time keeps the numbers of an agency's several cases apart.
        const QDateTime now = QDateTime::currentDateTime();
        Exported exported;
        exported.controlNumber = now.toUTC().toString("yyyyMMddHHmmss-") +
                                 QString::number(nextNumber(change, "export.tcn")).rightJustified(6, '0');
        const auto transaction =
            ansi_nist::enclose({routing_, exported.controlNumber, now, options_.declareUtf8},
                               std::move(details), std::move(records));
        const Bytes file = ansi_nist::writeTransaction(transaction);
        for (const ansi_nist::Record& record : transaction.records)
            exported.recordTypes.push_back(record.type);
        if (routing_ != known_)
            exported.warnings +=
                tr("TOT, ORI or DAI was never given, and the file says so. Most agencies need all three.");
        if (!options_.declareUtf8 && ansi_nist::goesBeyondAscii(transaction.records))
            exported.warnings += tr("It has text beyond ASCII, in UTF-8. That is not declared in field "
                                    "1.015, which NBIS refuses; "
                                    "if the receiver needs it declared, export again with --declare-utf8.");
        for (const ansi_nist::Record& record : transaction.records)
            if (record.type == 13 && record.find(20))
                exported.warnings += tr("The mark's original is not known to be lossless. It is sent "
                                        "decoded, and field 13.020 says so.");

        event.action = audit_action::exportFile;
        event.facts = {{"tcn", exported.controlNumber},
                       {"tot", routing_.transactionType},
                       {"ori", routing_.origin},
                       {"dai", routing_.destination},
                       {"samples", static_cast<int>(samples.size())}};
        writeAudited(change, path_, file, options_.overwrite, std::move(event));
        return exported;
    }

private:
    Case& source_;
    QString path_;
    const ExportOptions& options_;
    ansi_nist::Routing known_;
    ansi_nist::Routing routing_;
};

} // namespace

ansi_nist::Routing rememberedRouting(const Case& source, const ansi_nist::Routing& given) {
    ansi_nist::Routing routing;
    for (const RoutingCode& code : routingCodes) {
        const QString text = (given.*code.member).trimmed();
        routing.*code.member = text.isEmpty() ? setting(source, code.setting) : text;
    }
    return routing;
}

Exported exportSubject(Case& source, const QString& reference, const QString& path,
                       const ExportOptions& options, const Job& job) {
    const Subject subject = requireSubject(source, reference);
    AuditEvent event;
    event.subject = subject.id;
    event.personal["subject"] = subject.reference;
    std::vector<Sample> samples = samplesOfSubject(source, subject.id);
    std::erase_if(samples, [&](const Sample& sample) {
        return sample.slap != 0 || (options.card != 0 && (!sample.card || sample.card->id != options.card));
    });
    if (samples.empty() && options.card != 0)
        fail(Exporter::tr("Subject \"%1\" has no card %2.")
                 .arg(subject.reference, QString::number(options.card)));
    return Exporter(source, path, options).run(samples, fieldsOfSubject(source, subject), event, job);
}

Exported exportMark(Case& source, const QString& reference, const QString& path, const ExportOptions& options,
                    const Job& job) {
    const Sample mark = requireMark(source, reference);
    AuditEvent event;
    event.sample = mark.id;
    event.personal["mark"] = mark.reference;
    return Exporter(source, path, options).run({mark}, fieldsOfMark(mark), event, job);
}

} // namespace whorl

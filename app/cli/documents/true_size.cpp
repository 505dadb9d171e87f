#include "app/cli/documents/document_command.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"

namespace whorl::cli {

class TrueSizeCommand : public DocumentCommand {
    Q_DECLARE_TR_FUNCTIONS(TrueSizeCommand)

    void declare(Options& options) override {
        options.describe(tr("Write marks and known prints at life size (1:1), for printing"),
                         QStringLiteral("true-size lab.whorl M3.pdf --mark M3 --subject 007"));
        declareFiles(options);
        options.texts("--mark", marks_, tr("Marks to show")).valueName("ID");
        options.text("--subject", subject_, tr("Show all this person's fingers and palms")).valueName("ID");
        options.integer("--sample", sample_, 1, INT_MAX, tr("Show one print, by its number in `list`"));
    }

    QStringList write(Case& source, const DocumentOutput& output, const Job& job) override {
        if (marks_.isEmpty() && subject_.isEmpty() && sample_ == 0)
            throw UsageError(tr("give a --mark, --subject or --sample"));
        std::vector<SampleId> samples;
        for (const QString& mark : marks_)
            samples.push_back(requireMark(source, mark).id);
        if (sample_ != 0)
            samples.push_back(sample_);
        if (!subject_.isEmpty())
            std::ranges::copy(printableSamples(source, requireSubject(source, subject_).id),
                              std::back_inserter(samples));
        return writeTrueSize(source, samples, output, job);
    }

    QStringList marks_;
    QString subject_;
    int sample_ = 0;
};

WHORL_COMMAND("true-size", TrueSizeCommand)

} // namespace whorl::cli

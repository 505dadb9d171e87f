#include "app/cli/examination/examination_output.h"
#include "app/cli/framework/command.h"
#include "engine/formats/io/failure.h"
#include "engine/storage/examination/reading.h"
#include "engine/workflows/examination/evaluation.h"

// A verification is a second examiner's conclusion, so the two commands take the same words.
namespace whorl::cli {

class ConcludeCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(ConcludeCommand)

protected:
    void declare(Options& options) override {
        options.describe(tr("Record your conclusion on a mark and a person, or ask for its verification"),
                         QStringLiteral("conclude lab.whorl M1 007 identification --print 12 --reason \"14 "
                                        "minutiae agree\" --verification blind"));
        declareVerdict(options);
        options
            .choice<VerificationKind>("--verification", verification_, verificationKeys(),
                                      tr("Ask for it; with no DECISION, of the conclusion that stands"))
            .valueName("KIND");
    }

    Option declareVerdict(Options& options) {
        options.casePath(path_);
        options.text("MARK", mark_, tr("Its ID: M1")).required();
        options.text("SUBJECT", subject_, tr("The person's ID")).required();
        const Option decision =
            options.choice<Decision>("DECISION", decision_, decisionKeys(),
                                     tr("The two of support only where the lab concludes in five steps"));
        options.text("--reason", verdict_.reason, tr("Always needed")).valueName("TEXT");
        options.integer("--print", print_, 1, INT_MAX,
                        tr("The sample that it rests on, by its number in `list`"));
        options.texts("--seen", seen_, tr("The numbers of the other samples that you compared, or all"))
            .valueName("N");
        options.text("--short", shortfall_, tr("What fell short, if it is inconclusive"))
            .oneOf({"mark", "prints"})
            .valueName("WHAT");
        return decision;
    }

    void run(Console& console) override {
        if (!decision_ && !verification_)
            throw UsageError(tr("give a DECISION, or ask for --verification"));
        Case target(path_);
        verdict_.mark = requireMark(target, mark_).id;
        verdict_.subject = requireSubject(target, subject_).id;
        verdict_.verification = verification_.value_or(VerificationKind::None);
        if (decision_)
            decide(target, *decision_);
        else
            request(target);
        printMark(console, target, verdict_.mark);
    }

    Verdict verdict_;

private:
    void request(Case& target) const {
        const Mark mark = loadMark(target, verdict_.mark);
        const Conclusion* conclusion = conclusionOn(mark, verdict_.subject);
        if (!conclusion)
            fail(tr("%1: there is no conclusion on %2 to verify").arg(mark.sample.reference, subject_));
        askForVerification(target, verdict_.mark, conclusion->id, verdict_.verification);
    }

    void decide(Case& target, Decision decision) {
        verdict_.decision = decision;
        verdict_.shortfall = shortfall_.isEmpty()    ? Shortfall::None
                             : shortfall_ == u"mark" ? Shortfall::Mark
                                                     : Shortfall::KnownPrints;
        verdict_.print = print_;
        for (const QString& word : std::as_const(seen_)) {
            if (word.toLongLong() > 0)
                verdict_.alsoSeen.push_back(word.toLongLong());
            else if (word.toLower() == u"all")
                std::ranges::transform(frictionRidgesOf(target, verdict_.subject),
                                       std::back_inserter(verdict_.alsoSeen), &Sample::id);
            else
                throw UsageError(tr("--seen takes the numbers of samples, or all"));
        }
        recordVerdict(target, verdict_);
    }

    QString path_;
    QString mark_;
    QString subject_;
    std::optional<Decision> decision_;
    int print_ = 0;
    QStringList seen_;
    QString shortfall_;
    std::optional<VerificationKind> verification_;
};

class VerifyCommand : public ConcludeCommand {
    Q_DECLARE_TR_FUNCTIONS(VerifyCommand)

    void declare(Options& options) override {
        options.describe(
            tr("Record a second examiner's decision on a conclusion, whether or not it agrees"),
            QStringLiteral(
                "verify lab.whorl M1 007 identification --print 12 --reason \"13 minutiae agree\""));
        declareVerdict(options).required();
        verdict_.mustVerify = true;
    }
};

WHORL_COMMAND("conclude", ConcludeCommand)
WHORL_COMMAND("verify", VerifyCommand)

} // namespace whorl::cli

#pragma once

#include <QTest>

#include <hwy/targets.h>

// For a test that runs once on each instruction set that the kernels are compiled for. Link Highway.
namespace whorl::test {

/// Call from the test's _data() function.
inline void addInstructionSetRows() {
    QTest::addColumn<qint64>("target");
    for (std::int64_t targets = HWY_TARGETS; targets != 0; targets &= targets - 1)
        QTest::newRow(hwy::TargetName(targets & -targets)) << qint64{targets & -targets};
}

/// Makes the kernels use one instruction set while it lives.
class InstructionSetScope {
public:
    explicit InstructionSetScope(std::int64_t target) { hwy::SetSupportedTargetsForTest(target); }
    ~InstructionSetScope() { hwy::SetSupportedTargetsForTest(outer_); }
    InstructionSetScope(const InstructionSetScope&) = delete;
    InstructionSetScope& operator=(const InstructionSetScope&) = delete;

private:
    std::int64_t outer_ = hwy::SupportedTargets();
};

} // namespace whorl::test

#define WHORL_USE_ROWS_INSTRUCTION_SET()                                                                     \
    QFETCH(const qint64, target);                                                                            \
    if ((hwy::SupportedTargets() & target) == 0)                                                             \
        QSKIP("this processor lacks the instruction set");                                                   \
    const whorl::test::InstructionSetScope instructionSet(target)

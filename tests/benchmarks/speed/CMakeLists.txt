whorl_benchmark(whorl-bench TBB::tbb)
# TBB has a function named emit.
target_compile_definitions(whorl-bench PRIVATE QT_NO_KEYWORDS)

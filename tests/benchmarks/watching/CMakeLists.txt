# What the benchmarks of the window share.
whorl_library(bench_watching PUBLIC whorl_bench whorl_gui Qt6::Test)
target_sources(whorl_bench_watching PRIVATE ${PROJECT_SOURCE_DIR}/tests/app/gui/window_driver.cpp)

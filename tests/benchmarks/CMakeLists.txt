# All but main() is a library, which the benchmarks in the subfolders link too.
add_library(whorl_bench STATIC)
whorl_folder_sources(whorl_bench EXCLUDE "/|^main\\.cpp$")
target_link_libraries(whorl_bench PUBLIC whorl_workflows PRIVATE OpenCV::imgproc TBB::tbb)
# TBB has a function named emit.
target_compile_definitions(whorl_bench PRIVATE QT_NO_KEYWORDS)

find_package(CLI11 REQUIRED)
add_executable(whorl-bench main.cpp)
target_link_libraries(whorl-bench PRIVATE whorl_bench CLI11::CLI11)

whorl_add_subfolders()

find_package(CLI11 REQUIRED)
whorl_folder_sources(sources)
list(FILTER sources EXCLUDE REGEX "/benchmarks/window/")
add_executable(whorl-bench ${sources})
target_link_libraries(whorl-bench PRIVATE whorl_workflows CLI11::CLI11 OpenCV::imgproc TBB::tbb)
# TBB has a function named emit.
target_compile_definitions(whorl-bench PRIVATE QT_NO_KEYWORDS)

add_subdirectory(window)

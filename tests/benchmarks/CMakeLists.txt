find_package(CLI11 REQUIRED)
add_executable(whorl-bench)
whorl_folder_sources(whorl-bench EXCLUDE "/")
target_link_libraries(whorl-bench PRIVATE whorl_workflows CLI11::CLI11 OpenCV::imgproc TBB::tbb)
# TBB has a function named emit.
target_compile_definitions(whorl-bench PRIVATE QT_NO_KEYWORDS)

whorl_add_subfolders()

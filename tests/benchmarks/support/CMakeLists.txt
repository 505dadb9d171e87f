whorl_library(bench PUBLIC whorl_workflows PRIVATE OpenCV::imgproc)
target_compile_definitions(whorl_bench PUBLIC WHORL_CLI="$<TARGET_FILE:whorl-cli>")

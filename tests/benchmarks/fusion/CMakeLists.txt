add_executable(whorl-bench-fusion)
whorl_folder_sources(whorl-bench-fusion)
target_link_libraries(whorl-bench-fusion PRIVATE whorl_workflows OpenCV::imgproc)

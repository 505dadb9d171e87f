add_executable(whorl-bench-survival ../peer_process.cpp)
whorl_folder_sources(whorl-bench-survival)
target_link_libraries(whorl-bench-survival PRIVATE whorl_workflows)

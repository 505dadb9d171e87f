add_executable(whorl-bench-iris ../peer_process.cpp)
whorl_folder_sources(whorl-bench-iris)
target_link_libraries(whorl-bench-iris PRIVATE whorl_workflows)

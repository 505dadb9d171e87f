add_executable(whorl-bench-index)
whorl_folder_sources(whorl-bench-index)
target_link_libraries(whorl-bench-index PRIVATE whorl_bench CLI11::CLI11)
add_dependencies(whorl-bench-index whorl-cli)

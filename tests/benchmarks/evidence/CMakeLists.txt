add_executable(whorl-bench-evidence)
whorl_folder_sources(whorl-bench-evidence)
target_link_libraries(whorl-bench-evidence PRIVATE whorl_workflows)

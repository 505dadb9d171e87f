# The calling folder as the benchmark program `name`.
function(whorl_benchmark name)
    add_executable(${name})
    whorl_folder_sources(${name})
    target_link_libraries(${name} PRIVATE whorl_bench ${ARGN})
    add_dependencies(${name} whorl-cli)
endfunction()

whorl_add_subfolders()

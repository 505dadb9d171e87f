add_executable(whorl-bench-codec ../peer_process.cpp)
whorl_folder_sources(whorl-bench-codec)
target_link_libraries(whorl-bench-codec PRIVATE whorl_formats whorl_synthesis)

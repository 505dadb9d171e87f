add_executable(whorl-bench-examine ${PROJECT_SOURCE_DIR}/tests/app/gui/window_driver.cpp)
whorl_folder_sources(whorl-bench-examine)
target_link_libraries(whorl-bench-examine PRIVATE whorl_gui Qt6::Test)

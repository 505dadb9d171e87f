add_executable(whorl-bench-window ${PROJECT_SOURCE_DIR}/tests/app/gui/window_driver.cpp)
whorl_folder_sources(whorl-bench-window)
target_link_libraries(whorl-bench-window PRIVATE whorl_gui Qt6::Test)

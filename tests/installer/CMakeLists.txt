# The sanitizers write the path of every source into the programs.
if(NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    add_test(NAME installer.install
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(installer.install PROPERTIES TIMEOUT 600)
endif()

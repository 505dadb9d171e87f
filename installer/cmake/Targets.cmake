# No fused multiply-adds behind our back: a score must be the same on every processor.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off -fno-math-errno)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
# __FILE__ without the checkout's own path, so that the compiler cache serves every clone.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
add_link_options(LINKER:--as-needed)
set(WHORL_HOT_OPTIMISATION -O3 CACHE STRING "How the HOT libraries are optimised")
add_custom_target(test-programs)

# Gives the target every source under the calling folder, but for those whose path matches EXCLUDE.
function(whorl_folder_sources target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    if(arg_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
    endif()
    target_sources(${target} PRIVATE ${sources})

    # A unity batch stays within one folder, so that a new file recompiles its own folder alone.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    # Highway compiles a kernel once for each instruction set by including it again.
    list(FILTER sources EXCLUDE REGEX "_kernel\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        math(EXPR batch "(0${count_${group}}) / 12")
        math(EXPR count_${group} "0${count_${group}} + 1")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group}${batch})
    endforeach()
endfunction()

# The calling folder as the library whorl_<name>. HOT code is optimised in every build type.
function(whorl_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "PUBLIC;PRIVATE")
    add_library(whorl_${name} STATIC)
    whorl_folder_sources(whorl_${name})
    target_include_directories(whorl_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(whorl_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_HOT)
        target_compile_options(whorl_${name} PRIVATE ${WHORL_HOT_OPTIMISATION})
    endif()
endfunction()

# The calling folder as one test program. Each <x>_test.cpp in it is the CTest test <name>.<x>.
function(whorl_tests name)
    add_executable(test_${name})
    whorl_folder_sources(test_${name})
    set_target_properties(test_${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test_${name} PRIVATE whorl_test_support ${ARGN})
    add_dependencies(test-programs test_${name})
    get_target_property(sources test_${name} SOURCES)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test$" "" subject ${stem})
        add_test(NAME ${name}.${subject} COMMAND test_${name} ${stem})
        set_tests_properties(${name}.${subject} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
    endforeach()
endfunction()

# For a source that links files of resources/models with this ending into the program (core/linked_file.h).
function(whorl_links_models source ending)
    set(models ${PROJECT_SOURCE_DIR}/resources/models)
    file(GLOB files CONFIGURE_DEPENDS ${models}/*.${ending})
    set_source_files_properties(${source} PROPERTIES
        COMPILE_DEFINITIONS WHORL_MODELS="${models}" OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Adds each subfolder that has a CMakeLists.txt.
function(whorl_add_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

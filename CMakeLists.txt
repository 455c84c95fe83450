# For FetchContent and add_subdirectory, and `cmake --install` for find_package. The tool and the tests use make.
cmake_minimum_required(VERSION 3.14)
project(webpx LANGUAGES C)

set(webpx_INCLUDE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
set(webpx_TARGET_SCOPE GLOBAL)
include(cmake/webpxTargets.cmake)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    install(FILES webpx.h webpx_vk.h DESTINATION include)
    install(DIRECTORY cmake/ DESTINATION lib/cmake/webpx)
endif()

# For find_package(webpx), from PREFIX/lib/cmake/webpx.
get_filename_component(webpx_INCLUDE_DIR "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
include("${CMAKE_CURRENT_LIST_DIR}/webpxTargets.cmake")

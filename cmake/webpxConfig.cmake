# For find_package(webpx).
include("${CMAKE_CURRENT_LIST_DIR}/webpxIncludeDir.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/webpxTargets.cmake")

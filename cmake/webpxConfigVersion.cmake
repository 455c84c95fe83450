# The version is the installed header's. A program written against a release works with every later one.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../../../include/webpx.h" lines REGEX "^#define WEBPX_VERSION_")
string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
string(REPLACE ";" "." PACKAGE_VERSION "${numbers}")

if(NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION)
    set(PACKAGE_VERSION_EXACT TRUE)
endif()

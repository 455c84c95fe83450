# Sets webpx_INCLUDE_DIR, from PREFIX/lib/cmake/webpx. If that was reached through a link, as /lib is to /usr/lib, the
# headers are beside where the link leads. If lib itself was moved to another disk, they are beside the link.
get_filename_component(webpx_INCLUDE_DIR "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(webpx_INCLUDE_DIR "${webpx_INCLUDE_DIR}/../../../include" ABSOLUTE)
if(NOT EXISTS "${webpx_INCLUDE_DIR}/webpx.h")
    get_filename_component(webpx_INCLUDE_DIR "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
endif()

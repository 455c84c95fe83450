# webpx::webpx and webpx::vk, for the headers in webpx_INCLUDE_DIR. Neither compiles anything: one source file of the
# program defines WEBPX_IMPLEMENTATION.
if(TARGET webpx::webpx)
    return()
endif()

find_package(Threads QUIET)
add_library(webpx::webpx INTERFACE IMPORTED ${webpx_TARGET_SCOPE})
target_include_directories(webpx::webpx INTERFACE "${webpx_INCLUDE_DIR}")
target_link_libraries(webpx::webpx INTERFACE ${CMAKE_THREAD_LIBS_INIT})

# webpx_vk.h calls Vulkan through the program's own loader, so it needs only the headers.
find_package(Vulkan QUIET)
add_library(webpx::vk INTERFACE IMPORTED ${webpx_TARGET_SCOPE})
target_link_libraries(webpx::vk INTERFACE webpx::webpx)
if(Vulkan_INCLUDE_DIR)
    target_include_directories(webpx::vk INTERFACE "${Vulkan_INCLUDE_DIR}")
endif()

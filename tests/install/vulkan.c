/* A user's program: webpx_vk.h links without a Vulkan library, and refuses an empty description. */
#define WEBPX_NO_DECODER
#define WEBPX_NO_ENCODER
#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#include <webpx_vk.h>

int main(void) {
    const webpx_vk_desc nothing = {0};
    webpx_vk *context;
    const webpx_error *error = webpx_vk_create(&nothing, &context);
    return !error || error->code != WEBPX_BAD_ARGUMENT;
}

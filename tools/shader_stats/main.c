/* Compiles every pipeline for AMD's instruction sets, on the null device of Mesa's RADV, and prints what the compiler
   says of each. Fails on a spill, on less than half of full occupancy, and on a pipeline that does not compile.
   With a family and a pipeline's name as arguments, it prints that one's disassembly instead. */
#define VK_NO_PROTOTYPES
#define WEBPX_NO_DECODER
#define WEBPX_NO_ENCODER
#define WEBPX_IMPLEMENTATION
#define WEBPX_VK_IMPLEMENTATION
#include "../../src/webpx_vk.h"

#include "../cli/gpu.h"

#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define DEVICE_FUNCTION(name) ((PFN_##name)gpu.get_instance_proc_addr(gpu.instance, #name))

typedef struct family {
    const char *name;
    uint64_t full_occupancy; /* as RADV counts subgroups a SIMD */
} family;

static const family families[] = {{"polaris10", 8}, {"navi21", 32}};

static const char *const pass_names[WEBPXI_VK_PASSES] = {"scale",     NULL,     "count",   "recount", "fit",
                                                         "transform", "recode", "measure", "choose",  "pack"};
static const char *const reading_names[WEBPXI_VK_READINGS] = {"unorm", "float", "linear", "nv12"};
static const char *const subsampling_names[WEBPXI_VK_SUBSAMPLINGS] = {"420", "422", "444", "gray"};

static gpu_device gpu;
static const char *wanted; /* the pipeline to disassemble */
static int printed;

static void exit_because(const char *subject, const char *cause) {
    fprintf(stderr, "%s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

static VkResult create_with_capture(VkDevice device, VkPipelineCache cache, uint32_t count,
                                    const VkComputePipelineCreateInfo *given, const VkAllocationCallbacks *callbacks,
                                    VkPipeline *out) {
    VkComputePipelineCreateInfo info = *given;
    info.flags |= VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR;
    if (wanted) info.flags |= VK_PIPELINE_CREATE_CAPTURE_INTERNAL_REPRESENTATIONS_BIT_KHR;
    return DEVICE_FUNCTION(vkCreateComputePipelines)(device, cache, count, &info, callbacks, out);
}

static uint64_t statistic(const VkPipelineExecutableInfoKHR *executable, const char *name) {
    VkPipelineExecutableStatisticKHR all[32];
    uint32_t count = COUNT_OF(all);
    for (uint32_t i = 0; i < count; i++)
        all[i] = (VkPipelineExecutableStatisticKHR){.sType = VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_STATISTIC_KHR};
    if (DEVICE_FUNCTION(vkGetPipelineExecutableStatisticsKHR)(gpu.handle, executable, &count, all) < 0) count = 0;
    while (count && strcmp(all[count - 1].name, name) != 0) count--;
    if (!count) exit_because(name, "the driver does not report this");
    return all[count - 1].value.u64;
}

/* Returns whether the pipeline is within its bounds. */
static int print_statistics(const VkPipelineExecutableInfoKHR *executable, const family *target, const char *name,
                            uint32_t blocks) {
    const uint64_t spills = statistic(executable, "Spilled VGPRs") + statistic(executable, "Spilled SGPRs");
    const uint64_t scratch = statistic(executable, "Scratch size");
    const uint64_t occupancy = statistic(executable, "Subgroups per SIMD");
    const uint64_t cells[] = {statistic(executable, "VGPRs"),
                              statistic(executable, "SGPRs"),
                              statistic(executable, "LDS size"),
                              statistic(executable, "Instructions"),
                              spills,
                              scratch};
    printf("| %s | %s |", target->name, name);
    for (size_t i = 0; i < COUNT_OF(cells); i++) printf(" %d |", (int)cells[i]);
    printf(" %d of %d |", (int)occupancy, (int)target->full_occupancy);
    if (blocks) printf(" %u of %d", blocks, WEBPXI_VK_LANES);
    puts(" |");
    const char *fault = spills || scratch ? "spills" : NULL;
    if (2 * occupancy < target->full_occupancy) fault = "is below half of full occupancy";
    if (fault) fprintf(stderr, "%s %s on %s\n", name, fault, target->name);
    return !fault;
}

static void print_disassembly(const VkPipelineExecutableInfoKHR *executable) {
    static char texts[3][1 << 22];
    VkPipelineExecutableInternalRepresentationKHR all[COUNT_OF(texts)];
    uint32_t count = COUNT_OF(all);
    for (uint32_t i = 0; i < count; i++) {
        all[i] = (VkPipelineExecutableInternalRepresentationKHR){
            VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_INTERNAL_REPRESENTATION_KHR, .dataSize = sizeof texts[i],
            .pData = texts[i]};
    }
    if (DEVICE_FUNCTION(vkGetPipelineExecutableInternalRepresentationsKHR)(gpu.handle, executable, &count, all) ||
        !count || strcmp(all[count - 1].name, "Assembly") != 0)
        exit_because(wanted, "the driver gave no disassembly");
    fputs(texts[count - 1], stdout);
}

/* A name has only the constants that tell the pass's pipelines apart. */
static void name_pipeline(char *name, size_t size, webpxi_vk_pass pass, const webpxi_vk_variant *variant,
                          uint32_t subsampling) {
    const int has_subsampling = variant->luma_across != 0,
              has_reading = pass == WEBPXI_VK_SCALE || pass == WEBPXI_VK_COUNT || pass == WEBPXI_VK_TRANSFORM;
    snprintf(name, size, "%s%s%s%s%s", pass_names[pass], has_reading ? "-" : "",
             has_reading ? reading_names[variant->reading] : "", has_subsampling ? "-" : "",
             has_subsampling ? subsampling_names[subsampling] : "");
}

/* Goes through plans for every reading and subsampling, and takes the library's own choice of pipeline for each. */
static int report_pass(webpx_vk *encoder, const family *target, webpxi_vk_pass pass) {
    int is_good = 1;
    for (uint32_t i = 0; i < WEBPXI_VK_READINGS * WEBPXI_VK_SUBSAMPLINGS; i++) {
        webpxi_vk_plan plan = {.options.subsampling = (webpx_subsampling)(i % WEBPXI_VK_SUBSAMPLINGS)};
        webpxi_vk_variant variant;
        char name[64];
        plan.scaling.readings[0] = (webpxi_vk_reading){.kind = i / WEBPXI_VK_SUBSAMPLINGS, .area.extent = {1, 1}};
        webpxi_vk_plan_scan(&plan);
        VkPipeline *pipeline = &encoder->pipelines.compiled[pass][webpxi_vk_choose_variant(&plan, pass, &variant)];
        name_pipeline(name, sizeof name, pass, &variant, i % WEBPXI_VK_SUBSAMPLINGS);
        if (*pipeline || (wanted && strcmp(name, wanted) != 0)) continue;
        const webpx_error *error = webpxi_vk_compile(&encoder->device, &encoder->pipelines, pass, &variant, pipeline);
        if (error) exit_because(name, error->message);
        const VkPipelineExecutableInfoKHR executable = {VK_STRUCTURE_TYPE_PIPELINE_EXECUTABLE_INFO_KHR,
                                                        .pipeline = *pipeline};
        if (wanted) print_disassembly(&executable);
        const uint32_t blocks = variant.luma_across ? plan.parameters.mcus_per_tile * plan.blocks_per_mcu : 0;
        is_good &= wanted || print_statistics(&executable, target, name, blocks);
        printed++;
    }
    return is_good;
}

static int report_family(const family *target) {
    const VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR feature = {
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR, NULL, VK_TRUE};
    setenv("RADV_FORCE_FAMILY", target->name, 1);
    const char *failure = gpu_open(&gpu, &(gpu_request){.api_version = VK_API_VERSION_1_0,
                                                        .device_extension = "VK_KHR_pipeline_executable_properties",
                                                        .device_next = &feature,
                                                        .only_compiles = 1});
    if (failure) exit_because(target->name, failure);
    webpx_vk_desc desc = gpu_describe(&gpu);
    webpx_vk *encoder;
    desc.queue = VK_NULL_HANDLE;
    const webpx_error *error = webpx_vk_create(&desc, &encoder);
    if (error) exit_because(target->name, error->message);
    encoder->device.call.CreateComputePipelines = create_with_capture;
    int is_good = 1;
    for (int pass = 0; pass < WEBPXI_VK_PASSES; pass++) {
        if (pass != WEBPXI_VK_SCALE_AGAIN) is_good &= report_pass(encoder, target, (webpxi_vk_pass)pass);
    }
    webpx_vk_destroy(encoder);
    gpu_close(&gpu);
    return is_good;
}

int main(int argc, char **argv) {
    int is_good = 1;
    wanted = argc == 3 ? argv[2] : NULL;
    if (argc == 1) {
        puts("| family | pipeline | vector registers | scalar registers | shared bytes | instructions | spills | "
             "scratch bytes | subgroups a SIMD | lanes with a block |\n|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    }
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (argc == 1 || (wanted && !strcmp(argv[1], families[i].name))) is_good &= report_family(&families[i]);
    }
    if (!printed) exit_because("usage", "shader_stats [FAMILY PIPELINE], with the names that its table has");
    return is_good ? EXIT_SUCCESS : EXIT_FAILURE;
}

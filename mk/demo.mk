# `make demo` draws a picture, and has the tool write it in each way.

DEMO_DIR = $(BUILD)/demo
DEMO_SCENE = $(DEMO_DIR)/scene.ppm

$(DEMO_SCENE): tools/demo/draw_scene.c
	@mkdir -p $(@D)
	@$(CC) -std=c99 $(WARNINGS) $(CFLAGS) $< -lm -o $(@D)/draw_scene
	$(@D)/draw_scene >$@

.PHONY: demo
demo: $(BUILD)/webpx $(DEMO_SCENE)
	$< $(DEMO_SCENE) -o $(DEMO_DIR)/lossless.webp
	$< $(DEMO_SCENE) -o $(DEMO_DIR)/lossy.webp --score 80
	$< $(DEMO_DIR)/lossless.webp -o $(DEMO_DIR)/thumbnail.webp --cover 200x200 --lossy
	$(call if_have,VULKAN,$< $(DEMO_SCENE) -o $(DEMO_DIR)/vulkan.jpg --vulkan, \
	    @echo '--vulkan needs Vulkan: `make deps demo` installs it.')
	@echo 'The pictures are in $(DEMO_DIR); a browser opens them.'

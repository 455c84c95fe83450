# The shipped headers are joined from src/ and committed, with their SPIR-V, so that users need no Python or glslang.

.PHONY: headers check-headers
check-headers: HEADER_FLAGS = --check
headers check-headers:
	$(PYTHON) tools/join.py $(HEADER_FLAGS) src/webpx.h webpx.h
	$(PYTHON) tools/embed_shaders.py $(HEADER_FLAGS) src/vk/spirv.h
	$(PYTHON) tools/join.py $(HEADER_FLAGS) --base src/webpx.h src/webpx_vk.h webpx_vk.h

# The shipped headers are joined from src/ and committed, so that users need no Python.

.PHONY: headers check-headers
headers:
	$(PYTHON) tools/join.py src/webpx.h webpx.h

check-headers:
	$(PYTHON) tools/join.py --check src/webpx.h webpx.h

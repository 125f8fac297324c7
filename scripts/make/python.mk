# make python               the package, in build/python, from the objects that make has built; pip uses setup.py
# make test-python          its tests and the examples in its docstrings
# make lint-python          Black, Flake8 and mypy
# make test-python-install  an sdist, a wheel from that, and the wheel in a fresh environment

PYTHON ?= python3
PYTHON_CFLAGS = -isystem $(shell $(PYTHON) -c 'import sysconfig; print(sysconfig.get_path("include"))')
PYTHON_FILES := setup.py src/python tests/python scripts
PACKAGE := $(BUILD)/python/bmpway

.PHONY: python test-python lint-python test-python-install

$(BUILD)/objects/src/python/%.o tidy/src/python/%: private IO_CFLAGS = $(PYTHON_CFLAGS)

$(PACKAGE)/_engine.abi3.so: $(call objects,src/python) $(LOWER_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared $^ $(CORE_LIBS) -o $@

python: $(PACKAGE)/_engine.abi3.so
	cp $(wildcard src/python/bmpway/*.py) $(PACKAGE)

test-python: python
	PYTHONPATH=$(BUILD)/python $(PYTHON) -B -m pytest --quiet

lint-python:
	$(PYTHON) -m black --quiet --check --diff $(PYTHON_FILES)
	$(PYTHON) -m flake8 --max-line-length 120 --extend-ignore E203 $(PYTHON_FILES)
	$(PYTHON) -m mypy

test-python-install: dist
	PYTHON='$(PYTHON)' tests/python/install.sh $(TARBALL)

# FILES='a.c b.h' limits `make lint` and `make format` to those C files.

FILES ?= $(sort $(shell find $(wildcard include src tests samples scripts) -name '*.[ch]' -not -path '*/node_modules/*'))
SHELL_SCRIPTS := $(wildcard .ci/run) $(shell find scripts tests -name '*.sh' -not -path '*/node_modules/*')
TIDY_TARGETS := $(addprefix tidy/,$(filter %.c,$(FILES)))

.PHONY: format lint warnings $(TIDY_TARGETS)

format:
	clang-format -i $(FILES)

lint: $(TIDY_TARGETS)
	clang-format --dry-run --Werror $(FILES)
	$(if $(SHELL_SCRIPTS),shellcheck $(SHELL_SCRIPTS))

$(TIDY_TARGETS): tidy/%: $(IO_OBJECTS)
	clang-tidy --quiet $* -- $(LANGUAGE) $(if $(filter src/page/%,$*),--target=wasm32-wasi,-Itests $(IO_CFLAGS))

warnings:
	$(MAKE) all BUILD=$(BUILD)/gcc CC=gcc CFLAGS='-O3 -Werror'
	$(MAKE) all BUILD=$(BUILD)/clang CC=clang CFLAGS='-O3 -Werror'

# Each tests/**/test_*.c is a Check program. They run from the project's root, with the command's path in $BMPWAY.

ifdef CORE_ONLY
TEST_FOLDERS := tests/grid tests/wave tests/route
TEST_PARTS := $(patsubst %,$(BUILD)/objects/tests/support/%.o,suite maps angles buildings oracle queries visibility)
TEST_LIBS = $(CORE_LIBS) $(shell $(PKG_CONFIG) --libs check)
else
TEST_FOLDERS := tests
TEST_PARTS := $(call objects,tests/support) $(IO_OBJECTS)
TEST_LIBS = $(IO_LIBS) $(shell $(PKG_CONFIG) --libs check zlib)
endif

TEST_SOURCES := $(sort $(shell find $(TEST_FOLDERS) -name 'test_*.c' -path '*$(ONLY)*'))
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer \
              -DKEEP_LOOPS

.PHONY: test sanitize test-threads test-arm64

$(BUILD)/objects/tests/%.o: WARNINGS := -Wall -Wextra -Wno-missing-field-initializers -Itests

# Tests reach internal functions too, so they link the objects as they were compiled.
$(BUILD)/tests/parts.a: $(TEST_PARTS) $(CORE_OBJECTS) $(BASE_OBJECTS)
	@mkdir -p $(@D)
	@$(RM) $@ && $(AR) rcs $@ $^

$(BUILD)/tests/base/test_allocation_%: TEST_LIBS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/objects/%.o $(BUILD)/tests/parts.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

test: $(TEST_PROGRAMS) $(if $(filter tests/cli/%,$(TEST_SOURCES)),$(BUILD)/bmpway)
	@failed=0; for program in $(TEST_PROGRAMS); do \
	    BMPWAY=$(abspath $(BUILD)/bmpway) $(EMULATOR) $$program || failed=1; \
	done; exit $$failed

sanitize:
	$(MAKE) test BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

test-threads:
	$(MAKE) test BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' CORE_ONLY=1 ONLY=test_field
	$(MAKE) test BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' CORE_ONLY=1 ONLY=test_table
	$(MAKE) test BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' CORE_ONLY=1 ONLY=test_batch
	$(MAKE) test BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' CORE_ONLY=1 ONLY=test_any_angle_large

test-arm64:
	$(MAKE) test BUILD=$(BUILD)/arm64 CFLAGS='-O3 -Werror' CORE_ONLY=1 CC=aarch64-linux-gnu-gcc \
	    IO_CFLAGS= AR=aarch64-linux-gnu-ar EMULATOR=qemu-aarch64

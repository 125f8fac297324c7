# Each tests/**/test_*.c is a Check program. They run from the project's root, with the command's path in $BMPWAY.

TEST_SOURCES := $(sort $(shell find tests -name 'test_*.c' -path '*$(ONLY)*'))
TEST_PROGRAMS := $(TEST_SOURCES:%.c=$(BUILD)/%)
TEST_LIBS = $(IO_LIBS) $(shell $(PKG_CONFIG) --libs check zlib)
SANITIZERS := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: test sanitize

$(BUILD)/objects/tests/%.o: WARNINGS := -Wall -Wextra -Wno-missing-field-initializers -Itests

# Tests reach internal functions too, so they link the objects as they were compiled.
$(BUILD)/tests/parts.a: $(call objects,tests/support) $(IO_OBJECTS) $(CORE_OBJECTS) $(BASE_OBJECTS)
	@mkdir -p $(@D)
	@$(RM) $@ && $(AR) rcs $@ $^

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/objects/%.o $(BUILD)/tests/parts.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

test: $(TEST_PROGRAMS) $(if $(filter tests/cli/%,$(TEST_SOURCES)),$(BUILD)/bmpway)
	@failed=0; for program in $(TEST_PROGRAMS); do \
	    BMPWAY=$(abspath $(BUILD)/bmpway) $(EMULATOR) $$program || failed=1; \
	done; exit $$failed

sanitize:
	$(MAKE) test BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)'

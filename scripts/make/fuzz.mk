# `make fuzz` runs each tests/fuzz/fuzz_*.c in turn under libFuzzer and the sanitizers; it needs Clang. ONLY=bmp picks
# targets by name. What they learn is kept in build/fuzz/corpus, and an input that fails in build/fuzz/findings.

FUZZ_SECONDS ?= 120
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*$(ONLY)*.c))

.PHONY: fuzz run-fuzzers

fuzz:
	$(MAKE) run-fuzzers BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g $(SANITIZERS) -fsanitize=fuzzer-no-link'

$(FUZZ_NAMES:%=$(BUILD)/fuzz_%): $(BUILD)/%: $(BUILD)/objects/tests/fuzz/%.o $(BUILD)/tests/parts.a
	$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer $^ $(TEST_LIBS) -o $@

$(BUILD)/write_seeds: $(BUILD)/objects/tests/fuzz/write_seeds.o $(BUILD)/tests/parts.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

run-fuzzers: $(FUZZ_NAMES:%=$(BUILD)/fuzz_%) $(BUILD)/write_seeds
	@mkdir -p $(BUILD)/seeds $(BUILD)/findings $(FUZZ_NAMES:%=$(BUILD)/corpus/%)
	$(BUILD)/write_seeds $(BUILD)/seeds
	for name in $(FUZZ_NAMES); do \
	    $(BUILD)/fuzz_$$name -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=10 -verbosity=0 -print_funcs=0 \
	        -print_final_stats=1 -artifact_prefix=$(BUILD)/findings/$$name- \
	        $(BUILD)/corpus/$$name samples $(BUILD)/seeds || exit 1; \
	done

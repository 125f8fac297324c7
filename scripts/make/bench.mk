# make bench   times every feature in about two minutes; BENCH=--help lists its options. See docs/performance.md.

PYTHON ?= python3
BENCH_PROGRAMS := $(addprefix $(BUILD)/bench/,carve textbook library $(if $(shell command -v $(CXX)),peers))

.PHONY: bench

$(BUILD)/bench/carve $(BUILD)/bench/textbook: $(BUILD)/bench/%: scripts/bench/%.c scripts/bench/timing.h
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(IO_CFLAGS) $(CFLAGS) $< $(IO_LIBS) -o $@

# It chooses the instruction set, which is internal, so it links the objects as they were compiled.
$(BUILD)/bench/library: $(addprefix $(BUILD)/objects/scripts/bench/,library.o jobs.o edits.o) $(IO_OBJECTS) \
                        $(CORE_OBJECTS) $(BASE_OBJECTS)
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(IO_LIBS) -o $@

$(BUILD)/bench/peers: scripts/bench/peers.cpp scripts/bench/timing.h
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -O3 -DNDEBUG $< $(shell $(PKG_CONFIG) --silence-errors --libs libtcod) -o $@

bench: $(BUILD)/bmpway $(BENCH_PROGRAMS) python
	@PYTHONPATH=$(BUILD)/python $(PYTHON) -B scripts/bench/bench.py $(BUILD) $(BENCH)

# make portable         builds and links the two lower layers with each other toolchain, with warnings as errors
# make portable-mingw   the same with one of them
# make test-layers      checks what each layer includes and calls
# make test-interface   checks that programs written or compiled for an earlier release still fit the headers
# make test-cmake       builds a project that takes bmpway in as a subdirectory

TOOLCHAINS := gcc-11 musl mingw wasm
compiler.gcc-11 := gcc-11
compiler.musl := musl-gcc
compiler.mingw := x86_64-w64-mingw32-gcc
compiler.wasm := $(WASM_CC)

flags.gcc-11 := -pthread
# MinGW's own isnan and isfinite set off this warning.
flags.mingw := -Wno-float-conversion

.PHONY: portable $(TOOLCHAINS:%=portable-%) test-layers test-interface test-cmake

portable: $(TOOLCHAINS:%=portable-%)

$(TOOLCHAINS:%=portable-%): portable-%:
	$(MAKE) $(BUILD)/$*/one_route.exe BUILD=$(BUILD)/$* CC='$(compiler.$*)' CODE='$(ARITHMETIC)' IO_CFLAGS= \
	    CFLAGS='-O2 -Werror -DKEEP_LOOPS $(flags.$*)' CORE_LIBS=-lm

$(BUILD)/one_route.exe: $(BUILD)/objects/samples/one_route.o $(LOWER_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CORE_LIBS) -o $@

test-layers: $(LOWER_OBJECTS)
	tests/build/layers.sh $(filter-out %/base/system.o,$^)

test-interface: $(LIBRARIES)
	CC='$(CC)' CXX='$(CXX)' tests/build/interface.sh $(BUILD)

test-cmake:
	tests/build/cmake.sh -DBMPWAY_SOURCE='$(CURDIR)'

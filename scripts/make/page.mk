# The live page is built into libbmpway-io if WASM_CC works, and build/bmpway.html is the page with a sample in it.
# make lint-page, make test-page   need Node.js and `npm ci --prefix tests/page`; the test also needs Chromium and Firefox

WASM_CC ?= clang --target=wasm32-wasi -msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext

# It is the same under any CC and CFLAGS, so the builds that other targets start share it.
ifndef PAGE_BUILD
export PAGE_BUILD := $(BUILD)/page
endif

HAS_PAGE := $(shell probe=$$(mktemp) && echo 'int main(void){}' | $(WASM_CC) -x c - -o $$probe 2>/dev/null && echo yes; \
                    rm -f $$probe)
IS_NATIVE := $(filter $(shell uname -m)-%,$(shell $(CC) -dumpmachine))
SAMPLE_PAGE := $(if $(and $(HAS_PAGE),$(IS_NATIVE)),$(BUILD)/bmpway.html)

# Of the files layer, the engine takes only the writers of routes.
ENGINE_SOURCES := $(call sources,src/base src/grid src/wave src/route src/map src/picture src/query src/draw src/page) \
                  $(wildcard $(addprefix src/write/,routes*.c printer.c failure.c))
ENGINE_OBJECTS := $(ENGINE_SOURCES:%.c=$(PAGE_BUILD)/%.o)
PAGE_TOOLS := tests/page/node_modules/.bin

.PHONY: lint-page test-page

all: $(SAMPLE_PAGE)

$(PAGE_BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(WASM_CC) -std=c11 -D_POSIX_C_SOURCE=200809L -Iinclude -Isrc $(ARITHMETIC) $(WARNINGS) -O2 \
	    -ftls-model=local-exec -MMD -MP -c $< -o $@

$(PAGE_BUILD)/engine.wasm: $(ENGINE_OBJECTS)
	$(WASM_CC) -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=2097152 $^ -o $@

$(PAGE_BUILD)/page.html: scripts/assemble_page.sh $(PAGE_BUILD)/engine.wasm $(wildcard src/page/page.* src/page/*/*.js)
	scripts/assemble_page.sh $(PAGE_BUILD)/engine.wasm > $@

$(BUILD)/generated/page.inc: $(if $(HAS_PAGE),$(PAGE_BUILD)/page.html)
	@mkdir -p $(@D)
	$(if $^,,@echo 'Building without the live page, which takes Clang, lld and wasi-libc.' >&2)
	sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' $^ /dev/null > $@

$(BUILD)/objects/src/write/page.o: $(BUILD)/generated/page.inc

$(BUILD)/bmpway.html: $(BUILD)/bmpway samples/maze.png
	$< samples/maze.png --no-path -o $@ > /dev/null 2>&1

$(PAGE_TOOLS):
	@echo "The page's tools are missing. Run: npm ci --prefix tests/page" >&2 && false

lint-page: | $(PAGE_TOOLS)
	$(PAGE_TOOLS)/prettier --log-level warn --print-width 120 --check 'src/page/**/*.{js,ts}' 'tests/page/*.js'
	$(PAGE_TOOLS)/eslint --config tests/page/eslint.config.js src/page tests/page
	$(PAGE_TOOLS)/tsc --project tests/page

test-page: $(BUILD)/bmpway | $(PAGE_TOOLS)
	for browser in $(or $(BROWSERS),chromium firefox); do \
	    BMPWAY=$(abspath $<) PAGE_BROWSER=$$browser node --test --test-concurrency=1 tests/page/*$(ONLY)*.test.js || exit 1; \
	done

-include $(wildcard $(ENGINE_OBJECTS:.o=.d))

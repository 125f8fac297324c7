# make            the command and both libraries, in build/
# make test       the test suites; ONLY=wave runs those whose path holds that word
# make sanitize   the same under AddressSanitizer and UndefinedBehaviorSanitizer
# make lint       formatter, linters and warnings as errors; `make format` formats
# The files in scripts/make/ add the other targets. Nothing here installs a package.

VERSION := $(shell sed -n 's/^.define BMPWAY_VERSION "\(.*\)"/\1/p' include/bmpway/bmpway.h)
ABI := 1
BUILD ?= build

CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy

# $(call shared,NAME,.VERSION) is a shared library's file name. Apple's linker makes hidden names local by itself.
ifeq ($(shell uname -s),Darwin)
shared = lib$(1)$(2).dylib
link_shared = -dynamiclib -install_name '$(LIBDIR)/$(1)'
LOCALIZE := @:
SYSTEM_LIBS := -liconv
else
shared = lib$(1).so$(2)
link_shared = -shared -Wl,-soname,$(1)
LOCALIZE = $(OBJCOPY) --localize-hidden
SYSTEM_CODE := -fno-semantic-interposition
endif

FEATURES := -D_GNU_SOURCE
LANGUAGE = -std=c11 $(FEATURES) -Iinclude -Isrc -I$(BUILD)/generated
# Distances must be the same on every processor, so no product and sum may be fused into one rounding.
ARITHMETIC := -ffp-contract=off -fno-math-errno -fno-trapping-math
CODE := -fPIC -fvisibility=hidden $(SYSTEM_CODE) $(ARITHMETIC)
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla

IO_PACKAGES := libpng libtiff-4 libjpeg libexif libwebp yaml-0.1 libisal
IO_EXTRA_LIBS := -lgif $(SYSTEM_LIBS) -pthread -lm
IO_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --silence-errors --cflags $(IO_PACKAGES)))
IO_LIBS := $(shell $(PKG_CONFIG) --silence-errors --libs $(IO_PACKAGES)) $(IO_EXTRA_LIBS)
CORE_LIBS := -pthread -lm

sources = $(sort $(wildcard $(foreach folder,$(1),$(folder)/*.c $(folder)/*/*.c)))
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$(call sources,$(1)))

BASE_OBJECTS := $(call objects,src/base)
CORE_OBJECTS := $(call objects,src/grid src/wave src/route)
ANSWER_OBJECTS := $(call objects,src/map src/picture src/query src/draw)
IO_OBJECTS := $(ANSWER_OBJECTS) $(call objects,src/load src/write)
CLI_OBJECTS := $(call objects,src/cli)

# The two lower layers see ISO C alone.
LOWER_OBJECTS := $(BASE_OBJECTS) $(CORE_OBJECTS) $(ANSWER_OBJECTS)
$(LOWER_OBJECTS): FEATURES :=

NAMES := bmpway bmpway-io
LIBRARIES := $(foreach name,$(NAMES),$(BUILD)/lib$(name).a $(BUILD)/$(call shared,$(name)))

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(BUILD)/bmpway $(LIBRARIES)

$(BUILD)/objects/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(CODE) $(WARNINGS) $(IO_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/bmpway: $(CLI_OBJECTS) $(BUILD)/libbmpway-io.a $(BUILD)/libbmpway.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(IO_LIBS) -o $@

# A static library is one object whose hidden names are made local, so that it too exports only bmpway_ names.
$(BUILD)/libbmpway.a: $(CORE_OBJECTS)
$(BUILD)/libbmpway-io.a: $(IO_OBJECTS)
$(BUILD)/lib%.a: $(BASE_OBJECTS)
	$(CC) -r -nostdlib $^ -o $(BUILD)/objects/$*.o
	$(LOCALIZE) $(BUILD)/objects/$*.o
	$(RM) $@ && $(AR) rcs $@ $(BUILD)/objects/$*.o

needs.bmpway := $(CORE_LIBS)
needs.bmpway-io := $(IO_LIBS)
$(BUILD)/$(call shared,bmpway,.$(VERSION)): $(CORE_OBJECTS)
$(BUILD)/$(call shared,bmpway-io,.$(VERSION)): $(IO_OBJECTS) $(BUILD)/$(call shared,bmpway)
$(BUILD)/$(call shared,%,.$(VERSION)): $(BASE_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(call link_shared,$(call shared,$*,.$(ABI))) $^ $(needs.$*) -o $@

$(foreach name,$(NAMES),$(BUILD)/$(call shared,$(name))): $(BUILD)/$(call shared,%): $(BUILD)/$(call shared,%,.$(VERSION))
	ln -sf $(<F) $(@D)/$(call shared,$*,.$(ABI))
	ln -sf $(<F) $@

clean:
	$(RM) -r $(BUILD)

include $(sort $(wildcard scripts/make/*.mk))
-include $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)

# make install, make uninstall   under PREFIX, inside DESTDIR
# make dist                      the source, as build/bmpway-VERSION.tar.gz
# make test-install              installs that tarball elsewhere, deletes the source, and uses what is left

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
CMAKEDIR ?= $(LIBDIR)/cmake/bmpway
INSTALL ?= install
CC_FOR_BUILD ?= cc

TARBALL := $(BUILD)/bmpway-$(VERSION).tar.gz
CMAKE_FILES := bmpway-config.cmake bmpway-config-version.cmake
DISTRIBUTED := Makefile CMakeLists.txt pyproject.toml setup.py README.md CHANGELOG.md LICENSE .clang-format .clang-tidy \
               .gitignore .ci docs include samples scripts src tests

# Each made file, and its place under DATADIR.
REFERENCES := bmpway.1 bmpway.bash bmpway.zsh bmpway.fish
place.bmpway.1 := man/man1/bmpway.1
place.bmpway.bash := bash-completion/completions/bmpway
place.bmpway.zsh := zsh/site-functions/_bmpway
place.bmpway.fish := fish/vendor_completions.d/bmpway.fish

.PHONY: install uninstall dist test-install

all: $(addprefix $(BUILD)/reference/,$(REFERENCES))

$(BUILD)/reference/print: scripts/reference.c src/cli/options.c src/cli/options.h include/bmpway/bmpway.h
	@mkdir -p $(@D)
	$(CC_FOR_BUILD) $(LANGUAGE) $(WARNINGS) $(filter %.c,$^) -o $@

$(BUILD)/reference/bmpway.%: $(BUILD)/reference/print
	$< $(@F) > $@

define newline


endef

# $(call install_library,NAME,DESCRIPTION,REQUIRES,PRIVATE REQUIRES,PRIVATE LIBS)
define install_library
$(INSTALL) -m 644 $(BUILD)/lib$(1).a $(BUILD)/$(call shared,$(1),.$(VERSION)) '$(DESTDIR)$(LIBDIR)'
ln -sf $(call shared,$(1),.$(VERSION)) '$(DESTDIR)$(LIBDIR)/$(call shared,$(1),.$(ABI))'
ln -sf $(call shared,$(1),.$(ABI)) '$(DESTDIR)$(LIBDIR)/$(call shared,$(1))'
printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' '' 'Name: $(1)' 'Description: $(2)' \
    'Version: $(VERSION)' 'Requires: $(3)' 'Requires.private: $(4)' 'Cflags: -I"$${includedir}"' \
    'Libs: -L"$${libdir}" -l$(1)' 'Libs.private: $(5)' > '$(DESTDIR)$(LIBDIR)/pkgconfig/$(1).pc'
chmod 644 '$(DESTDIR)$(LIBDIR)/pkgconfig/$(1).pc'
endef

install: all
	$(INSTALL) -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(LIBDIR)/pkgconfig' '$(DESTDIR)$(CMAKEDIR)' \
	    '$(DESTDIR)$(INCLUDEDIR)/bmpway'
	$(INSTALL) -m 755 $(BUILD)/bmpway '$(DESTDIR)$(BINDIR)'
	$(INSTALL) -m 644 include/bmpway/*.h '$(DESTDIR)$(INCLUDEDIR)/bmpway'
	$(call install_library,bmpway,Shortest routes and distance fields on grids,,,$(CORE_LIBS))
	$(call install_library,bmpway-io,Maps and pictures for bmpway,bmpway,$(IO_PACKAGES),$(IO_EXTRA_LIBS))
	$(if $(SAMPLE_PAGE),$(INSTALL) -d '$(DESTDIR)$(DATADIR)/bmpway' && \
	    $(INSTALL) -m 644 $(SAMPLE_PAGE) '$(DESTDIR)$(DATADIR)/bmpway')
	for file in $(CMAKE_FILES); do \
	    sed -e 's|@VERSION@|$(VERSION)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' -e 's|@LIBDIR@|$(LIBDIR)|' \
	        scripts/cmake/$$file.in > '$(DESTDIR)$(CMAKEDIR)'/$$file && chmod 644 '$(DESTDIR)$(CMAKEDIR)'/$$file || exit 1; \
	done
	$(foreach name,$(REFERENCES),$(INSTALL) -d '$(DESTDIR)$(DATADIR)/$(dir $(place.$(name)))' && \
	    $(INSTALL) -m 644 $(BUILD)/reference/$(name) '$(DESTDIR)$(DATADIR)/$(place.$(name))'$(newline))

uninstall:
	$(RM) '$(DESTDIR)$(BINDIR)/bmpway' '$(DESTDIR)$(DATADIR)/bmpway/bmpway.html' $(foreach header,$(wildcard include/bmpway/*.h), \
	    '$(DESTDIR)$(INCLUDEDIR)/bmpway/$(notdir $(header))')
	$(RM) $(foreach name,$(NAMES),$(foreach file,pkgconfig/$(name).pc lib$(name).a $(call shared,$(name)) \
	    $(call shared,$(name),.$(ABI)) $(call shared,$(name),.$(VERSION)),'$(DESTDIR)$(LIBDIR)/$(file)'))
	$(RM) $(foreach file,$(CMAKE_FILES),'$(DESTDIR)$(CMAKEDIR)/$(file)')
	$(RM) $(foreach name,$(REFERENCES),'$(DESTDIR)$(DATADIR)/$(place.$(name))')
	-rmdir '$(DESTDIR)$(INCLUDEDIR)/bmpway' '$(DESTDIR)$(CMAKEDIR)' '$(DESTDIR)$(DATADIR)/bmpway'

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(TARBALL) --sort=name --owner=0 --group=0 --transform 's,^,bmpway-$(VERSION)/,S' \
	    --exclude=node_modules --exclude=__pycache__ --exclude='*.route.png' $(wildcard $(DISTRIBUTED))

test-install: dist
	MAKE='$(MAKE)' tests/build/install.sh $(TARBALL)

# The viewer's page is built into the library. Only `make lint-viewer` and `make test-viewer` need Node.js, with
# the packages that `npm ci --prefix tests/viewer` installs; the test also needs Chromium on the PATH, or in $CHROMIUM.

VIEWER_SCRIPTS := $(addprefix src/write/viewer/,answer.js camera.js painter.js main.js)
VIEWER_TOOLS := tests/viewer/node_modules/.bin

.PHONY: lint-viewer test-viewer

# The modules become one script, each after those that it imports.
$(BUILD)/generated/viewer_page.html: src/write/viewer/page.html $(VIEWER_SCRIPTS)
	@mkdir -p $(@D)
	{ sed '$$d' $< && echo '<script type="module">' && sed '/^import /d' $(VIEWER_SCRIPTS) && echo '</script>'; } > $@

$(BUILD)/generated/viewer_page.inc: $(BUILD)/generated/viewer_page.html
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

$(BUILD)/objects/src/write/viewer.o: $(BUILD)/generated/viewer_page.inc

$(VIEWER_TOOLS):
	@echo "The viewer's tools are missing. Run: npm ci --prefix tests/viewer" >&2 && false

lint-viewer: | $(VIEWER_TOOLS)
	$(VIEWER_TOOLS)/eslint --config tests/viewer/eslint.config.js src/write/viewer tests/viewer
	$(VIEWER_TOOLS)/tsc --project tests/viewer

test-viewer: $(BUILD)/bmpway | $(VIEWER_TOOLS)
	BMPWAY=$(abspath $<) node --test tests/viewer/viewer.test.js

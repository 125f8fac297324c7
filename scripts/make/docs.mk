# make reference   rewrites the tables that end docs/command.md, from the command's table of options
# make test-docs   checks those tables, and runs the sample programs and every example in the README and docs/

PYTHON ?= python3

.PHONY: reference test-docs

reference: $(BUILD)/reference/bmpway.md
	sed -i '/^## Reference$$/,$$d' docs/command.md
	cat $< >> docs/command.md

test-docs: all python $(BUILD)/reference/bmpway.md
	sed -n '/^## Reference$$/,$$p' docs/command.md | diff - $(BUILD)/reference/bmpway.md || \
	    { echo 'docs/command.md is out of date; run `make reference`'; exit 1; }
	CC='$(CC)' PYTHON='$(PYTHON)' tests/docs.sh $(BUILD) $(wildcard README.md docs/*.md)

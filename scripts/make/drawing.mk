# stb_image_write's JPEG coder shifts bits out of a signed int.
$(BUILD)/objects/src/write/full_colour.o: CODE += -fwrapv

.PHONY: front-picture

# The README's opening picture.
front-picture: $(BUILD)/bmpway
	$< samples/labirint.png --from 0,0 --to 29,29 --compare --no-path -o docs/compare.png

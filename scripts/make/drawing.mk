# stb_image_write's JPEG coder shifts bits out of a signed int.
$(BUILD)/objects/src/write/full_colour.o: CODE += -fwrapv
